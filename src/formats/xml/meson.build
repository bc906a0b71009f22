sources += files('complete.c', 'edit.c', 'layout.c', 'patch.c', 'read.c', 'scan.c', 'syntax.c', 'tag.c', 'translate.c', 'tree.c')
