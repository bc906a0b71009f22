if is_variable('cli_program')
  benchmark('engine', find_program('engine.sh'), args: cli_program, env: test_env, timeout: 600)
endif

benchmark('files',
  executable('bench-files', 'bench-files.c', 'inputs.c', dependencies: layer['publish'], build_by_default: false),
  timeout: 600,
)

benchmark('sharing',
  executable('bench-sharing', 'bench-sharing.c', dependencies: [layer['publish'], test_support], build_by_default: false),
  env: test_env, timeout: 600,
)
