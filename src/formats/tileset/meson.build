sources += files('builtin.c', 'read.c', 'read-fields.c', 'read-tile.c', 'vocabulary.c', 'write.c')
resources += tileset_resources
