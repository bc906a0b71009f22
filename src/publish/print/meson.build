sources += files(
  'bundle.c', 'companions.c', 'faces.c', 'flow.c', 'pack.c', 'pages.c', 'paths.c', 'pieces.c', 'print-run.c', 'rule-sheet.c', 'sheets.c', 'tile-pictures.c',
  'unpack.c',
)
