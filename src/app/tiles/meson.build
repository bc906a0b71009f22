sources += files(
  'canvas.c', 'commands.c', 'edge-button.c', 'live-entry.c', 'overlay.c', 'panel.c', 'part-form.c',
  'picker.c', 'picture.c', 'set-form.c', 'set-model.c', 'start-page.c', 'stroke.c', 'symbol-list.c',
  'tile-card.c', 'tile-form.c', 'tile-grid.c', 'tile-page.c', 'tiles-view.c', 'words.c',
)
