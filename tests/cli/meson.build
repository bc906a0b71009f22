foreach name : ['cli', 'strangers', 'overwriting', 'manual-commands']
  test(name,
    executable('test-' + name, 'program.c', 'test-' + name + '.c', dependencies: [test_support, gio, json_glib],
               build_by_default: false),
    env: test_env, depends: cli_program, protocol: 'tap', timeout: 300,
  )
endforeach
