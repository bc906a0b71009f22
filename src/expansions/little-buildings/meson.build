sources += files('little-buildings.c', 'words.c')
pictures += {meson.current_source_dir(): ['pieces/house', 'pieces/shed', 'pieces/turret']}
