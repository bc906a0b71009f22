sources += files('appraiser.c', 'balance.c', 'coverage.c', 'estimate.c', 'export.c', 'findings.c', 'notable.c', 'observer.c', 'sweep.c', 'tally.c', 'words.c')
