sources += files('balance-page.c', 'chart.c', 'coverage-page.c', 'plan-panel.c', 'report-view.c', 'results.c', 'sharing.c')
