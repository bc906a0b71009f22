/* How many of the tiles that are left would fill an empty cell, and the exact chance of drawing one. */
#pragma once

#include "engine/state.h"

/* Where a feature meets a cell: a path or an area at a side, 0 to 3; a field at a half-edge, from 4. */
#define TM_N_PORTS (TM_N_SIDES + TM_N_HALF_EDGES)

/* The edges that face an empty cell: for each side a byte, which is 0 or else the terrain plus 1. */
typedef guint32 TmRim;

static inline TmRim tm_rim_edge(TmSide side, TmTerrainKind terrain)
{
    return (TmRim)(terrain + 1) << 8 * side;
}

/* Tiles in the pile. */
typedef struct {
    guint fit;
    guint end;  /* Those that lead the ports on to no other empty cell */
    guint join; /* Those that make one feature of the ports */
} TmFillerCount;

/* With this many tiles to hope for, one is as good as sure to come. */
#define TM_MANY_FILLERS 40

/* Each pair is for a player with the usual number of draws to come, and for one with a draw more. */
typedef struct {
    float drawn[2]; /* The chance that the player draws one of the tiles */
    float early;    /* The share of the rest of the game that then remains, on average */
} TmFillChance;

typedef struct TmFillerTable TmFillerTable;

typedef struct {
    guint pile_size;
    guint draws; /* The usual number */
    TmFillChance chances[TM_MANY_FILLERS + 1];
    TmFillerTable *table;
} TmFillers;

/* For this game and its copies. */
TmFillers *tm_fillers_new(const TmGame *game);
void tm_fillers_free(TmFillers *fillers);
/* Takes stock of the pile, but never of its order. */
void tm_fillers_update(TmFillers *fillers, const TmGame *game);
/* `ports` has a bit for each. */
TmFillerCount tm_fillers_count(TmFillers *fillers, TmRim rim, guint ports);

static inline const TmFillChance *tm_fillers_chance(const TmFillers *fillers, guint tiles)
{
    return &fillers->chances[MIN(tiles, TM_MANY_FILLERS)];
}
