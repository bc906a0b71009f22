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

benchmark('commands',
  executable('bench-commands', 'bench-commands.c', 'works.c', dependencies: [layer['publish'], test_support], build_by_default: false),
  env: test_env, depends: cli_program, timeout: 1200,
)

if is_variable('harness')
  bench_window = executable('bench-window', 'bench-window.c', 'inputs.c', 'works.c', dependencies: harness, build_by_default: false)
  benchmark('window', xvfb_run, args: [xvfb_options, bench_window, '--keep-going'], env: test_env, timeout: 1800)
endif
