/* What bots and searches need beyond playing: branching off, telling positions apart, and weighing them. */
#pragma once

#include "engine/game.h"

/* A copy that stops at every decision, even if the original is hurried. */
TmGame *tm_game_branch(const TmGame *game);

/* The bytes that its state takes, which is about what a copy costs. */
gsize tm_game_size(const TmGame *game);

/* TM_NO_TILE unless a tile is waiting to be placed. */
TmTileKind tm_game_hand(const TmGame *game);
void tm_game_scores(const TmGame *game, int scores[TM_MAX_PLAYERS]);

/* Whether cards or tiles are hidden from this player. The tiles of a fixed pile are known to all. */
gboolean tm_game_has_secrets(const TmGame *game, TmPlayer seat);
/* Deals those anew. */
void tm_game_deal_secrets(TmGame *game, TmPlayer seat, TmRandom *random);

/* Passes over the steps of this turn, for as long as they may be declined. */
void tm_game_idle(TmGame *game);

/* How finely the rules tell positions apart, for the rest of this game. */
TmSight tm_game_sight(const TmGame *game);
/* How many turns at most follow this one, if the game ends with the turn that leaves `horizon` tiles in the
 * pile. */
guint tm_game_turns_after(const TmGame *game, guint horizon);
/* tm_game_legal() without the free actions that can as well wait, or that end like others. */
void tm_game_legal_distinct(const TmGame *game, TmSearchPlace place, TmActionList *list);
/* See TmHooks.offer_distinct. Not for TM_SEES_ALL. */
guint64 tm_game_hash_hopes(const TmGame *game);

/* The player's score, less the best of the others'. */
static inline int tm_scores_lead(const int *scores, guint n_players, TmPlayer player)
{
    int rival = n_players > 1 ? G_MININT : 0;
    for (guint other = 0; other < n_players; other++)
        if (other != player)
            rival = MAX(rival, scores[other]);
    return scores[player] - rival;
}

/* After how many quarter turns the tile is the same to the rules: 1, 2 or 4. */
guint tm_tile_period(const TmTile *tile);
/* Drops the placements of a tile with that period that only repeat a smaller rotation. */
void tm_action_list_drop_rotations(TmActionList *list, guint period);
