sources += files('distinct.c', 'flight.c', 'plague.c', 'reference.c', 'regions.c', 'spread.c', 'tokens.c', 'words.c')
pictures += {meson.current_source_dir(): [
  'pieces/flea', 'pieces/flea-latent', 'pieces/fleas-supply', 'pieces/outbreak', 'pieces/outbreak-eradicated',
  'symbols/plague-source',
]}
