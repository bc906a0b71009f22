unit_tests += [['handouts', files('test-handouts.c'), ['publish']], ['diagram', files('test-diagram.c'), ['publish']]]

test('handouts-browser', find_program('python3'), args: [files('test-browser.py'), cli_program],
     env: test_env, timeout: 300)
