sources += files('tunnel.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/tunnel']}
