/* Seeded rulesets for property tests. */
#pragma once

#include "engine/game.h"

/* The built-in sets with these ids, NULL-terminated, and default options. */
TmSetup *tm_test_setup_new(guint n_players, const char *const *set_ids);

/* Sets an option, which must exist and take the value. */
void tm_test_set_option(TmSetup *setup, const char *name, const char *value);

/* The base game with some of the other built-in sets (many for every tenth seed; all, if thorough), one to
 * six players, and any keyword for each option. */
TmRuleset *tm_test_random_rules(guint64 seed);
