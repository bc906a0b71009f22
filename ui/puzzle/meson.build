ui_resources += gnome.compile_resources('puzzle-resources', 'puzzle.gresource.xml', c_name: 'tm_puzzle_ui')
