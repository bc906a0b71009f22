/* Asks which of the built-in lessons are wanted. */
#pragma once

#include <gtk/gtk.h>

/* Calls `take` with `owner`, a widget, and the id of each one, in the order in which they were ticked. */
void tm_choose_lessons(gpointer owner, void (*take)(gpointer owner, const char *id));
