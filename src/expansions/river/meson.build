sources += files('river.c', 'words.c')
