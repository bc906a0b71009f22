unit_tests += [
  ['document', files('test-document.c'), ['app']],
  ['tiles-undo', files('test-undo.c'), ['app']],
]

window_tests += [
  ['tiles-editor', files('test-editor.c')],
  ['nothing-lost', files('test-nothing-lost.c')],
  ['tiles-look', files('test-look.c')],
  ['tiles-scan', files('test-scan.c')],
  ['tiles-rules', files('test-rules.c')],
  ['tiles-save-as', files('test-save-as.c')],
  ['tiles-tutorial', files('test-tutorial.c')],
]
