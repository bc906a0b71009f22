sources += files('draw.c', 'text.c')
