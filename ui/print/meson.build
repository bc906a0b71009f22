ui_resources += gnome.compile_resources('print-resources', 'print.gresource.xml', c_name: 'tm_print')
