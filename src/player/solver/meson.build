sources += files('attempt.c', 'finder.c', 'forecast.c', 'line.c', 'moves.c', 'order.c', 'prospects.c', 'puzzle.c', 'search.c', 'searcher.c', 'solver.c', 'table.c', 'theme.c')
