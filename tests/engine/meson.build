unit_tests += [
  ['engine-properties', files('test-properties.c'), ['formats', 'player']],
  ['engine-rulings', files('test-rulings.c'), ['formats']],
  ['engine-signatures', files('test-signatures.c', 'digest.c'), ['formats']],
  ['engine-hash', files('test-hash.c', 'digest.c'), ['formats']],
]
