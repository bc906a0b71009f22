puzzle_resources = gnome.compile_resources('puzzle-resources', 'puzzles.gresource', c_name: 'tm_puzzles')
