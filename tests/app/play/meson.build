player = files('player.c', '../lab.c')
window_tests += [
  ['playing', files('test-playing.c') + player],
  ['playing-wolf', wolf + files('../../components/test-pointer.c') + player],
  ['whole-game', files('test-whole-game.c', '../tiles/driver.c') + player],
  ['club', files('../teach/test-club.c', '../tiles/driver.c') + player + position_builder],
  ['playing-pictures', files('test-pictures.c', '../file-dialog.c', '../lab.c')],
  ['playing-lines', files('test-lines.c') + player + position_builder],
]
