/* Says where a lesson stands in its course, and offers the next. */
#pragma once

#include <adwaita.h>

#include "scenario/course.h"

#define TM_TYPE_COURSE_BAR (tm_course_bar_get_type())
G_DECLARE_FINAL_TYPE(TmCourseBar, tm_course_bar, TM, COURSE_BAR, AdwBin)

/* The name and the course must last while it is visible. */
void tm_course_bar_show(TmCourseBar *self, const char *name, const TmCourse *course, guint lesson,
                        gboolean at_end, gboolean finished);
