subdir('pictures')
subdir('tile')
subdir('board')
subdir('export')
