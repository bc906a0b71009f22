unit_tests += [
  ['tile-regions', files('test-regions.c', 'census.c'), ['art', 'formats']],
  ['tile-art', files('test-art.c', 'census.c'), ['art', 'formats']],
  ['tile-truth', files('test-truth.c', 'census.c'), ['art', 'formats']],
  ['tile-look', files('test-look.c'), ['art', 'formats']],
  ['art-declared', files('test-declared.c'), ['art', 'formats']],
]
