sources += files('helpers.c', 'words.c')
