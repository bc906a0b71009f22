/* The small dialogs that printing and sharing have in common. */
#pragma once

#include "app/document/chooser.h"
#include "app/document/document.h"
#include "app/widgets/helpers.h"
#include "app/workspace/view.h"
#include "base/problem.h"
#include "publish/print/pack.h"

#include <adwaita.h>

/* The first few messages, one to a paragraph. */
char *tm_problems_summarize(const TmProblems *problems);

/* A row of plain text whose activatable widget is its check button. `subtitle` may be NULL. */
GtkWidget *tm_check_row_new(const char *title, const char *subtitle, gboolean ticked);

typedef void (*TmSetWriter)(const TmPackSource *source, const char *path, TmProblems *problems);
/* Has the view's set written as a modal job, and then shows the problems, or else the static text `success`.
 * `scenarios` may be NULL. */
void tm_export_set(TmView *view, TmSetWriter write, GStrv scenarios, const char *path, const char *success);
