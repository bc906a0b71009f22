window_tests += [['teaching', files('test-teaching.c')]]
window_tests += [['stores', files('test-stores.c')]]
window_tests += [['questions', files('test-questions.c')]]
