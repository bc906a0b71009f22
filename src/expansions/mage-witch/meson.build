sources += files('mage.c')
