unit_tests += [
  ['document', files('test-document.c'), ['app']],
  ['tiles-undo', files('test-undo.c'), ['app']],
]

tiles_driver = files('driver.c')
window_tests += [
  ['tiles-editor', files('test-editor.c') + tiles_driver],
  ['nothing-lost', files('test-nothing-lost.c', '../lab.c') + tiles_driver],
  ['tiles-look', files('test-look.c') + tiles_driver],
  ['tiles-scan', files('test-scan.c', '../file-dialog.c') + tiles_driver],
  ['tiles-rules', files('test-rules.c') + tiles_driver],
  ['tiles-save-as', files('test-save-as.c', '../file-dialog.c') + tiles_driver],
  ['tiles-tutorial', files('test-tutorial.c') + tiles_driver],
]
