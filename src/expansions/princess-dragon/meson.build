sources += files('dragon.c', 'fairy.c', 'portal.c', 'princess.c', 'words.c')
pictures += {meson.current_source_dir(): [
  'pieces/dragon', 'pieces/fairy', 'symbols/dragon', 'symbols/portal', 'symbols/princess', 'symbols/volcano',
]}
