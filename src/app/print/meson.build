sources += files('actions.c', 'chooser.c', 'importing.c', 'job.c', 'print-dialog.c')
