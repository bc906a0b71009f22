sources += files('mage.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/magic']}
