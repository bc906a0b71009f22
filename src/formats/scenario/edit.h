/* Changing a scenario's text by changing the scenario. Only the elements and attributes that differ are
 * touched, so comments, layout and whatever could not be read stay as they are.
 *
 *   g_autoptr(TmScenarioEdit) edit = tm_scenario_edit_new(text, file, loader);
 *   tm_build_put_tile(tm_scenario_edit_draft(edit), cell, "base/D", 0);
 *   char *changed = tm_scenario_edit_apply(edit);
 */
#pragma once

#include "formats/scenario/read.h"

typedef struct TmScenarioEdit TmScenarioEdit;

/* NULL where tm_scenario_read_text() would give NULL. */
TmScenarioEdit *tm_scenario_edit_new(const char *text, const char *file, const TmSetLoader *loader);
void tm_scenario_edit_free(TmScenarioEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmScenarioEdit, tm_scenario_edit_free)

/* The scenario to change: directly, or with scenario/builder.h and scenario/study.h. */
TmScenario *tm_scenario_edit_draft(const TmScenarioEdit *edit);
/* The text with the draft's changes. tm_splice_between() gives the splice. */
char *tm_scenario_edit_apply(const TmScenarioEdit *edit);
