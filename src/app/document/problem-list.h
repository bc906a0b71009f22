/* A document's problems, each with a way to its place and, where there is one, its fix.
 *
 * Signals:
 *   "activated" (const TmProblem *)   the user wants to see it
 */
#pragma once

#include <adwaita.h>

#include "app/document/document.h"

#define TM_TYPE_PROBLEM_LIST (tm_problem_list_get_type())
G_DECLARE_FINAL_TYPE(TmProblemList, tm_problem_list, TM, PROBLEM_LIST, AdwBin)

/* Shows copies of the problems, which were found in the document's present text. Those whose file is the
 * document's path, its name or NULL can be fixed from here. Either argument may be NULL. */
void tm_problem_list_set(TmProblemList *self, TmDocument *document, const TmProblems *problems);
/* The same for several lists. Gives the number of their problems. */
guint tm_problem_list_set_all(TmProblemList *self, TmDocument *document, const TmProblems *const *lists,
                              guint n_lists);

/* The icon that stands for such problems. */
const char *tm_severity_icon_name(TmSeverity severity);
