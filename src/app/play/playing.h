/* Playing in the Lab: the moves, variations, notes and checks that are made on the stage become edits to the
 * scenario's text. It adds its actions to the view's. */
#pragma once

#include "app/stage/stage.h"
#include "app/workspace/view.h"

typedef struct TmPlaying TmPlaying;

/* The view must outlive it, and the stage must already follow the workspace's scenario. Notes are written in
 * `side`. */
TmPlaying *tm_playing_new(TmView *view, TmStage *stage, GtkStack *side);
void tm_playing_free(TmPlaying *playing);
