subdir('pictures')
subdir('tile')
subdir('board')
