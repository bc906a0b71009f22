sources += files(
  'example-card.c',
  'gallery.c',
  'lab-view.c',
  'puzzle-shelf.c',
  'rule-debugger.c',
  'step-panel.c',
  'step-row.c',
)
