sources += files('watchtower.c')
