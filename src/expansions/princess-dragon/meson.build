sources += files('dragon.c', 'fairy.c', 'portal.c', 'princess.c', 'words.c')
