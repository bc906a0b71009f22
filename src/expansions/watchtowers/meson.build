sources += files('watchtower.c', 'words.c')
pictures += {meson.current_source_dir(): [
  'symbols/watch-cities', 'symbols/watch-followers', 'symbols/watch-monasteries', 'symbols/watch-pennants',
  'symbols/watch-roads',
]}
