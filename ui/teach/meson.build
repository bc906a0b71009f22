ui_resources += gnome.compile_resources('teach-resources', 'teach.gresource.xml', c_name: 'tm_teach')
