player = files('player.c', '../lab.c')
window_tests += [
  ['playing', files('test-playing.c') + player],
  ['playing-wolf', wolf + files('../../components/test-pointer.c') + player],
  ['playing-pictures', files('test-pictures.c', '../file-dialog.c', '../lab.c')],
  ['playing-lines', files('test-lines.c') + player + position_builder],
]
