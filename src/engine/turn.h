/* The steps that every turn has. For the engine only. */
#pragma once

#include "engine/state.h"

extern const TmTurnStep tm_turn_step_begin;
extern const TmTurnStep tm_turn_step_draw;

extern const TmTurnStep tm_turn_step_score;
extern const TmTurnStep tm_turn_step_pay;
extern const TmTurnStep tm_turn_step_end;
extern const TmTurnStep tm_turn_step_over;

/* Whether the game stops at a gap, where only free actions give a choice. */
static inline gboolean tm_game_stops_at_gap(const TmGame *game)
{
    if (!game->hurried)
        return TRUE;
    TM_FOREACH_HOOK (row, game->rules, keeps_gap_open)
        if (row->keeps_gap_open(game))
            return TRUE;
    return FALSE;
}

/* Whether the tile in hand can be placed anywhere. */
gboolean tm_game_hand_fits(const TmGame *game);

void tm_game_score_end(TmGame *game);
