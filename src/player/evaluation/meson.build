sources += files('evaluate.c', 'fillers.c', 'glance.c', 'outlook.c', 'weights.c')
