/* Playing in the Lab: the moves, variations, notes and checks that are made on the stage become edits to the
 * scenario's text. It adds its actions to the view's. */
#pragma once

#include "app/lab/stage.h"
#include "app/view.h"

typedef struct TmPlaying TmPlaying;

/* The view and the model must outlive it, and the stage must already follow the model. */
TmPlaying *tm_playing_new(TmView *view, TmScenarioModel *model, TmStage *stage);
void tm_playing_free(TmPlaying *playing);

/* Starts an edit, in a copy if the document cannot be changed; steps and moves from before are then gone.
 * Says why, and gives NULL, if it cannot. */
TmScenarioEdit *tm_playing_begin(TmPlaying *self);
void tm_playing_commit(TmPlaying *self, const TmScenarioEdit *edit);
