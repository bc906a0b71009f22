sources += files('siege.c')
