sources += files('ferry.c', 'words.c')
pictures += {meson.current_source_dir(): ['pieces/jetty', 'symbols/ferry-lake']}
