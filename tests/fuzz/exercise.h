/* Does with a set or a scenario what the program would: plays, explains, draws and writes it. Anything amiss
 * ends the process. Work that is slow is done on a sample, which `random` picks. */
#pragma once

#include "base/random.h"
#include "scenario/scenario.h"

/* Whether to do the slow work for every input. */
void tm_exercise_set_thorough(gboolean thorough);

/* Takes over text that is meant for a user, or NULL. */
void tm_exercise_words(char *words);
/* `text` is what their places and fixes refer to, or NULL. */
void tm_exercise_problems(const TmProblems *problems, const char *text);

/* What the editor shows of a set, even of one with errors. */
void tm_exercise_draft_set(const TmTileSet *set, TmRandom *random);
/* Both of those and all exports, for a set without errors. */
void tm_exercise_set(TmTileSet *set, TmRandom *random);

void tm_exercise_scenario(TmScenario *scenario, TmRandom *random);
