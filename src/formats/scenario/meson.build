sources += files(
  'builtin.c',
  'edit.c',
  'grammar.c',
  'line-read.c',
  'line-write.c',
  'outline.c',
  'read-names.c',
  'read-play.c',
  'read-position.c',
  'read-quiz.c',
  'read-setup.c',
  'read.c',
  'vocabulary.c',
  'write.c',
)
resources += scenario_resources
