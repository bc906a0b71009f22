sources += files(
  'analysis.c',
  'feedback.c',
  'find-dialog.c',
  'mark-dialog.c',
  'odds-panel.c',
  'puzzling.c',
  'solver-panel.c',
  'solving-page.c',
  'words.c',
)
