/* A course in the gallery, with how much of it is finished. */
#pragma once

#include <adwaita.h>

#define TM_TYPE_COURSE_CARD (tm_course_card_get_type())
G_DECLARE_FINAL_TYPE(TmCourseCard, tm_course_card, TM, COURSE_CARD, AdwBin)

/* `name` is a built-in id or a path. Gives NULL if there is no such course. */
GtkWidget *tm_course_card_new(const char *name);
