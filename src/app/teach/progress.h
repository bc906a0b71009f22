/* The lessons that have been finished and the course files that have been opened, kept in the user's folder.
 * A course's name is its built-in id or its path. */
#pragma once

#include <gio/gio.h>

#include "scenario/course.h"

/* NULL if it cannot be read, or has no lessons. `problems` may be NULL. */
TmCourse *tm_progress_open_course(const char *name, TmProblems *problems);
/* The paths of the course files that have been opened. */
GStrv tm_progress_list_courses(void);
void tm_progress_add_course(const char *path);

void tm_progress_finish(const char *course_name, const TmLesson *lesson);
guint tm_progress_count(const char *course_name, const TmCourse *course);
/* The index of the first lesson that is not finished, or else 0. */
guint tm_progress_next(const char *course_name, const TmCourse *course);
/* The lessons, ticked where they are finished. Each item is for lab.open-lesson. */
GMenuModel *tm_progress_menu(const char *course_name, const TmCourse *course);

/* Its title, or else its file's name. */
char *tm_course_title(const TmCourse *course);
char *tm_lesson_title(const TmLesson *lesson);
