unit_tests += [
  ['file', files('test-file.c', 'sample.c'), ['formats']],
  ['grammar', files('test-grammar.c', 'reference.c', 'schema.c'), ['formats']],
  ['saved', files('test-saved.c'), ['formats']],
  ['svg', files('test-svg.c'), ['formats']],
  ['xml', files('test-xml.c'), ['formats']],
  ['tileset-read', files('test-tileset-read.c', 'sample.c'), ['formats']],
  ['tileset-check', files('test-tileset-check.c', 'sample.c'), ['formats']],
  ['tileset-edit', files('test-tileset-edit.c', 'sample.c'), ['formats']],
  ['tileset-random-edits', files('test-tileset-random-edits.c', 'sample.c'), ['formats']],
  ['tileset-typing', files('test-tileset-typing.c', 'sample.c'), ['formats']],
  ['tileset-rules', files('test-tileset-rules.c'), ['formats']],
  ['tileset-rule-edits', files('test-tileset-rule-edits.c'), ['formats']],
]
