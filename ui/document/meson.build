ui_resources += gnome.compile_resources('document-resources', 'document.gresource.xml', c_name: 'tm_document')
