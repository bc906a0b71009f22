window_tests += [['teaching', files('test-teaching.c', '../lab.c')]]
