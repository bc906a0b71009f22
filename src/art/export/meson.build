sources += files('encode.c', 'film.c', 'svg.c', 'tile-images.c')
