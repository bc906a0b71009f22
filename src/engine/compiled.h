/* The inside of a ruleset: tables that let the game run without searching. For the engine and the rules only.
 */
#pragma once

#include "engine/module.h"

#include <stdbool.h>

#define TM_MAX_MODULES 32
#define TM_MAX_STEPS 48
#define TM_MAX_TERRAINS 32
#define TM_MAX_FREE_VERBS 8

/* An index into the ruleset's terrains. The first rows are always these. */
typedef guint8 TmTerrainKind;
enum {
    TM_FIELD,
    TM_ROAD,
    TM_CITY,
    TM_MONASTERY,
    TM_WALL,
};

/* A segment on the board. */
typedef struct {
    TmSegmentId feature; /* The segment that stands for its feature */
    TmSegmentId next;    /* A feature's segments form a ring */
    TmSiteId site;
    guint32 layout;
    TmSegmentSet borders; /* As in its tile, kept here for speed */
    guint8 index;         /* Among its tile's segments */
    TmTerrainKind terrain;

    /* These count for the whole feature, and hold only in the segment that stands for it. */
    guint16 marks; /* Bits for modules, joined by OR */
    guint16 followers;
    guint32 size;
    gint32 open; /* Edges; for a building, empty cells around it. A field's never reaches 0 */
} TmBoardSegment;

/* A type of tile in one rotation. Directions are as it lies. */
typedef struct {
    const TmTile *tile;
    TmRotation rotation;
    guint8 n_segments;
    guint8 n_slots;         /* With the spare, which has the terrain TM_WALL until it is used */
    bool has_rare_symbols;  /* Any but those that its terrains count */
    guint8 building;        /* Its segment, or TM_NO_PART */
    TmSideSet walls;        /* Sides that fit anything */
    TmSideSet field_sides;  /* Sides where fields meet the rim */
    TmSegmentSet closable;  /* Segments that are completed by their edges */
    TmSegmentSet claimable; /* Segments that some figure may claim */
    TmTerrainKind edges[TM_N_SIDES];
    guint8 side_segments[TM_N_SIDES];
    guint8 fields[TM_N_HALF_EDGES];
    guint8 corner_fields[TM_N_CORNERS]; /* Those that run unbroken across a corner */
    guint8 misfit_rows[TM_N_SIDES];     /* See TmGame.fits */
    const TmBoardSegment *segments;     /* Each as a feature of its own, ready to be copied to the board */
} TmLayout;

typedef struct {
    const TmModule *module;
    gsize slice_offset;
    guint first_mark;
    gpointer data;
} TmModuleUse;

struct TmRuleset {
    guint n_players;
    GPtrArray *sets;
    GArray *options;
    GPtrArray *left_out;
    gboolean overflows; /* The sets bring more terrains or figures than there is room for */

    GPtrArray *tiles; /* Those of the sets, then the forms that modules give them in play */
    guint n_set_tiles;
    gboolean keeps_spare_segment; /* On each tile of the sets, for tm_board_add_path() */
    GHashTable *tiles_by_name;
    TmLayout *layouts; /* 0 is no tile; then see tm_layout_index() */
    TmBoardSegment *layout_segments;
    guint most_segments;

    TmTerrainRules terrains[TM_MAX_TERRAINS];
    guint n_terrains;
    guint32
        clashes[TM_MAX_TERRAINS]; /* For each terrain, a bit for each edge in play that may not touch it */
    guint fit_stride;

    const TmFigureType *figures[TM_MAX_FIGURE_TYPES];
    guint8 figure_counts[TM_MAX_FIGURE_TYPES];
    guint32 figure_terrains[TM_MAX_FIGURE_TYPES]; /* A bit for each terrain that it may stand on */
    guint n_figures;

    /* The steps of a turn run in a ring. One more, after them, is the finished game. */
    const TmTurnStep *steps[TM_MAX_STEPS + 1];
    guint8 next_step[TM_MAX_STEPS + 1];
    guint8 first_step[TM_N_STAGES];
    guint n_steps;
    const TmVerb *free_verbs[TM_MAX_FREE_VERBS + 1];

    TmModuleUse modules[TM_MAX_MODULES];
    guint n_modules;
    gsize slices_size;
    /* Packed by column: row N holds the Nth module's hook among those that fill it. */
    TmHooks hooks[TM_MAX_MODULES + 1];
};

/* Runs the loop body with `row->name` as each module's hook of that name. */
#define TM_FOREACH_HOOK(row, rules, name) for (const TmHooks *row = (rules)->hooks; (row)->name; (row)++)

static inline guint32 tm_layout_index(TmTileKind kind, TmRotation rotation)
{
    return 1 + kind * TM_N_ROTATIONS + rotation;
}

static inline TmTileKind tm_layout_kind(guint32 layout)
{
    return (layout - 1) / TM_N_ROTATIONS;
}

/* NULL if the module is not in use. */
static inline const TmModuleUse *tm_ruleset_use(const TmRuleset *rules, const TmModule *module)
{
    for (const TmModuleUse *use = rules->modules; use < rules->modules + rules->n_modules; use++)
        if (use->module == module)
            return use;
    return NULL;
}

/* The lowest of the module's bits in a site's or a feature's marks. */
static inline guint tm_ruleset_mark(const TmRuleset *rules, const TmModule *module)
{
    return TM_BIT(tm_ruleset_use(rules, module)->first_mark);
}

/* Two sets that declare one name and shape mean one terrain. */
static inline gboolean tm_terrain_equal(const TmTerrain *a, const TmTerrain *b)
{
    return a == b || (a->shape == b->shape && g_str_equal(a->name, b->name));
}

/* For a module's `prepare`. A terrain that is new to the ruleset cannot be claimed. */
TmTerrainKind tm_ruleset_add_terrain(TmRuleset *rules, const TmTerrain *terrain);
void tm_ruleset_add_figure(TmRuleset *rules, const TmFigureType *type, int count);

/* Whether a declared rule, given by its interned id, is switched off. */
static inline gboolean tm_ruleset_leaves_out(const TmRuleset *rules, const char *rule)
{
    return g_ptr_array_find(rules->left_out, rule, NULL);
}

/* The parts of tm_ruleset_new() that other files do. */
void tm_ruleset_add_core_terrains(TmRuleset *rules);
void tm_ruleset_add_tile_terrains(TmRuleset *rules);
void tm_ruleset_compile_tiles(TmRuleset *rules);
