/* What a game is played with: tile sets, rule modules, options and the number of players. */
#pragma once

#include "engine/option.h"

typedef struct {
    GPtrArray *sets;     /* Of TmTileSet, owned */
    GPtrArray *modules;  /* Of const TmModule, in the order that holds where they state none */
    GArray *options;     /* Of TmOptionValue; the last for an option wins */
    GPtrArray *left_out; /* The interned ids of declared rules that are switched off */
    GPtrArray *first;    /* Those of `sets` that are drawn first: see tm_setup_draw_first() */
    guint n_players;
} TmSetup;

/* Sets and modules are added with tm_rules_use(). */
TmSetup *tm_setup_new(guint n_players);
void tm_setup_free(TmSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmSetup, tm_setup_free)

/* A ruleset is a setup compiled for speed: immutable, reference-counted, and safe to share among threads. */
TmRuleset *tm_ruleset_new(const TmSetup *setup);
TmRuleset *tm_ruleset_ref(TmRuleset *rules);
void tm_ruleset_unref(TmRuleset *rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmRuleset, tm_ruleset_unref)

guint tm_ruleset_n_players(const TmRuleset *rules);
gboolean tm_ruleset_has_module(const TmRuleset *rules, const char *name);
/* The option's numbers, or the index of its keyword. */
const int *tm_ruleset_option(const TmRuleset *rules, const TmOption *option);

guint tm_ruleset_n_sets(const TmRuleset *rules);
const TmTileSet *tm_ruleset_set(const TmRuleset *rules, guint index);

guint tm_ruleset_n_tiles(const TmRuleset *rules);
const TmTile *tm_ruleset_tile(const TmRuleset *rules, TmTileKind kind);
/* How many are in the game, now that some may stand in for others. */
guint tm_ruleset_copies(const TmRuleset *rules, TmTileKind kind);
guint64 tm_ruleset_total_copies(const TmRuleset *rules);
/* By full name, "base/D". TM_NO_TILE if there is none. */
TmTileKind tm_ruleset_find_tile(const TmRuleset *rules, const char *name);
/* The one that lies at 0,0, or NULL. */
const TmTile *tm_ruleset_start_tile(const TmRuleset *rules);
/* Of TmLaidTile: that one at 0,0 and every other start piece in the game, part by part. */
GArray *tm_ruleset_start_tiles(const TmRuleset *rules);

guint tm_ruleset_n_figures(const TmRuleset *rules);
const char *tm_ruleset_figure_name(const TmRuleset *rules, TmFigureKind kind);
gboolean tm_ruleset_figure_is_follower(const TmRuleset *rules, TmFigureKind kind);
/* How many each player starts with. */
guint tm_ruleset_figure_count(const TmRuleset *rules, TmFigureKind kind);
/* TM_NO_FIGURE if no rule in use brings it. */
TmFigureKind tm_ruleset_find_figure(const TmRuleset *rules, const char *name);
