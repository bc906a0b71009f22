/* Makes a course from scenario files, or changes one. */
#pragma once

#include <adwaita.h>

#include "app/document/document.h"
#include "scenario/course.h"

#define TM_TYPE_COURSE_DIALOG (tm_course_dialog_get_type())
G_DECLARE_FINAL_TYPE(TmCourseDialog, tm_course_dialog, TM, COURSE_DIALOG, AdwWindow)

/* `course` is NULL for a new one. Once it is saved, the parent is asked to open it. */
TmCourseDialog *tm_course_dialog_show(GtkWindow *parent, const TmCourse *course);
TmCourseDialog *tm_course_dialog_edit(GtkWindow *parent, TmDocument *document);
TmDocument *tm_course_dialog_get_document(TmCourseDialog *self);
/* What the dialog does with the files that the user chooses. */
void tm_course_dialog_add(TmCourseDialog *self, const char *path);
