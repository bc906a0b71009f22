sources += files(
  'buffer.c', 'chooser.c', 'completer.c', 'dialogs.c', 'document-bar.c', 'document.c', 'draft.c', 'problem-list.c', 'registry.c',
  'renaming.c', 'store.c', 'stored-text.c', 'suggest.c', 'watch.c', 'xml-pane.c',
)
