/* Decisions that interrupt a turn, and chance. For the engine and the rules only.
 *
 * A hook, a step or an action may ask for a step of the stage TM_STAGE_ON_DEMAND that its module lists. What
 * is asked runs before the game goes on, in the order asked. A step that asks and then still `waits` is
 * resumed afterwards. One with no `waits` stays until an action finishes it. */
#pragma once

#include "engine/state.h"

/* The asker may fill in the figures and values. NULL if too many are pending, which the listener is told. */
TmPending *tm_game_ask(TmGame *game, const TmTurnStep *step, TmPlayer decider);

/* The one that is being answered, or NULL. */
static inline TmPending *tm_game_pending(const TmGame *game)
{
    return game->state->n_pending ? &game->pending[game->state->n_pending - 1] : NULL;
}

/* Likewise, if it is this step. */
static inline TmPending *tm_game_pending_at(const TmGame *game, const TmTurnStep *step)
{
    return tm_game_current_step(game) == step ? tm_game_pending(game) : NULL;
}

/* Takes up the topmost. Returns whether the game stops for it. */
gboolean tm_game_run_pending(TmGame *game);

/* These ask chance. Afterwards the component's number for the table is the face, or the tile's kind, plus 1;
 * or 0 if none was left. With TM_NO_PLAYER a card lies face up, and a tile is set aside. */
void tm_game_roll(TmGame *game, const TmComponent *die);
/* A card that is a token goes on this tile, segment or figure, if it lies on the board. */
void tm_game_deal_card(TmGame *game, const TmComponent *deck, TmPlayer holder, TmFigure place);
void tm_game_deal_tile(TmGame *game, const TmComponent *hand, TmPlayer holder);

/* Whether the active player holds a tile that they must play. */
gboolean tm_game_must_play_held_tile(const TmGame *game);
