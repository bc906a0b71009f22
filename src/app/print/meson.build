sources += files('actions.c', 'chooser.c', 'job.c', 'print-dialog.c')
