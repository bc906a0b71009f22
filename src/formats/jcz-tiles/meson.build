sources += files('joins.c', 'read-tile.c', 'read.c', 'vocabulary.c', 'write.c')
