/* Manual steps: changes by hand, for rules that the engine does not know. One may come at any decision, and
 * is never among the legal actions. No rule is asked; it is refused only if the game could not go on from
 * there. */
#pragma once

#include "engine/game.h"

extern const TmVerb tm_verb_manual_points; /* player, points */
extern const TmVerb tm_verb_manual_add;    /* player, figure, to */
extern const TmVerb tm_verb_manual_move;   /* from, to: which may be the supply */
extern const TmVerb tm_verb_manual_token;  /* token, from, to: cells, or left out for the supply; player */
extern const TmVerb tm_verb_manual_hand;   /* token, from, to: players, or left out for the supply; item */
extern const TmVerb tm_verb_manual_count;  /* token, by: for a number of the table's */

/* The verb that moves this token: for one that lies on more than a tile, a twin whose places are spots. */
const TmVerb *tm_manual_token_verb(const TmComponent *component);

/* NULL-terminated. */
extern const TmVerb *const tm_manual_verbs[];
