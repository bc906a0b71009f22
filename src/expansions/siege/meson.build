sources += files('siege.c', 'words.c')
