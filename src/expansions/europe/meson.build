sources += files('europe.c')
