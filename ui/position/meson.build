ui_resources += gnome.compile_resources('position-resources', 'position.gresource.xml', c_name: 'tm_position')
