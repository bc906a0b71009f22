ui_resources = [gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'tm_app')]
subdir('document')
subdir('export')
subdir('play')
subdir('position')
subdir('puzzle')
subdir('report')
subdir('teach')
subdir('print')
subdir('tiles')

install_data(app_id + '.desktop', install_dir: get_option('datadir') / 'applications')
install_data('icons' / app_id + '.svg', install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps')
