test('manual', find_program('python3'), args: [files('test-manual.py'), manual], env: test_env)
test('set-pages', find_program('python3'), args: [files('../../docs/make-set-pages'), '--check', cli_program], env: test_env)

if not is_variable('harness')
  subdir_done()
endif

keyboard = executable('test-keyboard', 'test-keyboard.c', dependencies: harness, build_by_default: false)
test('keyboard', xvfb_run, args: [xvfb_options, keyboard],
     env: test_env, priority: 1, protocol: 'tap', timeout: 600, suite: 'window')

layout = executable('test-layout', 'test-layout.c', translations,
                    dependencies: harness, build_by_default: false)
foreach language : ['en', 'ca', 'de', 'hr']
  test('layout-' + language, xvfb_run, args: [xvfb_options, find_program('env').full_path(), 'LANGUAGE=' + language, layout],
       env: test_env, priority: 1, protocol: 'tap', timeout: 600, suite: 'window')
endforeach

# The system's Python has the bindings, where another may come first in the path.
foreach name : ['python3', '/usr/bin/python3']
  python = find_program(name, required: false)
  if python.found() and run_command(python, '-c', 'from gi.repository import Gio', check: false).returncode() == 0
    test('screen-reader', xvfb_run,
         args: [xvfb_options, 'dbus-run-session', '--', python.full_path(), files('test-screen-reader.py'), app_program],
         env: test_env, priority: 1, timeout: 600, suite: 'window')
    subdir_done()
  endif
endforeach
left_out += [['screen-reader', 'PyGObject']]
