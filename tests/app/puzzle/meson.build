window_tests += [['puzzling', files('test-puzzling.c', '../tiles/driver.c') + player]]
