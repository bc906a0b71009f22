wolf = files('wolf.c', 'lines.c')
unit_tests += [
  ['components', files('test-components.c', 'fair.c', 'lines.c'), ['formats', 'player']],
  ['small-expansion', wolf + files('test-wolf.c', '../solver/plain.c'), ['publish']],
]
