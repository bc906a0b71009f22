# What a desktop needs to list Tilemoot, to open its files with it and to keep its settings.
datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_files = [
  i18n.merge_file(input: app_id + '.desktop.in', output: app_id + '.desktop', type: 'desktop', po_dir: po_dir,
                  install: true, install_dir: datadir / 'applications'),
  i18n.merge_file(input: app_id + '.metainfo.xml.in', output: app_id + '.metainfo.xml', po_dir: po_dir,
                  install: true, install_dir: datadir / 'metainfo'),
  i18n.merge_file(input: app_id + '.mime.xml.in', output: app_id + '.xml', po_dir: po_dir,
                  install: true, install_dir: datadir / 'mime/packages'),
]
install_data('..' / 'icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')

schema = files(app_id + '.gschema.xml')
install_data(schema, install_dir: datadir / 'glib-2.0/schemas')
# Whatever has a window is built with this, so that it runs from the build folder.
ui_resources += gnome.compile_schemas(depend_files: schema)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
