sources += files(
  'manual.c',
  'recent.c',
  'settings.c',
)
resources += ui_resources
app_main = files('shell/main.c')

foreach folder : ['widgets', 'document', 'board', 'model', 'workspace', 'print', 'export', 'stage', 'play', 'teach', 'puzzle',
                  'game', 'lab', 'tiles', 'position', 'report', 'shell']
  subdir(folder)
endforeach
