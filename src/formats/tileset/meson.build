sources += files(
  'builtin.c',
  'complete.c',
  'edit.c',
  'edit-tile.c',
  'locate.c',
  'read.c',
  'read-fields.c',
  'read-tile.c',
  'rewrite.c',
  'vocabulary.c',
  'write.c',
)
resources += tileset_resources
