sources += files('mage.c', 'words.c')
