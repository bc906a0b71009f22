sources += files(
  'expect.c',
  'node.c',
  'notation.c',
  'play.c',
  'position.c',
  'recorder.c',
  'replay.c',
  'resolve.c',
  'scenario.c',
  'timeline.c',
)
