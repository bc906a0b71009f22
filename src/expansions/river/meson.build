sources += files('river.c')
