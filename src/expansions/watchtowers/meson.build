sources += files('watchtower.c', 'words.c')
