sources += files('church.c', 'words.c')
