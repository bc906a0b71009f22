course_resources = gnome.compile_resources('course-resources', 'courses.gresource', c_name: 'tm_courses')
