sources += files(
  'authoring.c',
  'manual-dialog.c',
  'note-editor.c',
  'playing.c',
  'tally.c',
)
