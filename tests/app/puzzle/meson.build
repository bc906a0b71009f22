window_tests += [['puzzling', files('test-puzzling.c')]]
