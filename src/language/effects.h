/* What triggers and actions do. */
#pragma once

#include "language/subject.h"

/* The event for a clause, with its subject and the author's sentence; NULL when nobody listens. */
TmEvent *tm_clause_event(const TmSubject *subject, const TmClause *clause, const char *what);

/* Whether the effect can be done to a thing of its selection. */
gboolean tm_effect_takes(const TmSubject *subject, const TmClause *effect, TmThing thing);
/* Of TmThing: what the effect's selection holds that the effect can be done to. */
GArray *tm_effect_targets(const TmSubject *subject, const TmClause *effect);
/* Carries out an effect that holds no others. `targets` is NULL unless it selects things; `options`, which
 * may be NULL, are those that the player picked them from. */
void tm_effect_apply(TmGame *game, const TmSubject *subject, const TmClause *effect, const GArray *targets,
                     const GArray *options);

/* Whether it is the <deploy> that puts down the follower that its action has named. */
gboolean tm_effect_lands_follower(const TmSubject *subject, const TmClause *effect);

/* The effect's `amount`, or 1. */
int tm_effect_amount(const TmSubject *subject, const TmClause *effect);
void tm_give_points(TmGame *game, const TmSubject *subject, const TmClause *clause, int points);
void tm_give_tokens(TmGame *game, const TmSubject *subject, const TmClause *clause, int amount);
/* The token, counter, title, neutral figure, die, deck or hand that it names; NULL if none is in the game. */
const TmComponent *tm_clause_component(const TmGame *game, const TmClause *clause);
/* One of the card that it names, in the player's hand; or NULL. */
TmChit *tm_effect_card(const TmSubject *subject, const TmClause *effect);

/* Chance takes a tile with a symbol from the pile. */
extern const TmTurnStep tm_turn_step_set_aside;
extern const TmVerb tm_verb_set_aside;
void tm_draw_tiles(TmGame *game, const TmSubject *subject, const TmClause *effect);
