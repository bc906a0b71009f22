/* Reading a course, and the scenarios that it lists. tm_open() does so too. */
#pragma once

#include "scenario/course.h"
#include "tiles/grammar.h"

#define TM_COURSE_FORMAT 1
#define TM_MAX_LESSONS 500

extern const TmRuleElement tm_course_grammar[];

/* NULL only if the text is not well-formed, passes a limit, or is not a course that this version reads. The
 * folder of `file` is where <lesson file> looks. `file` and `problems` may be NULL. */
TmCourse *tm_course_read_text(const char *text, const char *file, TmProblems *problems);
