unit_tests += [['position-sources', files('test-sources.c'), ['formats', 'player']]]

window_tests += [
  ['position-board', files('test-board.c')],
  ['position-examples', files('test-examples.c')],
  ['position-panels', files('test-panels.c')],
]
