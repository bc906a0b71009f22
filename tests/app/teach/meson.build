window_tests += [['teaching', files('test-teaching.c', '../lab.c')]]
window_tests += [['stores', files('test-stores.c')]]
