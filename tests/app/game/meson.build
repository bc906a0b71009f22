window_tests += [['gaming', files('test-gaming.c')]]
