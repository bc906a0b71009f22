sources += files('porxada.c', 'swap.c', 'words.c')
