sources += files('europe.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/europe']}
