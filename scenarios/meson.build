# The shipped scenarios. Each expansion's glossary in src/explain/expansions/ gives their order in the gallery.
scenario_resources = gnome.compile_resources('scenario-resources', 'scenarios.gresource', c_name: 'tm_scenarios')
subdir('puzzles')
subdir('courses')
