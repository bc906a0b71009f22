sources += files('bridge.c', 'castle.c', 'words.c')
pictures += {meson.current_source_dir(): [
  'pieces/bridge-ew', 'pieces/bridge-ns', 'pieces/bridges', 'pieces/castle', 'symbols/bazaar', 'symbols/no-castle',
]}
