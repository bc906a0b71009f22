subdir('tile')
subdir('board')
