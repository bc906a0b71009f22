sources += files(
  'appearance.c',
  'application.c',
  'importing.c',
  'open.c',
  'pasting.c',
  'preload.c',
  'views.c',
  'shortcuts.c',
  'window.c',
)
