sources += files('evaluate.c', 'fillers.c', 'glance.c', 'held.c', 'outlook.c', 'weights.c')
