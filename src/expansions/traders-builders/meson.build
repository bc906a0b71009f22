sources += files('helpers.c')
