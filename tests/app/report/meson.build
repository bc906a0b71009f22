window_tests += [['report', files('test-report.c', '../file-dialog.c', '../lab.c')]]
