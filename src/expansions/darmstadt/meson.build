sources += files('church.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/church', 'symbols/darmstadtium']}
