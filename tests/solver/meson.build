unit_tests += [
  ['bot', files('test-bot.c'), ['analysis', 'formats']],
  ['solver', files('endgames.c', 'plain.c', 'test-solver.c'), ['analysis', 'formats']],
]

benchmark('solver',
  executable('bench-solver', 'bench-solver.c', 'endgames.c',
    dependencies: [test_support, layer['analysis'], layer['formats']], build_by_default: false),
  timeout: 1800,
)
