sources += files('bridge.c', 'castle.c', 'words.c')
