subdir('print')
subdir('lesson')
sources += files('diagram.c', 'jcz-addon.c', 'tabletop.c')
