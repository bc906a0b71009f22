unit_tests += [
  ['explain-words', files('test-words.c'), ['formats']],
  ['explain-compare', files('test-compare.c'), ['formats']],
  ['explain-steps', files('test-steps.c', 'lookup.c'), ['formats']],
  ['explain-scenarios', files('test-scenarios.c', 'lookup.c'), ['formats']],
  ['explain-random', files('test-random.c'), ['formats', 'player']],
  ['explain-declared', files('test-declared.c', 'lookup.c'), ['formats']],
]
