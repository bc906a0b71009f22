subdir('print')
subdir('lesson')
