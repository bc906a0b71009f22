sources += files('mage.c', 'words.c')
pictures += {meson.current_source_dir(): ['pieces/mage', 'pieces/witch', 'symbols/magic']}
