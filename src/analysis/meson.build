sources += files('random-bot.c', 'simulation.c')
