sources += files('europe.c', 'words.c')
