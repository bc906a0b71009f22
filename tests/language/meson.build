unit_tests += [
  ['language-cases', files('test-cases.c'), ['formats']],
]
