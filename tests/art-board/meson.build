test_scenes = files('scenes.c')
unit_tests += [
  ['stage', files('test-stage.c') + test_scenes, ['art', 'formats']],
  ['picture', files('test-picture.c') + test_scenes, ['art', 'formats']],
]

test('render',
  executable('test-render', 'test-render.c', '../cli/program.c', dependencies: [test_support, gio, json_glib], build_by_default: false),
  env: test_env, depends: cli_program, protocol: 'tap', timeout: 300,
)

# A row for `window_tests`, which has the display and the harness.
board_view_test = ['board-view', files('test-board-view.c') + test_scenes]

benchmark('board-view',
  executable('bench-board-view', 'bench-board-view.c', test_scenes, dependencies: [test_support, layer['app']], build_by_default: false),
  timeout: 600,
)
