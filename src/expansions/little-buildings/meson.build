sources += files('little-buildings.c')
