sources += files('complete.c', 'edit.c', 'layout.c', 'read.c', 'scan.c', 'syntax.c', 'tree.c', 'writer.c')
