sources += files(
  'scenario-model.c',
)
