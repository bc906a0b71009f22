/* A step in which a player names one follower to leave the board: for the princess, a tower or an escape. */
#pragma once

#include "engine/pieces.h"

typedef struct {
    const char *rule; /* Of the event, and of the refusal of any other figure */
    gboolean (*reaches)(const TmGame *game, const TmPiece *piece);
} TmRemoval;

#define TM_REMOVAL_PARAM                                       \
    {                                                          \
        "figure", TM_PARAM_FIGURE, TM_SLOT_SOURCE, FALSE, NULL \
    }

gboolean tm_removal_is_possible(const TmRemoval *removal, const TmGame *game);
void tm_removal_offer(const TmRemoval *removal, const TmGame *game, const TmVerb *verb, TmActionList *list);
void tm_removal_check(const TmRemoval *removal, const TmGame *game, const TmAction *action,
                      TmVerdict *verdict);

/* Sends the follower home and finishes the step. Returns the event, for the caller to add to and emit. */
TmEvent *tm_removal_begin(const TmRemoval *removal, TmGame *game, const TmAction *action);

static inline void tm_removal_apply(const TmRemoval *removal, TmGame *game, const TmAction *action)
{
    tm_game_emit(game, tm_removal_begin(removal, game, action));
}
