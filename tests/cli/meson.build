if is_variable('cli_program')
  test('cli',
    executable('test-cli', 'program.c', 'test-cli.c', dependencies: [test_support, gio, json_glib], build_by_default: false),
    env: test_env, depends: cli_program, protocol: 'tap', timeout: 300,
  )
  test('strangers',
    executable('test-strangers', 'program.c', 'test-strangers.c', dependencies: [test_support, gio, json_glib], build_by_default: false),
    env: test_env, depends: cli_program, protocol: 'tap', timeout: 300,
  )
endif
