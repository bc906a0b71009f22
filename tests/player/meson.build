unit_tests += [
  ['bga', files('test-bga.c'), ['formats']],
  ['bot', files('test-bot.c'), ['player', 'formats']],
]

if is_variable('cli_program')
  test('player-commands',
    executable('test-player-commands', '../cli/program.c', 'test-commands.c',
      dependencies: [test_support, gio, json_glib], build_by_default: false),
    env: test_env, depends: cli_program, protocol: 'tap', timeout: 300,
  )
endif

executable('fit', 'fit.c', dependencies: [test_support, layer['player']], build_by_default: false)
