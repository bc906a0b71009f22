sources += files('decode.c', 'file.c', 'language.c', 'open.c', 'reach.c', 'references.c', 'renames.c', 'program.c')

subdir('xml')
subdir('picture')
subdir('tileset')
subdir('scenario')
subdir('course')
subdir('bga')
subdir('jcz')
subdir('jcz-tiles')
sources += files('catalog.c', 'guard.c', 'json.c', 'puzzles.c')
resources += [box_resources, puzzle_resources]
