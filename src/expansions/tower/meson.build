sources += files('prisoners.c', 'tower.c')
