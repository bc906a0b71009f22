/* Teaching in the Lab: courses, quizzes, the comparison of rulings, the presentation and the rule reference.
 * It adds its actions to the view's, and its page to the view's pages. */
#pragma once

#include "app/stage/stage.h"
#include "app/workspace/view.h"
#include "scenario/course.h"

typedef struct TmTeaching TmTeaching;

/* The view must outlive it. Questions are written in `side`. */
TmTeaching *tm_teaching_new(TmView *view, TmStage *stage, GtkStack *pages, GtkStack *side);
void tm_teaching_free(TmTeaching *teaching);

/* Opens the first unfinished lesson of a course's document. Returns FALSE if it is not a course with lessons.
 */
gboolean tm_teaching_open_course(TmTeaching *teaching, TmDocument *document);
