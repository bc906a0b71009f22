sources += files(
  'example-card.c',
  'gallery.c',
  'lab-view.c',
  'step-panel.c',
  'step-row.c',
)
