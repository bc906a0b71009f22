/* The built-in sets as lists and the manual show them: in groups, with their rules and lessons. Words are
 * translated, and all that is const lives as long as the program. */
#pragma once

#include "scenario/scenario.h"
#include "words/reference.h"

/* NULL-terminated: by group, the base game first, and then by name. */
TmTileSet *const *tm_catalog_sets(void);
const char *tm_set_group_title(TmSetGroup group);

/* What the set is about, or NULL. */
const char *tm_set_summary(const TmTileSet *set);
/* Whether each word of `query` starts a word of `words`, which may be NULL, or of the set's id, name, summary
 * or group. Letter case and accents do not count. */
gboolean tm_set_matches(const TmTileSet *set, const char *words, const char *query);

/* The rule "barn.placed" comes with the switch "barn". */
gboolean tm_set_switches_on(const TmTileSet *set, const char *rule);
/* Of TmRuleEntry: those that it switches on, and then those that it declares. */
GArray *tm_set_list_rules(const TmTileSet *set);
/* An option or a setting of these rules. Its text may be NULL. */
TmOptionEntry tm_option_describe(const TmRuleset *rules, const TmOption *option);
/* Of TmOptionEntry: those that it brings into a game. */
GArray *tm_set_list_options(TmTileSet *set);

typedef struct {
    const char *id;
    TmScenario *scenario;
    const TmTileSet *set; /* What it is about */
} TmShelvedLesson;

/* Of TmShelvedLesson: the shipped scenarios whose id starts with `prefix`, in the order of their sets and
 * then of teaching. */
GArray *tm_catalog_lessons(const char *prefix);

/* A box that is sold is a scenario with a title, sets and its edition's options. Its `file` is its id. The
 * list is NULL-terminated. */
const TmScenario *const *tm_catalog_boxes(void);
const TmScenario *tm_catalog_find_box(const char *id);
/* Of TmOptionValue: those of its options that bear on these rules. */
GArray *tm_box_options(const TmScenario *box, const TmRuleset *rules);
