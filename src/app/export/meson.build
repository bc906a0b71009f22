sources += files('export-job.c', 'handouts.c')
