sources += files(
  'scenario-model.c',
  'set-model.c',
)
