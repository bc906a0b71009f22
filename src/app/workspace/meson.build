sources += files(
  'builtin.c',
  'view.c',
  'workspace.c',
)
