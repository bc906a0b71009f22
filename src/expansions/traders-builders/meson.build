sources += files('pig-builder.c', 'words.c')
pictures += {meson.current_source_dir(): ['figures/builder', 'figures/pig', 'symbols/pig-herd']}
