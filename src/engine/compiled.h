/* The inside of a ruleset: tables that let the game run without searching. For the engine and the rules only.
 */
#pragma once

#include "engine/module.h"

#include <stdbool.h>

#define TM_MAX_TERRAINS 32
#define TM_N_HOOKS (sizeof(TmHooks) / sizeof(void (*)(void)))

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
    guint16 extras; /* Tokens, and figures that are no followers */
    guint16 followers;
    guint32 size;
    gint32 open; /* Edges; for a building, empty cells in its area. A field's never reaches 0 */
} TmBoardSegment;

/* A type of tile in one rotation. Directions are as it lies. */
typedef struct {
    const TmTile *tile;
    TmRotation rotation;
    guint8 n_segments;
    guint8 n_slots;         /* With the spare, which has the terrain TM_WALL until it is used */
    bool has_rare_symbols;  /* Any but those that its terrains count */
    guint8 building;        /* The first, or TM_NO_PART */
    TmSegmentSet buildings; /* Those whose area is the eight cells around */
    TmSideSet walls;        /* Sides that fit anything */
    TmSideSet field_sides;  /* Sides where fields meet the rim */
    TmSegmentSet closable;  /* Segments that are completed by their edges */
    TmSegmentSet claimable; /* Segments that some figure may claim */
    TmTerrainKind edges[TM_N_SIDES];
    guint8 side_segments[TM_N_SIDES];
    guint8 fields[TM_N_HALF_EDGES];
    guint8 corner_fields[TM_N_CORNERS]; /* Those that run unbroken across a corner */
    guint8 misfit_rows[TM_N_SIDES];     /* See TmGame.fits */
    guint32 bridged[2],
        plain; /* Its forms with a bridge from the north, from the east, and with none; or 0 */
    const TmBoardSegment *segments; /* Each as a feature of its own, ready to be copied to the board */
} TmLayout;

typedef struct {
    const TmModule *module;
    gpointer data;
    guint index;
} TmModuleUse;

typedef struct {
    const TmComponent *component;
    guint16 slot;       /* Its place among the ruleset's components */
    guint8 player_mask; /* 0 if only the table has a number */
    guint first_value;  /* The table's number; each player's follows */
    guint count;        /* As tm_ruleset_component_count() gives it */
    int min, max;
} TmComponentUse;

typedef struct TmHook TmHook;
struct TmHook {
    const TmHooks *calls;
    gconstpointer data;
    TmHook *next;
};

typedef struct {
    gconstpointer key;
    gpointer value;
} TmIndexEntry;

struct TmRuleset {
    guint n_players;
    GPtrArray *sets;
    GArray *options;
    GPtrArray *left_out, *first;
    gboolean overflows; /* There is no room for all terrains or figures, or no order for the modules */

    GPtrArray *tiles; /* Those of the sets, then their forms with bridges */
    guint n_set_tiles;
    guint *copies;                /* Of each of those. A module's `prepare` may take them away */
    gboolean keeps_spare_segment; /* On each tile of the sets, for a bridge */
    GHashTable *tiles_by_name;
    TmLayout *layouts; /* 0 is no tile; then see tm_layout_index() */
    TmBoardSegment *layout_segments;
    guint most_segments, most_parts;

    TmTerrainRules terrains[TM_MAX_TERRAINS];
    guint n_terrains;
    guint32
        clashes[TM_MAX_TERRAINS]; /* For each terrain, a bit for each edge in play that may not touch it */
    guint fit_stride;
    TmAction placements[TM_N_ROTATIONS]; /* All but their cells */
    guint32 wide_terrains;               /* A bit for each building with an area of its own */

    const TmFigureType *figures[TM_MAX_FIGURE_TYPES];
    guint8 figure_counts[TM_MAX_FIGURE_TYPES];
    guint32 figure_terrains[TM_MAX_FIGURE_TYPES]; /* A bit for each terrain that it may stand on */
    guint n_figures;

