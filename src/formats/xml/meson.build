sources += files('complete.c', 'edit.c', 'layout.c', 'read.c', 'scan.c', 'syntax.c', 'translate.c', 'tree.c', 'writer.c')
