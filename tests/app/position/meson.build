unit_tests += [['position-sources', files('test-sources.c'), ['formats', 'player']]]

position_builder = files('builder.c')
window_tests += [
  ['position-board', files('test-board.c') + position_builder],
  ['position-examples', files('test-examples.c') + position_builder],
  ['position-panels', files('test-panels.c') + position_builder],
]
