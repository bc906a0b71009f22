sources += files('flight.c', 'plague.c', 'regions.c', 'spread.c', 'tokens.c')
