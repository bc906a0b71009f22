/* How an expansion joins the game: a table of what it adds, and of hooks into the core. */
#pragma once

#include "engine/game.h"

/* Indexes into the game's arrays. 0 is none. A feature is known by one of its segments. */
typedef guint32 TmSiteId;
typedef guint32 TmSegmentId;
typedef struct TmPiece TmPiece;

/* What a terrain pays for each thing that it counts. */
typedef struct {
    int tile, symbol, neighbor, city;
} TmRates;

typedef struct {
    const TmTerrain *terrain;
    const char *score_rule;
    const char *closed_rule;     /* Why nobody may claim it, or NULL if they may */
    const char *const *claimers; /* The figure types that may claim it, or NULL for any */
    const char *symbol;          /* The one that it counts */
    TmRates completed, unfinished;
    /* The other cells that complete a building, from its own at rotation 0. NULL for the eight around it. */
    const TmCell *area;
    guint n_area;
    gboolean is_reserved; /* Though closed, it takes the followers that a rule or a position puts there */
} TmTerrainRules;

typedef struct {
    const char *name;
    TmOption count;
    gboolean follower;
    int strength;
    const char *strength_symbol; /* If set, it has `strength` for each of these on its feature */
    const char *strength_rule;   /* Named when nobody wins because its strength is 0 */
    const char *const *terrains; /* Where it may stand, or NULL for anywhere */
    const TmTerrain *never_on;
    const char *terrain_rule; /* Broken on other terrain */
    const char *terrain_what; /* May be NULL */
    gboolean lingers;         /* After its feature is scored it waits there, for a step of its module */
    gboolean permanent;       /* Nothing removes it */
    gboolean aloof;           /* It stays when its feature is scored */
    gboolean on_corner;
    gboolean is_second; /* It may also be deployed after the turn's action */

    /* A figure that is no follower has its own rules for where it goes. The spot is on a tile. */
    void (*offer)(const TmGame *game, TmFigure figure, TmActionList *list);
    void (*check)(const TmGame *game, TmFigure figure, gboolean deploying, TmVerdict *verdict);
    gconstpointer data;
} TmFigureType;

static inline gboolean tm_figure_type_suits(const TmFigureType *type, const TmTerrain *terrain)
{
    if (terrain->like && type->never_on && g_str_equal(terrain->like, type->never_on->name))
        return FALSE;
    return terrain != type->never_on && (!type->terrains || g_strv_contains(type->terrains, terrain->name) ||
                                         (terrain->like && g_strv_contains(type->terrains, terrain->like)));
}

#define TM_FIGURE_COUNT(option_name, usual)                                     \
    {                                                                           \
        .name = (option_name), .n_numbers = 1, .max = 99, .defaults = { usual } \
    }

/* The parts of a turn, and then of the final scoring. Within one, steps run in the order of their modules. */
typedef enum {
    TM_STAGE_BEGIN,
    TM_STAGE_BEFORE_DRAW,
    TM_STAGE_DRAW,
    TM_STAGE_PLACE,
    TM_STAGE_TILE_EFFECTS,
    TM_STAGE_DEPLOY,
    TM_STAGE_AFTER_DEPLOY,
    TM_STAGE_BEFORE_SCORE,
    TM_STAGE_SCORE,
    TM_STAGE_BEFORE_PAY,
    TM_STAGE_PAY,
    TM_STAGE_SCORE_FIELDS,
    TM_STAGE_RETURN,
    TM_STAGE_MOVE_ON,
    TM_STAGE_AFTER_SCORING,
    TM_STAGE_BEFORE_END,
    TM_STAGE_END,
    TM_STAGE_BEFORE_FINAL,
    TM_STAGE_FINAL,
    TM_STAGE_AFTER_FINAL,
    TM_STAGE_OVER,
    TM_STAGE_ON_DEMAND, /* No part of the turn: see engine/pending.h */
    TM_N_STAGES
} TmTurnStage;

#define TM_MAX_STEP_VERBS 3

struct TmTurnStep {
    const char *name;
    TmTurnStage stage;
    const TmVerb *verbs[TM_MAX_STEP_VERBS]; /* Those that answer it */
    gboolean gap;                           /* Free actions may come before its answer */
    gboolean in_rounds;                     /* Players answer it one after another */
    gboolean (*takes)(const TmVerb *verb);  /* If set, says which others answer it */

    /* Does what needs no decision, and says whether one is left; if so it is asked again after each action,
     * until an action calls tm_game_finish_step(). The active player decides, unless it names another.
     * NULL always waits. */
    gboolean (*waits)(TmGame *game);
    void (*offer)(const TmGame *game, TmActionList *list);
    /* Gives the answer that declines it. NULL, or FALSE, if it cannot be declined. */
    gboolean (*decline)(const TmGame *game, TmAction *action);
    /* What a pass does, if not finishing the step. */
    void (*passed)(TmGame *game);
    /* Its only answer, unless `has_choice` is set and says otherwise. A hurried game applies it by itself. */
    const TmVerb *formality;
    gboolean (*has_choice)(const TmGame *game);
    /* Set if chance answers it: how likely an outcome is. */
    guint (*weigh)(const TmGame *game, const TmAction *outcome);
    gconstpointer data;
};

