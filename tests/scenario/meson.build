scenario_support = files('fixture.c')
unit_tests += [
  ['scenario-line', files('test-line.c'), ['formats']],
  ['scenario-read', files('test-read.c') + scenario_support, ['formats', 'player']],
  ['scenario-timeline', files('test-timeline.c') + scenario_support, ['formats', 'player']],
  ['scenario-files', files('test-files.c') + scenario_support, ['formats', 'player']],
  ['scenario-builder', files('test-builder.c') + scenario_support, ['formats', 'player']],
  ['scenario-study', files('test-study.c') + scenario_support, ['formats', 'player']],
  ['scenario-manual', files('test-manual.c') + scenario_support, ['formats', 'player']],
  ['scenario-random', files('test-random.c') + scenario_support, ['formats', 'player']],
]
