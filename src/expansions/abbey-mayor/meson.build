sources += files('abbey.c', 'barn.c', 'mayor.c', 'reference.c', 'wagon-reach.c', 'wagon.c', 'words.c')
