project('tilemoot', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release', 'b_lto=true'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')
app_id = 'org.tilemoot.Tilemoot'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wold-style-definition', '-Wformat=2',
    '-Wvla', '-Wpointer-arith', '-Wundef', '-Wwrite-strings', '-Wredundant-decls', '-Wlogical-op',
    '-Wduplicated-cond', '-Wimplicit-fallthrough',
    # Callbacks and hooks have fixed signatures.
    '-Wno-unused-parameter',
  ),
  '-DG_LOG_DOMAIN="Tilemoot"',
  '-DGETTEXT_PACKAGE="tilemoot"',
  '-DTM_APP_ID="@0@"'.format(app_id),
  '-DTM_VERSION="@0@"'.format(meson.project_version()),
  '-DTM_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74', '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2', '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

# The engine needs link-time optimisation. With plain code kept beside it, the tests and the window's own code do without.
has_fat_lto = get_option('b_lto') and cc.get_id() == 'gcc' and cc.has_argument('-ffat-lto-objects') and host_machine.system() == 'linux'
add_project_arguments(has_fat_lto ? ['-ffat-lto-objects'] : [], language: 'c')
without_lto = has_fat_lto ? ['-fno-lto'] : []

libm = cc.find_library('m', required: false)
# Part of the C library on Linux, and one of its own elsewhere.
intl = dependency('intl')
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
glib = declare_dependency(dependencies: [glib, intl])
gio = dependency('gio-2.0', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
json_glib = dependency('json-glib-1.0', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
librsvg = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
libarchive = dependency('libarchive', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sourceview = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')

subdir('po')
subdir('tilesets')
subdir('scenarios')
subdir('docs')
subdir('ui')
subdir('src')

checks_leaks = get_option('b_sanitize').contains('address') and host_machine.system() == 'linux'
leak_excuses = declare_dependency(link_whole: checks_leaks ? static_library('quarks', 'tests/support/quarks.c', dependencies: glib) : [])

# Declared here so that both programs land at the top of the build folder.
cli_program = executable('tilemoot-cli', cli_main, translations, dependencies: [layer['cli'], leak_excuses], install: true)
app_program = executable('tilemoot', app_main, translations, manual, dependencies: [layer['app'], leak_excuses],
                         win_subsystem: 'windows', install: true)

subdir('docs/man')
# All that is installed. Before 1.7, Meson's default target has every test and benchmark too.
alias_target('product', cli_program, app_program, desktop_files, man_pages)

subdir('tests')
