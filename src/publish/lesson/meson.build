sources += files('cards.c', 'export.c', 'handout.c', 'lesson-cards.c', 'paper.c', 'premises.c', 'puzzle-cards.c', 'puzzle-line.c')
sources += files('puzzle-tree.c', 'web-data.c', 'web-page.c')
resources += gnome.compile_resources('handout-resources', 'web/handout.gresource.xml', source_dir: 'web', c_name: 'tm_handout_web')
