unit_tests += [['jcz', files('script.c', 'test-jcz.c'), ['formats']]]
