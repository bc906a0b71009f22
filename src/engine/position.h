/* The state between two turns, as plain lists. It may break the rules. */
#pragma once

#include "engine/component.h"

/* An attribute of a player, or with TM_NO_PLAYER of the position: the `setting` of a component. */
typedef struct {
    const TmOption *option;
    TmPlayer player;
    int value;
} TmSetting;

typedef enum {
    TM_PILE_UNUSED, /* Every tile that is not on the board, in random order */
    TM_PILE_RANDOM, /* Those listed, in random order */
    TM_PILE_FIXED,  /* Those listed, first to last */
} TmPileKind;

typedef struct {
    GArray *tiles;    /* Of TmLaidTile, from the ruleset's sets */
    GArray *figures;  /* Of TmFigure */
    GArray *tokens;   /* Of TmToken, on the board */
    GArray *held;     /* Of TmToken, off the board */
    GArray *settings; /* Of TmSetting */
    int scores[TM_MAX_PLAYERS];
    guint8 lost[TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES];
    TmPlayer turn;
    gboolean is_start; /* The rules have yet to set the game up */
    TmPileKind pile_kind;
    GArray *pile;        /* Of TmTileKind */
    gboolean may_choose; /* Any tile of a fixed pile may be drawn, without a warning */
} TmPosition;

/* An empty board. */
TmPosition *tm_position_new(void);
/* The start tile, with all its parts, at 0,0, if there is one. */
TmPosition *tm_position_new_start(const TmRuleset *rules);
void tm_position_free(TmPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmPosition, tm_position_free)

/* The setting's value, or its default. */
int tm_position_setting(const TmPosition *position, const TmOption *option, TmPlayer player);
/* Adds a setting, unless the value is the default. */
void tm_position_add_setting(TmPosition *position, const TmOption *option, TmPlayer player, int value);
