sources += files(
  'aim.c',
  'authoring.c',
  'decision.c',
  'manual-dialog.c',
  'move-picker.c',
  'moves.c',
  'picker-buttons.c',
  'picker-input.c',
  'picker-marks.c',
  'pictures.c',
  'playing.c',
  'tally.c',
)
