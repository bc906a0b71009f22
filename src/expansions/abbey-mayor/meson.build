sources += files('abbey.c', 'barn.c', 'mayor.c', 'wagon-reach.c', 'wagon.c')
