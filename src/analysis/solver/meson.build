sources += files('line.c', 'moves.c', 'order.c', 'search.c', 'searcher.c', 'solver.c', 'table.c')
