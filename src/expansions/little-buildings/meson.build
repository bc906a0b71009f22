sources += files('little-buildings.c', 'words.c')
