window_tests += [
  ['playing', files('test-playing.c')],
  ['playing-wolf', wolf + files('../../components/test-pointer.c')],
  ['whole-game', files('test-whole-game.c')],
  ['club', files('../teach/test-club.c')],
  ['playing-pictures', files('test-pictures.c')],
  ['playing-lines', files('test-lines.c')],
]
