sources += files('random-bot.c', 'random-position.c', 'simulation.c')
sources += files('sensible-bot.c')
subdir('solver')
