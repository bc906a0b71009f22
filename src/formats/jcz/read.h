/* Reading JCloisterZone's saved games as scenarios. */
#pragma once

#include "scenario/scenario.h"

typedef enum {
    TM_OUTCOME_PASSED,
    TM_OUTCOME_FAILED,
    TM_OUTCOME_SKIPPED,
} TmOutcome;

/* One of a saved game's assertions that a scenario has no check for, so that it was tested while reading. */
typedef struct {
    int line;
    char *text; /* As written */
    TmOutcome outcome;
    char *message; /* A translated sentence on why it failed or was skipped; else NULL */
} TmAssertion;

/* An empty array of TmAssertion, which frees their strings. */
GArray *tm_assertions_new(void);

/* Gives NULL, and adds to `problems`, if the game is damaged or uses anything that cannot be played. An
 * illegal move is no such problem: it ends the scenario, whose timeline reports it. Assertions about scores
 * become the scenario's checks; the others are added to `assertions`. `file`, `assertions` and `problems` may
 * be NULL. */
TmScenario *tm_jcz_read_text(const char *text, const char *file, GArray *assertions, TmProblems *problems);
