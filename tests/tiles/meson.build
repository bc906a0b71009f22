unit_tests += [
  ['notation', files('test-notation.c'), ['tiles']],
  ['problems', files('test-problems.c'), ['tiles']],
  ['formula', files('test-formula.c'), ['tiles']],
]
