unit_tests += [
  ['jcz-tiles', files('test-jcz-tiles.c'), ['formats']],
  ['print', files('test-print.c'), ['publish']],
  ['elsewhere', files('test-elsewhere.c'), ['publish']],
  ['pack', files('test-pack.c'), ['publish']],
]