/* The steps that a module's verbs may join. */
extern const TmTurnStep tm_turn_step_place;
extern const TmTurnStep tm_turn_step_deploy;

typedef enum {
    TM_ARRIVAL_DEPLOY, /* From the supply */
    TM_ARRIVAL_PUT,    /* A declared effect brings it from the supply, whoever is there */
    TM_ARRIVAL_CARRY,  /* Likewise, from elsewhere */
    TM_ARRIVAL_CLAIM,  /* From elsewhere, to take a feature that nobody holds */
    TM_ARRIVAL_SHIFT,  /* From elsewhere, to a feature that may be held */
    TM_ARRIVAL_SETUP,  /* It is there in a position */
} TmArrivalKind;

/* A follower coming to a segment. */
typedef struct {
    TmArrivalKind how;
    TmSegmentId segment;
    TmPlayer player;
    TmFigureKind kind;
} TmArrival;

static inline gboolean tm_arrival_is_by_effect(const TmArrival *arrival)
{
    return arrival->how == TM_ARRIVAL_PUT || arrival->how == TM_ARRIVAL_CARRY;
}

typedef struct {
    TmSegmentId feature;
    const char *rule; /* NULL for the terrain's own */
    gboolean completed;
    gboolean final;
    const TmRates *rates; /* NULL for the terrain's own */
    TmPlayer player;      /* Whose sum is wanted, or TM_NO_PLAYER */
    TmEvent *event;       /* Where a hook may note what it counted, or NULL */
} TmScoring;

/* Each hook gets its module's `data`. One named `allows_…` serves both the checker and the generator of
 * actions: it returns FALSE to forbid, and says why in the verdict, which may be NULL. */
