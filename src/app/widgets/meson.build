sources += files(
  'helpers.c',
  'icon.c',
  'job.c',
  'live-entry.c',
  'naming.c',
  'picture.c',
  'prose.c',
  'step-list.c',
  'text-scroller.c',
  'words.c',
  'wrap.c',
)
