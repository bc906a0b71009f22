/* What a user could reach in a window just now. */
#pragma once

#include <gtk/gtk.h>

#include "base/random.h"

typedef enum {
    TM_REACH_CONTROL, /* Anything that takes a click */
    TM_REACH_CANVAS,  /* A board, a tile or a chart */
    TM_REACH_ENTRY,
    TM_REACH_XML,
    TM_REACH_COMMAND, /* A GtkActionable, on screen or in a closed menu */
} TmReach;

/* The window that is in front, or NULL. */
GtkWindow *tm_survey_front_window(void);
/* An open menu or popover of the window, which has the pointer to itself; or NULL. */
GtkWidget *tm_survey_popover(GtkWindow *window);
/* One such widget under `root`, or NULL. A hundred rows of one list have the chance of one button. */
GtkWidget *tm_survey_pick(GtkWidget *root, TmReach reach, TmRandom *random);
/* Its action, id or label, with its type. */
char *tm_survey_describe(GtkWidget *widget);
