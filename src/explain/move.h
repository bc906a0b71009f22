/* Several actions told in one line, as in a list of moves. */
#pragma once

#include "engine/game.h"
#include "words/names.h"
#include "words/scene.h"

/* "4,1", "Road at 4,1", or "City at 4,1, north" where the tile has several. */
char *tm_explain_spot(const TmGame *game, TmSpot spot);

/* "4,1, turned 90°": the words about a place, and the rotation if the action lays a tile with one. */
char *tm_explain_rotation(const char *words, const TmAction *action);

/* "Places a tile at 4,1, turned 90° · Deploys a knight (City, north)". `actions` are of TmAction, and must be
 * legal one after another from `game`, which is not hurried. Where the turn passes, a new line starts. */
char *tm_explain_actions(const TmGame *game, const TmCast *cast, const GArray *actions);
/* The same for one turn, which says "with no figure" if one could have been deployed. */
char *tm_explain_turn(const TmGame *game, const TmCast *cast, const GArray *actions);
/* The same for one turn, with its placement told by the cell alone: "4,1 · No Figure". */
char *tm_explain_turn_briefly(const TmGame *game, const TmCast *cast, const GArray *actions);
/* The same in whole sentences, which name the players and places and say why each score is what it is. */
char *tm_narrate_actions(const TmGame *game, const TmCast *cast, const GArray *actions);
char *tm_narrate_turn(const TmGame *game, const TmCast *cast, const GArray *actions);
/* Only what is chosen, and nothing that comes of it: "2,-2, turned 90° · Deploys a farmer". NULL if that is
 * nothing on the board. */
char *tm_explain_choices(const TmGame *game, const TmCast *cast, const GArray *actions);

/* Points out an action that has been made: a frame round its tile, a ring round its place, or its way. */
void tm_scene_mark_move(TmScene *scene, const TmAction *action);
