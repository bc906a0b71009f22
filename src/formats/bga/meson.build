sources += files('link.c', 'log.c', 'read.c')
