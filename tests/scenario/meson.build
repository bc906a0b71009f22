scenario_support = files('fixture.c')
unit_tests += [
  ['scenario-read', files('test-read.c') + scenario_support, ['formats', 'analysis']],
  ['scenario-timeline', files('test-timeline.c') + scenario_support, ['formats', 'analysis']],
  ['scenario-files', files('test-files.c') + scenario_support, ['formats', 'analysis']],
  ['scenario-builder', files('test-builder.c') + scenario_support, ['formats', 'analysis']],
  ['scenario-study', files('test-study.c') + scenario_support, ['formats', 'analysis']],
  ['scenario-manual', files('test-manual.c') + scenario_support, ['formats', 'analysis']],
  ['scenario-random', files('test-random.c') + scenario_support, ['formats', 'analysis']],
]
