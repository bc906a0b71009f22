sources += files('flight.c', 'plague.c', 'reference.c', 'regions.c', 'spread.c', 'tokens.c', 'words.c')
pictures += {meson.current_source_dir(): ['symbols/plague-source']}
