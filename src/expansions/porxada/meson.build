sources += files('porxada.c', 'swap.c', 'words.c')
pictures += {meson.current_source_dir(): ['pieces/porxada', 'symbols/porxada']}
