unit_tests += [
  ['balance', files('test-balance.c'), ['reports']],
  ['coverage', files('test-coverage.c'), ['reports']],
]

if is_variable('cli_program')
  test('report-commands',
    executable('test-report-commands', '../cli/program.c', 'test-commands.c',
      dependencies: [test_support, gio, json_glib], build_by_default: false),
    env: test_env, depends: cli_program, protocol: 'tap', timeout: 300,
  )
endif
