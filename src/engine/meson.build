sources += files('action.c', 'audit.c', 'board.c', 'core.c', 'deploy.c', 'event.c', 'game.c', 'layout.c', 'load.c',
  'option.c', 'pieces.c', 'pile.c', 'place.c', 'position.c', 'route.c', 'ruleset.c', 'score-step.c', 'scoring.c',
  'state.c', 'survey.c', 'table.c', 'turn.c')
sources += files('fingerprint.c', 'fit.c', 'forecast.c', 'lookahead.c')
sources += files('manual.c', 'removal.c')
