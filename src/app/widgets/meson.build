sources += files(
  'helpers.c',
  'icon.c',
  'prose.c',
  'text-scroller.c',
  'wrap.c',
)
