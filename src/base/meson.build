sources += files('parallel.c')
