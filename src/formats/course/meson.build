sources += files('builtin.c', 'read.c', 'write.c')
resources += course_resources
