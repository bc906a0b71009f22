player = files('player.c', '../lab.c')
window_tests += [
  ['playing', files('test-playing.c') + player],
]
