/* The small values that the whole engine passes around. */
#pragma once

#include "tiles/tileset.h"

#define TM_MAX_PLAYERS 6
#define TM_MAX_FIGURE_TYPES 32
#define TM_MAX_BOARD_TILES 50000

typedef struct TmGame TmGame;
typedef struct TmRuleset TmRuleset;
typedef struct TmModule TmModule;
typedef struct TmComponent TmComponent;
typedef struct TmVerb TmVerb;
typedef struct TmVerdict TmVerdict;
typedef struct TmTurnStep TmTurnStep;

/* A seat in the order of play, from 0. */
typedef guint8 TmPlayer;
#define TM_NO_PLAYER 0xFF

/* An index into the ruleset's figure types. The ordinary follower comes first. */
typedef guint8 TmFigureKind;
#define TM_FOLLOWER 0
#define TM_NO_FIGURE 0xFF

/* An index into the ruleset's tile types. */
typedef guint32 TmTileKind;
#define TM_NO_TILE G_MAXUINT32

/* Off the board: the supply, or an attribute that was left out. */
#define TM_NOWHERE ((TmSpot){{G_MININT16, G_MININT16}, TM_NO_PART, TM_NO_PART})

static inline gboolean tm_spot_is_nowhere(TmSpot spot)
{
    return spot.cell.x == G_MININT16;
}

/* Figures have no identity beyond this: two alike on one segment are interchangeable. */
typedef struct {
    TmSpot spot;
    TmPlayer player;
    TmFigureKind kind;
} TmFigure;

static inline TmFigure tm_figure_at(TmSpot spot)
{
    return (TmFigure){spot, TM_NO_PLAYER, TM_NO_FIGURE};
}

/* All of it in one number. */
static inline guint64 tm_figure_key(TmFigure figure)
{
    return (guint64)tm_cell_key(figure.spot.cell) << 32 | (guint32)figure.spot.segment << 24 |
           (guint32)figure.spot.corner << 16 | (guint32)figure.player << 8 | figure.kind;
}

static inline gboolean tm_figure_equal(TmFigure a, TmFigure b)
{
    return tm_spot_equal(a.spot, b.spot) && a.player == b.player && a.kind == b.kind;
}
