unit_tests += [['position-sources', files('test-sources.c'), ['formats', 'player']]]

position_builder = files('builder.c')
window_tests += [
  ['position-board', files('test-board.c') + position_builder],
  ['position-examples', files('test-examples.c') + position_builder],
  ['position-panels', files('test-panels.c') + position_builder],
]

bench_position = executable('bench-position', 'bench-position.c', position_builder, dependencies: harness, build_by_default: false)
benchmark('position', xvfb_run, args: [xvfb_options, bench_position], env: test_env, timeout: 300)
