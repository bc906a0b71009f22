sources += files(
  'appearance.c',
  'application.c',
  'manual.c',
  'open.c',
  'recent.c',
  'settings.c',
  'shortcuts.c',
  'view.c',
  'views.c',
  'window.c',
)
resources += ui_resources
app_main = files('main.c')

foreach folder : ['board', 'document', 'model', 'widgets', 'lab', 'teach', 'tiles', 'position', 'report']
  subdir(folder)
endforeach
subdir('export')
subdir('play')
subdir('print')
subdir('puzzle')
