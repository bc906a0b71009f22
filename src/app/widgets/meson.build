sources += files(
  'helpers.c',
  'icon.c',
  'naming.c',
  'prose.c',
  'text-scroller.c',
  'wrap.c',
)
