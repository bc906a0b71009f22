sources += files('check.c', 'convert.c', 'narration.c', 'output.c', 'render.c', 'review.c', 'run.c', 'simulate.c')
sources += files('arguments.c', 'find-puzzles.c', 'solve.c')
cli_main = files('main.c')
sources += files('balance.c', 'coverage.c', 'play-flags.c')
