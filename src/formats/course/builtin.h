/* The courses that come with the program. */
#pragma once

#include "scenario/course.h"

/* In teaching order, NULL-terminated: "course-base", "course-abbey-mayor", "course-plague"… */
const char *const *tm_builtin_course_ids(void);
/* These give NULL for an unknown id. */
char *tm_builtin_course_text(const char *id);
TmCourse *tm_builtin_course(const char *id);

/* Where a rule is taught. It lives as long as the program. */
typedef struct {
    const char *course; /* Built-in ids */
    const char *scenario;
    const char *title; /* The scenario's */
    guint step;        /* For tm_timeline_step() */
} TmLessonStep;

/* The step of a built-in course that shows the rule, or NULL. The first call plays every lesson. */
const TmLessonStep *tm_builtin_lesson_for_rule(const char *rule);
