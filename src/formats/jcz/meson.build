sources += files(
  'assertion.c', 'choices.c', 'message.c', 'pack.c', 'place.c', 'read.c', 'replay.c', 'replay-figures.c',
  'replay-tiles.c', 'setup.c', 'source.c', 'translate.c', 'vocabulary.c',
)
