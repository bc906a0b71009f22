sources += files(
  'board-camera.c',
  'board-canvas.c',
  'board-input.c',
  'board-snapshot.c',
  'board-speech.c',
  'board-travel.c',
  'board-view.c',
)
