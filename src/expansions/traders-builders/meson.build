sources += files('helpers.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/pig-herd']}
