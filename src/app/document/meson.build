sources += files(
  'buffer.c', 'completer.c', 'dialogs.c', 'document-bar.c', 'document.c', 'draft.c', 'problem-list.c', 'registry.c',
  'stored-text.c', 'suggest.c', 'xml-pane.c',
)
