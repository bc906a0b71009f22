sources += files('porxada.c', 'swap.c')
