ui_resources += gnome.compile_resources('report-resources', 'report.gresource.xml', c_name: 'tm_report')
