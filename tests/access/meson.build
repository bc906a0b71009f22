test('manual', find_program('python3'), args: [files('test-manual.py'), manual], env: test_env)

if not is_variable('harness')
  subdir_done()
endif

layout = executable('test-layout', 'test-layout.c', translations, dependencies: harness, build_by_default: false)
foreach language : ['en', 'ca', 'de', 'hr']
  test('layout-' + language, xvfb_run, args: [xvfb_options, find_program('env').full_path(), 'LANGUAGE=' + language, layout],
       env: test_env, is_parallel: false, protocol: 'tap', timeout: 600, suite: 'window')
endforeach
