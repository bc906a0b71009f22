sources += files('advice-panel.c', 'gaming.c', 'new-game-dialog.c', 'opponent-bar.c', 'review-panel.c')
