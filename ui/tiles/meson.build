ui_resources += gnome.compile_resources('tiles-resources', 'tiles.gresource.xml', c_name: 'tm_tiles')
