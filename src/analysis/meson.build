sources += files('random-bot.c', 'simulation.c')
sources += files('sensible-bot.c')
subdir('solver')
