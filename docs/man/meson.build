# Man pages and shell completion. They are filled in from --help, so a cross build has none.
man_pages = []
if not meson.can_run_host_binaries()
  subdir_done()
endif

pages = []
templates = []
destinations = []
foreach program : ['tilemoot', 'tilemoot-cli']
  foreach page, destination : {
    program + '.1': get_option('mandir') / 'man1',
    program: datadir / 'bash-completion/completions',
    '_' + program: datadir / 'zsh/site-functions',
    program + '.fish': datadir / 'fish/vendor_completions.d',
  }
    pages += page
    templates += page + '.in'
    destinations += destination
  endforeach
endforeach

man_pages += custom_target('man-pages',
  command: [find_program('generate'), cli_program, '@OUTDIR@'],
  output: pages,
  depend_files: [templates, '../../ui/desktop' / app_id + '.metainfo.xml.in'],
  install: true,
  install_dir: destinations,
)
