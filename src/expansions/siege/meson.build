sources += files('siege.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/siege']}
