subdir('print')
subdir('lesson')
sources += files('diagram.c')
