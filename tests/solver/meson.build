unit_tests += [
  ['distinct', files('endgames.c', 'plain.c', 'test-distinct.c'), ['player', 'formats']],
  ['prospects', files('test-prospects.c'), ['player', 'formats']],
  ['puzzles', files('test-puzzles.c'), ['player', 'formats']],
  ['solver', files('endgames.c', 'plain.c', 'test-solver.c'), ['player', 'formats']],
]

if is_variable('cli_program')
  test('puzzle-commands',
    executable('test-puzzle-commands', '../cli/program.c', 'test-commands.c',
      dependencies: [test_support, gio, json_glib], build_by_default: false),
    env: test_env, depends: cli_program, protocol: 'tap', timeout: 300,
  )
endif

benchmark('solver',
  executable('bench-solver', 'bench-solver.c', 'endgames.c',
    dependencies: [test_support, layer['player'], layer['formats']], build_by_default: false),
  timeout: 1800,
)
unit_tests += [['attempt', files('test-attempt.c'), ['player']]]

test('threads',
  executable('test-threads', 'endgames.c', 'test-threads.c', dependencies: [test_support, layer['reports']],
    link_args: get_option('b_sanitize') == 'thread' ? ['-Wl,--wrap=g_mutex_lock,--wrap=g_mutex_unlock'] : [],
    build_by_default: false),
  env: test_env, protocol: 'tap', timeout: 300,
)
