sources += files('bridge.c', 'castle.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/bazaar', 'symbols/no-castle']}
