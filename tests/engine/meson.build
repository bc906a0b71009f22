unit_tests += [
  ['engine-properties', files('test-properties.c'), ['formats', 'analysis']],
  ['engine-rulings', files('test-rulings.c'), ['formats']],
]
