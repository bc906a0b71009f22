sources += files('diagrams.c', 'handouts.c')
