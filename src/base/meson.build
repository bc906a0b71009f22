sources += files('parallel.c')
sources += files('problem.c', 'span.c', 'spelling.c')
