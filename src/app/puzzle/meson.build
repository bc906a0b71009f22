sources += files(
  'analysis.c',
  'feedback.c',
  'find-dialog.c',
  'lines.c',
  'mark-dialog.c',
  'odds-panel.c',
  'puzzling.c',
  'record.c',
  'solver-panel.c',
  'solving-page.c',
  'watch.c',
  'words.c',
)
