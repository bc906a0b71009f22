sources += files('../language.c')
