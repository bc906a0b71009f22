sources += files('actions.c', 'chooser.c', 'output-dialog.c', 'pack-dialog.c', 'print-dialog.c')
