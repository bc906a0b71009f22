sources += files(
  'builtin.c',
  'read-names.c',
  'read-play.c',
  'read-position.c',
  'read-setup.c',
  'read.c',
  'write.c',
)
