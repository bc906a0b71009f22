sources += files('find.c', 'svg.c', 'svg-work.c')
