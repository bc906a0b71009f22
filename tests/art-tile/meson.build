unit_tests += [
  ['tile-regions', files('test-regions.c', 'census.c'), ['art', 'formats']],
]
