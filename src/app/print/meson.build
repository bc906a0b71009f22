sources += files('actions.c', 'chooser.c', 'job.c', 'pack-dialog.c', 'print-dialog.c')
