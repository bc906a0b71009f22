sources += files('decode.c', 'file.c')

subdir('xml')
subdir('tileset')
subdir('scenario')
subdir('jcz')
