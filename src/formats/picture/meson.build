sources += files('artwork.c', 'bitmap.c', 'find.c', 'svg.c', 'svg-images.c', 'svg-work.c')
