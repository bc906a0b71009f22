/* The rule reference: a window that searches the rules, and links each to the lesson that shows it. */
#pragma once

#include <adwaita.h>

#define TM_TYPE_REFERENCE (tm_reference_get_type())
G_DECLARE_FINAL_TYPE(TmReference, tm_reference, TM, REFERENCE, AdwWindow)

/* Opens at the rule, which may be NULL. The parent has the action lab.show-lesson-step. */
void tm_reference_show(GtkWindow *parent, const char *rule);
