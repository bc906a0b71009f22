window_tests += [['gaming', files('test-gaming.c', '../tiles/driver.c') + player]]
