ui_resources += gnome.compile_resources('export-resources', 'export.gresource.xml', c_name: 'tm_export')
