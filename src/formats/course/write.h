/* Writing a course. */
#pragma once

#include "scenario/course.h"

/* The text to save at `path`, from whose folder it names the lessons' files. */
char *tm_course_write(const TmCourse *course, const char *path);
