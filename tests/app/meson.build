# Each row of `window_tests` is a test's name and its files. They run on a virtual X display.
xtest = [dependency('xtst', required: false), dependency('x11', required: false), dependency('gtk4-x11', required: false)]
xvfb_run = find_program('xvfb-run', required: false)
if not (xtest[0].found() and xtest[1].found() and xtest[2].found() and xvfb_run.found())
  left_out += [['window', 'Xvfb and XTest']]
  subdir_done()
endif

harness_uses = [test_support, layer['app']]
foreach library : xtest
  harness_uses += library.as_system()
endforeach
harness = declare_dependency(
  link_with: static_library('test-harness', 'harness.c', 'input.c', 'lab.c', 'file-dialog.c', 'play/player.c',
                            'position/builder.c', 'tiles/driver.c', dependencies: harness_uses, build_by_default: false),
  dependencies: harness_uses,
)
# With a display each, they cannot take each other's pointer.
xvfb_options = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24 -noreset']

window_tests = [
  ['lab', files('test-lab.c')],
  ['learner', files('test-learner.c')],
  ['window', files('test-window.c')],
  ['clicks', files('test-clicks.c')],
  ['pace', files('test-pace.c')],
  ['settings', files('test-settings.c')],
  ['export-dialog', files('../handouts/test-export-dialog.c')],
  board_view_test,
]
window_tests += [['print-window', files('../print/test-window.c')], ['print-saving', files('../print/test-saving.c')]]
subdir('position')
subdir('report')
subdir('teach')
subdir('tiles')
subdir('play')
subdir('puzzle')
subdir('game')

foreach row : window_tests
  program = executable('test-' + row[0], row[1], dependencies: harness, build_by_default: false)
  test(row[0], xvfb_run, args: [xvfb_options, program], env: test_env, priority: 1,
       depends: cli_program, protocol: 'tap', timeout: 600, suite: 'window')
endforeach
