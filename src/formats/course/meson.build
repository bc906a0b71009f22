sources += files('builtin.c', 'read.c')
resources += course_resources
