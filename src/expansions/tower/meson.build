sources += files('prisoners.c', 'tower.c', 'words.c')
