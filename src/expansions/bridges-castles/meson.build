sources += files('bridge.c', 'castle.c')
