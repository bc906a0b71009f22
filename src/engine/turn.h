/* The steps that every turn has. For the engine only. */
#pragma once

#include "engine/state.h"

extern const TmTurnStep tm_turn_step_begin;
extern const TmTurnStep tm_turn_step_draw;

extern const TmTurnStep tm_turn_step_score;
extern const TmTurnStep tm_turn_step_pay;
extern const TmTurnStep tm_turn_step_end;
/* Those of the final scoring, in order; then the finished game. */
extern const TmTurnStep tm_turn_steps_final[4];
extern const TmTurnStep tm_turn_step_over;

/* Whether the tile in hand can be placed anywhere. */
gboolean tm_game_hand_fits(const TmGame *game);

/* The pile, for the steps that draw from it. Their first verb takes the tile. */
void tm_pile_offer(const TmGame *game, TmActionList *list);
guint tm_pile_weigh(const TmGame *game, const TmAction *outcome);
TmTileKind tm_pile_pick(const TmGame *game, TmRandom *random);
void tm_pile_take(TmGame *game, TmTileKind kind);
/* Gives the active player this turn's tile, tells the listener under this rule, and ends the step. */
void tm_game_hold_tile(TmGame *game, TmTileKind kind, const char *rule);

/* A tile of several cells, in hand: its placements, whether it has any, whether one is allowed, and laying
 * all but its first part. */
void tm_parts_offer(const TmGame *game, TmActionList *list);
gboolean tm_parts_fit(const TmGame *game);
gboolean tm_parts_check(const TmGame *game, TmCell cell, TmRotation rotation, TmVerdict *verdict);
void tm_parts_lay_rest(TmGame *game, TmLaidTile first);
/* The same check for one cell. */
gboolean tm_game_check_cell(const TmGame *game, TmCell cell, TmRotation rotation, TmVerdict *verdict);
