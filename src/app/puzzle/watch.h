/* Proves a puzzle's stated value anew after each edit, in the background. */
#pragma once

#include "app/model/scenario-model.h"

typedef struct TmPuzzleWatch TmPuzzleWatch;

/* Calls `changed` with `data` when it has other warnings, except during the model's loading. */
TmPuzzleWatch *tm_puzzle_watch_new(TmScenarioModel *model, void (*changed)(gpointer data), gpointer data);
void tm_puzzle_watch_free(TmPuzzleWatch *watch);

const TmProblems *tm_puzzle_watch_get_problems(const TmPuzzleWatch *watch);
