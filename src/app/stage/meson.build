sources += files(
  'move-picker.c',
  'picker-buttons.c',
  'picker-input.c',
  'picker-marks.c',
  'player-card.c',
  'rule-popover.c',
  'stage.c',
  'step-card.c',
  'stepping.c',
  'table-panel.c',
  'tiles-left.c',
  'transport.c',
)
