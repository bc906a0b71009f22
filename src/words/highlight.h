/* Scenes of a game, and the marks that show an event or a refusal on them. */
#pragma once

#include "engine/game.h"
#include "words/names.h"
#include "words/scene.h"

/* The tiles, figures and tokens, with no marks. */
TmScene *tm_scene_new_for_game(const TmGame *game, const TmCast *cast);

/* These add to a scene of `game`, which is as for tm_explain_event() and tm_explain_breach(). */
void tm_scene_mark_event(TmScene *scene, const TmGame *game, const TmCast *cast, const TmEvent *event);
void tm_scene_mark_breach(TmScene *scene, const TmGame *game, const TmCast *cast, const TmEvent *breach);
/* The ghost of the action that the breach refuses. */
void tm_scene_mark_attempt(TmScene *scene, const TmGame *game, const TmCast *cast, const TmEvent *breach);
