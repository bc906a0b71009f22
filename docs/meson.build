# The manual as web pages. The window looks for them beside itself, and then under its prefix.
manual = custom_target('manual',
  output: 'manual',
  depfile: 'manual.d',
  command: [find_program('make-manual'), find_program('cmark-gfm'), '@OUTPUT@', '@DEPFILE@'],
  install: true,
  install_dir: get_option('datadir') / 'doc/tilemoot',
)
