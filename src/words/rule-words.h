/* The rules that a set declares, in whole sentences, translated: for the rule card, the forms and a rule
 * sheet. */
#pragma once

#include "tiles/tileset.h"

char *tm_declared_terrain_describe(const TmTileSet *set, const TmDeclaredTerrain *terrain);
char *tm_declared_option_describe(const TmDeclaredOption *option);
char *tm_declared_figure_describe(const TmTileSet *set, const TmDeclaredFigure *figure);
char *tm_declared_value_describe(const TmTileSet *set, const TmDeclaredValue *value);
char *tm_declared_trigger_describe(const TmTileSet *set, const TmDeclaredTrigger *trigger);
/* A clause, for a branch's button: "gain 2 points". */
char *tm_effects_describe(const TmTileSet *set, const GPtrArray *effects);

typedef struct {
    const char *id;    /* Interned: "wells.well", or "score.forest" for a terrain */
    const char *title; /* Interned */
    char *text;        /* All of its parts */
} TmRuleWords;

/* Of TmRuleWords: the set's terrains, figures, values and triggers, with those of one id as one rule. */
GArray *tm_tile_set_describe_rules(const TmTileSet *set);
