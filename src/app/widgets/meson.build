sources += files(
  'helpers.c',
  'icon.c',
  'job.c',
  'live-entry.c',
  'naming.c',
  'prose.c',
  'text-scroller.c',
  'wrap.c',
)
