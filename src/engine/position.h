/* The state between two turns, as plain lists. It may break the rules. */
#pragma once

#include "engine/option.h"

/* A kind of token that lies on a tile. */
typedef struct TmTokenType TmTokenType;
struct TmTokenType {
    const char *name;    /* The XML element: "flea", "outbreak" */
    gboolean numbered;   /* Whether it has a `number` */
    const char *spent;   /* The yes-or-no attribute for being used up ("eradicated"), or NULL */
    gboolean on_segment; /* Whether it lies on one segment, so that `at` is a spot */
    TmSideSet bridges;   /* The sides that it joins with a road, which becomes one more segment of its tile */
    const TmTokenType *turned; /* What it is after a quarter turn, if not itself */
};

typedef struct {
    const TmTokenType *type;
    TmCell cell;
    int number;
    gboolean spent;
    const char *look; /* Filled in by the game: "flea", "flea-latent", "outbreak", "outbreak-eradicated" */
    guint8 segment;   /* Only if its type lies on one */
} TmToken;

/* An attribute of a player, such as `abbeys`, or with TM_NO_PLAYER of the position, such as `porxada`. */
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
    GArray *tokens;   /* Of TmToken */
    GArray *settings; /* Of TmSetting */
    int scores[TM_MAX_PLAYERS];
    guint8 lost[TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES];
    guint8 prisoners[TM_MAX_PLAYERS][TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES]; /* By captor, owner and kind */
    TmPlayer turn;
    TmPileKind pile_kind;
    GArray *pile; /* Of TmTileKind */
} TmPosition;

/* An empty board. */
TmPosition *tm_position_new(void);
/* The start tile at 0,0, if there is one. */
TmPosition *tm_position_new_start(const TmRuleset *rules);
void tm_position_free(TmPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmPosition, tm_position_free)

/* The setting's value, or its default. */
int tm_position_setting(const TmPosition *position, const TmOption *option, TmPlayer player);
/* Adds a setting, unless the value is the default. */
void tm_position_add_setting(TmPosition *position, const TmOption *option, TmPlayer player, int value);
