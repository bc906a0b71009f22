/* An event with what is needed to tell it, and the blanks that its facts fill.
 *
 * Of the event:  {player} {number} {name} {card} {tile} {winners} {losers} {awarded} {points} {standings}
 * {result} Of a declared rule:  {rule} {branch} {tokens} Of the facts in a role, such as {to.cell} or
 * {removed.figures}: cell     "3,-2"           cells    "3,-2 and 4,0" figure   "Ana’s thief"    figures
 * "Ana’s thief and Ben’s 2 monks" kind     "a thief"        owner    "Ana" feature  "the road"       number
 * "2" side     "north"          edge     "a road", on the event's tile facing   "a field", on the tile across
 * that edge
 *
 * A phrase counts the facts in a role ("option"), the "winners", "losers" or "awarded", the event's "number",
 * or the players who are "tied". */
#pragma once

#include "engine/game.h"
#include "words/names.h"
#include "words/phrase.h"

typedef struct {
    const TmGame *game;
    const TmCast *cast;
    const TmEvent *event;
} TmTelling;

#define TM_FOREACH_FACT(fact, event)                                              \
    for (const TmFact *fact = (const TmFact *)(event)->facts->data,               \
                      *fact##_end = (fact) ? (fact) + (event)->facts->len : NULL; \
         (fact) != fact##_end; (fact)++)

/* Appends the phrase, or returns FALSE if the event lacks what it speaks of. */
gboolean tm_telling_say(const TmTelling *telling, const TmPhrase *phrase, TmText *text);

/* What a phrase counts under that name; G_MININT if it is no such name. */
int tm_telling_count(const TmTelling *telling, const char *what);

/* The first fact in the role with this extent, or NULL. */
const TmFact *tm_telling_find(const TmTelling *telling, TmRole role, TmExtent extent);
/* The greatest award that wins or changes a score. NULL if there is none. */
const TmAward *tm_telling_best_award(const TmTelling *telling);
