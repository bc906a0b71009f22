sources += files(
  'authoring.c',
  'manual-dialog.c',
  'playing.c',
  'tally.c',
)
