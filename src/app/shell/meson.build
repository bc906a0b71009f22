sources += files(
  'appearance.c',
  'application.c',
  'importing.c',
  'open.c',
  'views.c',
  'window.c',
)
