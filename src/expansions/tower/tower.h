/* What the Tower's files share. */
#pragma once

#include "engine/scoring.h"
#include "expansions/modules.h"

#define TM_MAX_TOWERS 64

typedef struct {
    TmSegmentId segment;
    guint32 floors;
} TmTower;

typedef struct {
    guint8 floors_held[TM_MAX_PLAYERS];
    guint8 prisoners[TM_MAX_PLAYERS][TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES]; /* By captor, owner and kind */
    bool has_paid_ransom;                                                  /* In this turn */
    guint8 raised;         /* In this turn: the tower, from 1, that may capture */
    guint8 creditor;       /* The player, from 1, whose follower has just been captured */
    TmFigureKind captured; /* That follower */
    guint8 n_towers;
    TmTower towers[TM_MAX_TOWERS]; /* Those with a floor */
} TmTowers;

static inline TmTowers *tm_towers_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_tower);
}

extern const TmVerb tm_verb_capture;
extern const TmVerb tm_verb_exchange;
extern const TmVerb tm_verb_ransom;
extern const TmTurnStep tm_turn_step_capture;
extern const TmTurnStep tm_turn_step_exchange;

gboolean tm_prisoners_can_ransom(const TmGame *game);
void tm_prisoners_load(TmGame *game, const TmPosition *position, TmVerdict *problems);