typedef struct {
    /* Once, before the first turn of a game that begins from the start tile. */
    void (*set_up)(TmGame *game, gconstpointer data);
    /* Works out its cache, which has been zeroed, and its derived tokens: when a position is loaded, and
     * after a manual step. Reports tokens that cannot lie as they do. */
    void (*refresh)(TmGame *game, TmVerdict *problems, gconstpointer data);
    /* Names what cannot be in a game, like tm_game_audit(). */
    const char *(*audit)(const TmGame *game, gconstpointer data);

    void (*turn_begins)(TmGame *game, gconstpointer data);
    /* As the turn comes to the active player: whether they are passed over this once. */
    gboolean (*loses_turn)(TmGame *game, gconstpointer data);
    /* Holds another player's follower, who has just gone to the supply, for the active player. */
    void (*takes_prisoner)(TmGame *game, TmFigure follower, gconstpointer data);
    void (*tile_drawn)(TmGame *game, gconstpointer data);
    void (*deployed)(TmGame *game, const TmPiece *piece, gconstpointer data);
    /* Just before any figure goes to the supply. It must not move figures. */
    void (*leaves)(TmGame *game, const TmPiece *piece, gconstpointer data);
    /* After any figure has moved or left, before the game goes on. */
    void (*figures_moved)(TmGame *game, gconstpointer data);
    void (*awarded)(TmGame *game, const TmAward *award, gconstpointer data);
    /* Whether nothing can take this figure from where it stands. */
    gboolean (*shelters)(const TmGame *game, const TmPiece *piece, gconstpointer data);
    /* The actions of the verbs that join these steps. */
    void (*offer_placements)(const TmGame *game, TmActionList *list, gconstpointer data);
    void (*offer_deployments)(const TmGame *game, TmActionList *list, gconstpointer data);
    /* Whether the player could start a turn without the pile; and the action that takes such a tile. */
    gboolean (*holds_tile)(const TmGame *game, TmPlayer player, gconstpointer data);
    gboolean (*supplies_tile)(const TmGame *game, TmTileKind kind, TmAction *action, gconstpointer data);
    gboolean (*allows_draw)(const TmGame *game, TmTileKind kind, TmVerdict *verdict, gconstpointer data);
    /* Whether the tile in hand is one that `allows_placement` has a say in. That is asked for each part of a
     * tile, with the part in hand; `site` is 0 where the cell touches no tile. */
    gboolean (*limits_placement)(const TmGame *game, gconstpointer data);
    gboolean (*allows_placement)(const TmGame *game, TmSiteId site, TmCell cell, TmRotation rotation,
                                 TmVerdict *verdict, gconstpointer data);
    gboolean (*allows_arrival)(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data);
    /* Whether a follower may be deployed on a feature although it is held. One module's word is enough. */
    gboolean (*allows_sharing)(const TmGame *game, const TmArrival *arrival, gconstpointer data);
    /* Whether a dragon, a flea or the like may come onto the tile. */
    gboolean (*allows_entry)(const TmGame *game, TmSiteId site, TmVerdict *verdict, gconstpointer data);
    gboolean (*allows_end_of_turn)(const TmGame *game, TmVerdict *verdict, gconstpointer data);

    /* Whether a completed feature is left unscored, and may be entered like an unfinished one. */
    gboolean (*holds_open)(const TmGame *game, TmSegmentId feature, gconstpointer data);
    /* Whether a position may show followers on a completed feature, which may have been held until just now.
     */
    gboolean (*may_have_held)(const TmGame *game, TmSegmentId feature, gconstpointer data);
    /* Whether the symbols on a feature, and on the tiles that it runs through, have lost their effect. */
    gboolean (*cancels_symbols)(const TmGame *game, TmSegmentId feature, gconstpointer data);
    /* May change what tm_feature_domain() gives. */
    void (*adjust_domain)(const TmGame *game, TmSegmentId feature, GArray *sites, gconstpointer data);
    /* While the figures still stand on it. */
    void (*before_scoring)(TmGame *game, const TmScoring *scoring, gconstpointer data);
    /* Bit N of `players` is set if N has a follower on the feature, and of `winners` if N is to score. */
    void (*adjust_strengths)(const TmGame *game, TmSegmentId feature, int *strengths, gconstpointer data);
    void (*adjust_winners)(const TmGame *game, TmSegmentId feature, guint players, guint *winners,
                           gconstpointer data);
    /* For one winner: may change how the feature is counted; then the four rounds of making its sum. */
    void (*plan_scoring)(const TmGame *game, TmScoring *scoring, gconstpointer data);
    void (*add_terms)(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data);
    void (*adjust_rates)(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data);
    void (*adjust_sum)(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data);
    void (*add_bonuses)(const TmGame *game, const TmScoring *scoring, TmSum *sum, gconstpointer data);
    /* In the scoring step, after the feature has paid. */
    void (*feature_completed)(TmGame *game, TmSegmentId feature, guint players, gconstpointer data);
    /* For bots: points that the player may expect, beyond what a final scoring now would give. */
    int (*appraise)(const TmGame *game, TmPlayer player, gconstpointer data);
    void (*before_final_scoring)(TmGame *game, gconstpointer data);
    void (*after_final_scoring)(TmGame *game, gconstpointer data);

    /* A promise to searches, for the rest of this game; a module without the hook sees all. Otherwise its
     * rules
     * - see no other module's tokens;
     * - have no free action, but those of `offer_distinct`, and give a turn one tile and one deployment;
     * - act on a placement only if the tile has a symbol that no terrain counts;
     * - score in a turn only completed features, and those of the new tile that have extras;
     * - move a follower only then: from such a tile, or as it lingers; and to any segment that admits it of a
     *   feature in play that is no field. */
    TmSight (*sight)(const TmGame *game, gconstpointer data);
    /* Where all make that promise: adds to the answers just enough of its free actions to reach every result.
     * After `previous` it may drop the answers. For `hopes` it offers actions of its own that do at least as
     * much, or empties the list if there is no telling. Games with the same `hash_hopes` then play alike. */
    guint64 (*hash_hopes)(const TmGame *game, gconstpointer data);
    void (*offer_distinct)(const TmGame *game, TmSearchPlace place, TmActionList *list, gconstpointer data);
} TmHooks;

/* Lists end with NULL, and may be left out. All of it must outlive the rulesets and scenarios that use it. */
struct TmModule {
    const char *name;  /* In a tile set's `rules`; may be NULL */
    const char *group; /* Shared with others, for ordering: "values" change sums */
    /* Its hooks, and its steps within a stage, run after and before those of these names or groups. */
    const char *const *after, *const *before;

    const char *const *symbols;
    const TmOption *const *options;
    const TmComponent *const *components;
    const TmFigureType *const *figures;
    const TmVerb *const *verbs; /* Those that files spell as elements */
    const TmTurnStep *const *steps;

    gconstpointer data;
    /* Adds terrains and figures to a ruleset, and returns what its hooks get in place of `data`. */
    gpointer (*prepare)(TmRuleset *rules, const TmModule *module);
    GDestroyNotify release;

    /* Bytes for what it keeps up for speed alone. The audit holds that `refresh` gives the same. */
    gsize cache_size, cache_per_site;

    TmHooks hooks;
};

/* The base game, which is always in use; and what dice, decks and hands need, which comes with them. */
extern const TmModule tm_module_core;
extern const TmModule tm_module_chance;
extern const TmModule tm_module_second_figure;

/* A `sight` hook. */
TmSight tm_module_sees_features(const TmGame *game, gconstpointer data);

/* A TmTurnStep.decline for a step that a plain pass declines. */
gboolean tm_turn_step_decline_by_pass(const TmGame *game, TmAction *action);
