sources += files('check.c', 'convert.c', 'narration.c', 'output.c', 'render.c', 'review.c', 'run.c', 'simulate.c')
cli_main = files('main.c')
