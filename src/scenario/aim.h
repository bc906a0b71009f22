/* An action in the making: a choice, the source once it is picked, and the place now in sight. */
#pragma once

#include "scenario/decision.h"
#include "scenario/hit.h"

typedef struct {
    const TmGame *game;
    const TmDecisionChoice *choice;   /* NULL while nothing is picked on the board */
    TmFigure source, place;           /* Their spots are TM_NOWHERE until they are set */
    guint turns;                      /* The rotation wanted, or which of several figures on one spot */
    gboolean forced;                  /* The tile keeps that rotation even where another would fit */
    const char *source_token, *token; /* For a mark: the look of the token that is meant at each, or NULL */
} TmAim;

/* A source that is the only one is picked already, unless the player should first think about it. */
TmAim tm_aim_start(const TmGame *game, const TmDecisionChoice *choice);

static inline gboolean tm_aim_has_place(const TmAim *aim)
{
    return aim->choice && !tm_spot_is_nowhere(aim->place.spot);
}

/* Whether the place to pick is the source; and whether it completes the action. */
gboolean tm_aim_wants_source(const TmAim *aim);
gboolean tm_aim_is_last(const TmAim *aim);
/* Of TmFigure: the legal places, in reading order. */
GArray *tm_aim_legal_places(const TmAim *aim);
TmAction tm_aim_action(const TmAim *aim);

/* `hit` may be NULL. */
void tm_aim_point_at(TmAim *aim, const TmBoardHit *hit);
/* Takes what lies there as the source, if it is a piece that may move or the tail of an arrow. */
gboolean tm_aim_grab(TmAim *aim, const TmBoardHit *hit);
/* To the next or previous legal place; where there are none, through the parts of the tile in sight. */
void tm_aim_cycle(TmAim *aim, int direction);
void tm_aim_move_to_cell(TmAim *aim, TmCell cell);
/* To the next rotation that fits, or with `freely` to the very next. */
void tm_aim_turn(TmAim *aim, gboolean freely);
