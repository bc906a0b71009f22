sources += files('bazaar.c', 'words.c')
