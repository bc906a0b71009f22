# The built-in sets. Each file is named after its set's id.
tileset_resources = gnome.compile_resources('tileset-resources', 'tilesets.gresource', c_name: 'tm_tilesets')
subdir('boxes')
