sources += files('prisoners.c', 'tower.c', 'words.c')
pictures += {meson.current_source_dir(): ['pieces/floors', 'pieces/prisoners', 'pieces/tower']}
