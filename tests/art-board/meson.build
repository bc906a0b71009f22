test_scenes = files('scenes.c')
unit_tests += [
  ['stage', files('test-stage.c') + test_scenes, ['art', 'formats']],
  ['picture', files('test-picture.c') + test_scenes, ['art', 'formats']],
]
