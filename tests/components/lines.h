/* What must hold of any rules, tried on a random game. */
#pragma once

#include "scenario/timeline.h"

/* Fails the test, with the findings, unless the text is read and played without an error. `file` places its
 * sets. */
TmTimeline *tm_test_play_text(const char *text, const char *file, TmTileSet *set);
/* Plays a whole game at random from the scenario's position. Every listed action must pass the check, every
 * state the audit, every event have words, and every position saved between turns play on alike. The game is
 * recorded, and must replay. `set`, if not NULL, stands for the scenario's set from a file. Adds the verbs
 * played to `verbs`. */
void tm_test_random_line(TmScenario *scenario, TmTileSet *set, guint64 seed, GHashTable *verbs);