    /* In the order of their stages. `n_steps` is the finished game, and those on demand follow it. */
    const TmTurnStep **steps;
    guint first_step[TM_N_STAGES];
    guint n_steps, n_all_steps;
    GPtrArray *free_verbs; /* NULL-terminated */

    TmModuleUse *modules;
    guint n_modules;
    TmHook *hooks[TM_N_HOOKS];

    GPtrArray *components;     /* NULL-terminated, by slot */
    GPtrArray *component_uses; /* By slot */
    /* Numbers at the start. Those that last a tile come first, then those that last a turn. */
    gint32 *initial_values;
    guint n_values, n_tile_values, n_turn_values;
    gboolean has_passing; /* Components that last only a turn or a tile, or turns that are lost */
    gboolean has_links, has_free_verbs, has_shared_sides;

    /* Open-addressed: from a module or component to its use, from a step to its place in `steps`. */
    TmIndexEntry *index;
    guint index_mask, index_count;
};

#define TM_FIRST_HOOK(rules, name) ((rules)->hooks[offsetof(TmHooks, name) / sizeof(void (*)(void))])
/* Runs the loop body with `row->calls->name` as each module's hook of that name, to be given `row->data`. */
#define TM_FOREACH_HOOK(row, rules, name) \
    for (const TmHook *row = TM_FIRST_HOOK(rules, name); (row); (row) = (row)->next)

/* Whether the final scoring is more than the unfinished features. */
static inline gboolean tm_ruleset_has_final_rules(const TmRuleset *rules)
{
    for (const TmComponent *const *component = tm_ruleset_components(rules); *component; component++)
        if ((*component)->kind == TM_COMPONENT_TRACK)
            return TRUE;
    /* The base game has as many steps there as there are stages. */
    return TM_FIRST_HOOK(rules, before_final_scoring) || TM_FIRST_HOOK(rules, after_final_scoring) ||
           rules->first_step[TM_STAGE_OVER] - rules->first_step[TM_STAGE_BEFORE_FINAL] >
               TM_STAGE_OVER - TM_STAGE_BEFORE_FINAL;
}

/* Where the key is in the index, or would go. */
static inline TmIndexEntry *tm_ruleset_entry(const TmRuleset *rules, gconstpointer key)
{
    guint index = (guint)((guintptr)key >> 5) & rules->index_mask;
    while (G_UNLIKELY(rules->index[index].key != key) && rules->index[index].key)
        index = (index + 1) & rules->index_mask;
    return &rules->index[index];
}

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
    return tm_ruleset_entry(rules, module)->value;
}

static inline const TmComponentUse *tm_ruleset_component(const TmRuleset *rules, const TmComponent *component)
{
    return tm_ruleset_entry(rules, component)->value;
}

/* Two sets that declare one name and shape mean one terrain. */
static inline gboolean tm_terrain_equal(const TmTerrain *a, const TmTerrain *b)
{
    return a == b || (a->shape == b->shape && g_str_equal(a->name, b->name));
}

/* For a module's `prepare`. A terrain that is new to the ruleset cannot be claimed. */
TmTerrainKind tm_ruleset_add_terrain(TmRuleset *rules, const TmTerrain *terrain);
void tm_ruleset_add_figure(TmRuleset *rules, const TmFigureType *type, int count);
void tm_ruleset_add_component(TmRuleset *rules, const TmComponent *component);

/* Whether a declared rule, given by its interned id, is switched off. */
static inline gboolean tm_ruleset_leaves_out(const TmRuleset *rules, const char *rule)
{
    return g_ptr_array_find(rules->left_out, rule, NULL);
}

/* The parts of tm_ruleset_new() that other files do. */
void tm_ruleset_index(TmRuleset *rules, gconstpointer key, gpointer value);
void tm_ruleset_add_modules(TmRuleset *rules, const GPtrArray *modules);
void tm_ruleset_lay_out_values(TmRuleset *rules);
void tm_ruleset_add_core_terrains(TmRuleset *rules);
void tm_ruleset_add_tile_terrains(TmRuleset *rules);
void tm_ruleset_compile_tiles(TmRuleset *rules);
