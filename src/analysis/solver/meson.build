sources += files('line.c', 'moves.c', 'order.c', 'puzzle.c', 'search.c', 'searcher.c', 'solver.c', 'table.c')
