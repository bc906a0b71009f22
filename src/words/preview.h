/* What would happen, without making it happen. */
#pragma once

#include "words/explanation.h"
#include "words/scene.h"

/* The ghost of an action, legal or not: its tile, figure or token where it would be, and the way there. */
void tm_preview_mark_attempt(TmScene *scene, const TmGame *game, const TmCast *cast, const TmAction *action);
/* Plays a legal action on a copy, and the rest of the turn as far as that can be passed over. Marks the
 * figures that would leave and the points that would be won, and returns what happens, in one line. */
char *tm_preview_outcome(TmScene *scene, const TmGame *game, const TmCast *cast, const TmAction *action);

typedef struct {
    TmExplanation *explanation;
    TmScene *overlay; /* Marks alone */
} TmTallyRow;

/* The final scoring, were the game to end now. A turn under way is finished first, with nothing more added.
 */
typedef struct {
    GArray *rows; /* Of TmTallyRow: one for each scoring that concerns a player */
    int now[TM_MAX_PLAYERS], final[TM_MAX_PLAYERS];
} TmTally;

TmTally *tm_tally_new(const TmGame *game, const TmCast *cast);
void tm_tally_free(TmTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmTally, tm_tally_free)
