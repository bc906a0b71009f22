sources += files('effects.c', 'figures.c', 'firing.c', 'measure.c', 'triggers.c', 'values.c', 'vocabulary.c')
