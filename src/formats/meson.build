subdir('xml')
subdir('tileset')
subdir('scenario')
subdir('jcz')
