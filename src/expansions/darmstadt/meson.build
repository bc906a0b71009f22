sources += files('church.c')
