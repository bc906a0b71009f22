sources += files('adviser.c', 'bot.c', 'dealer.c', 'match.c', 'random-bot.c', 'random-position.c', 'reason.c', 'review.c', 'simulation.c',
  'statistics.c', 'thinker.c')
subdir('evaluation')
subdir('solver')
