sources += files('output.c', 'simulate.c')
cli_main = []
