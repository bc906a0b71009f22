window_tests += [['report', files('test-report.c')]]
