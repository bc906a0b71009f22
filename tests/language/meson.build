unit_tests += [
  ['language-cases', files('test-cases.c'), ['formats']],
  ['language-random', files('test-random.c', 'trial.c'), ['formats', 'player']],
]
