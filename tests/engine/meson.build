unit_tests += [['engine-properties', files('test-properties.c'), ['formats', 'analysis']]]
