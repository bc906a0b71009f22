unit_tests += [['bot', files('test-bot.c'), ['analysis', 'formats']]]
