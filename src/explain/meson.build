sources += files('scene.c')
