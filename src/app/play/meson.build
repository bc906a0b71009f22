sources += files(
  'authoring.c',
  'manual-dialog.c',
  'pictures.c',
  'playing.c',
  'tally.c',
)
