sources += files(
  'derive.c',
  'draft.c',
  'draft-fields.c',
  'filter.c',
  'notation.c',
  'part-name.c',
  'problem.c',
  'span.c',
  'spelling.c',
  'terrain.c',
  'tile.c',
  'tileset.c',
)
