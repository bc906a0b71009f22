ui_resources += gnome.compile_resources('game-resources', 'game.gresource.xml', c_name: 'tm_game_ui')
