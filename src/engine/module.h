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

    /* A figure that is no follower has its own rules for where it goes. The spot is on a tile. */
    void (*offer)(const TmGame *game, TmFigure figure, TmActionList *list);
    void (*check)(const TmGame *game, TmFigure figure, gboolean deploying, TmVerdict *verdict);
    /* Called when one is put on the board. */
    void (*stood)(TmGame *game, TmSegmentId segment);
    /* Called when a manual step has taken one off. */
    void (*left)(TmGame *game, TmSegmentId segment);
} TmFigureType;

static inline gboolean tm_figure_type_suits(const TmFigureType *type, const TmTerrain *terrain)
{
    return terrain != type->never_on && (!type->terrains || g_strv_contains(type->terrains, terrain->name));
}

#define TM_FIGURE_COUNT(option_name, usual)                                     \
    {                                                                           \
        .name = (option_name), .n_numbers = 1, .max = 99, .defaults = { usual } \
    }

/* The parts of a turn. Within one, steps run in the order of their modules. */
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
    TM_STAGE_END,
    TM_N_STAGES
} TmTurnStage;

#define TM_MAX_STEP_VERBS 3

struct TmTurnStep {
    const char *name;
    TmTurnStage stage;
    const TmVerb *verbs[TM_MAX_STEP_VERBS]; /* Those that answer it */
    gboolean gap;                           /* Free actions may come before its answer */
    gboolean in_rounds;                     /* Players answer it one after another */

    /* Does what needs no decision, and says whether one is left; if so it is asked again after each action,
     * until an action calls tm_game_finish_step(). The active player decides, unless it names another. */
    gboolean (*waits)(TmGame *game);
    void (*offer)(const TmGame *game, TmActionList *list);
    /* Gives the answer that declines it. NULL, or FALSE, if it cannot be declined. */
    gboolean (*decline)(const TmGame *game, TmAction *action);
    /* What a pass does, if not finishing the step. */
    void (*passed)(TmGame *game);
};

/* The steps that a module's verbs may join. */
extern const TmTurnStep tm_turn_step_place;
extern const TmTurnStep tm_turn_step_deploy;

typedef enum {
    TM_ARRIVAL_DEPLOY, /* From the supply */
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

typedef struct {
    TmSegmentId feature;
    const char *rule; /* NULL for the terrain's own */
    gboolean completed;
    gboolean final;
    const TmRates *rates; /* NULL for the terrain's own */
    TmPlayer player;      /* Whose sum is wanted, or TM_NO_PLAYER */
    TmEvent *event;       /* Where a hook may note what it counted, or NULL */
} TmScoring;

/* A hook named `allows_…` serves both the checker and the generator of actions: it returns FALSE to forbid,
 * and says why in the verdict, which may be NULL. */
typedef struct {
    /* Reads its part of a position, once the tiles lie and before the figures stand; and writes it back. */
    void (*load)(TmGame *game, const TmPosition *position, TmVerdict *problems);
    void (*save)(const TmGame *game, TmPosition *position);
    void (*add_counters)(const TmGame *game, GArray *counters);
    /* For manual steps, in the middle of play. The first takes its tokens on the board from the position. The
     * second returns FALSE if a player's counter is not its own, or cannot have that value. */
    void (*replace_tokens)(TmGame *game, const TmPosition *position, TmVerdict *problems);
    gboolean (*set_counter)(TmGame *game, const TmCounter *counter);
    /* Checks its own state against the board, like tm_game_audit(). */
    const char *(*audit)(const TmGame *game);
    /* A hash of what its slice and marks add to the position, with places by cell and not by id. Without it
     * they are hashed as they are, and a search sees fewer positions to be the same. */
    guint64 (*fingerprint)(const TmGame *game);

    /* The kind of tile to lay for one of a position, when a token there changes it. */
    TmTileKind (*lay_as)(const TmGame *game, const TmPosition *position, TmLaidTile laid, TmTileKind kind);

    void (*turn_begins)(TmGame *game);
    /* After any figure has moved or left, before the game goes on. */
    void (*figures_moved)(TmGame *game);
    /* Whether nothing can take this figure from where it stands. */
    gboolean (*shelters)(const TmGame *game, const TmPiece *piece);
    /* The actions of the verbs that join these steps. */
    void (*offer_placements)(const TmGame *game, TmActionList *list);
    void (*offer_deployments)(const TmGame *game, TmActionList *list);
    /* Whether the player could start a turn without the pile; and the action that takes such a tile. */
    gboolean (*holds_tile)(const TmGame *game, TmPlayer player);
    gboolean (*supplies_tile)(const TmGame *game, TmTileKind kind, TmAction *action);
    gboolean (*allows_draw)(const TmGame *game, TmTileKind kind, TmVerdict *verdict);
    /* Whether the tile in hand is one that `allows_placement` has a say in. */
    gboolean (*limits_placement)(const TmGame *game);
    gboolean (*allows_placement)(const TmGame *game, TmSiteId site, TmRotation rotation, TmVerdict *verdict);
    gboolean (*allows_arrival)(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict);
    /* Whether a free action may still be possible in this turn. A hurried game stops only then. */
    gboolean (*keeps_gap_open)(const TmGame *game);
    gboolean (*allows_end_of_turn)(const TmGame *game, TmVerdict *verdict);

    /* Whether a completed feature is left unscored, and may be entered like an unfinished one. */
    gboolean (*holds_open)(const TmGame *game, TmSegmentId feature);
    /* Whether the symbols on a feature, and on the tiles that it runs through, have lost their effect. */
    gboolean (*cancels_symbols)(const TmGame *game, TmSegmentId feature);
    /* While the figures still stand on it. */
    void (*before_scoring)(TmGame *game, const TmScoring *scoring);
    /* For one winner: may change how the feature is counted; then the four rounds of making its sum. */
    void (*plan_scoring)(const TmGame *game, TmScoring *scoring);
    void (*add_terms)(const TmGame *game, const TmScoring *scoring, TmSum *sum);
    void (*adjust_rates)(const TmGame *game, const TmScoring *scoring, TmSum *sum);
    void (*adjust_sum)(const TmGame *game, const TmScoring *scoring, TmSum *sum);
    void (*add_bonuses)(const TmGame *game, const TmScoring *scoring, TmSum *sum);
    /* In the scoring step, after the feature has paid. Bit N of `players` is set if N had a follower on it.
     */
    void (*feature_completed)(TmGame *game, TmSegmentId feature, guint players);
    void (*before_final_scoring)(TmGame *game);
    void (*after_final_scoring)(TmGame *game);
} TmHooks;

/* Lists end with NULL, and may be left out. */
struct TmModule {
    const char *name; /* In a tile set's `rules` */
    const char *const *symbols;
    const TmOption *const *options;
    const TmOption *const *player_settings;
    const TmOption *const *position_settings;
    const TmTokenType *const *tokens;
    const TmFigureType *const *figures;
    const TmVerb *const *verbs; /* Those that files spell as elements */
    const TmTurnStep *const *steps;

    /* Adds terrains and figures to a ruleset, and returns data of its own to be kept there. */
    gpointer (*prepare)(TmRuleset *rules);
    GDestroyNotify release;

    /* Its slice of the state, zeroed at first; and how many bits it wants in each site's and feature's marks.
     */
    gsize (*slice_size)(const TmRuleset *rules);
    guint n_marks;

    TmHooks hooks;
};

/* The base game, which is always in use. */
extern const TmModule tm_module_core;

/* A TmHooks.fingerprint for a module whose state follows from the tiles and figures, or does not bear on
 * play. */
guint64 tm_fingerprint_nothing(const TmGame *game);

/* A TmTurnStep.decline for a step that a plain pass declines. */
gboolean tm_turn_step_decline_by_pass(const TmGame *game, TmAction *action);

static inline void tm_counters_add(GArray *counters, const char *name, TmPlayer player, int value)
{
    TmCounter counter = {name, player, value};
    g_array_append_val(counters, counter);
}

/* A TmModule.slice_size for a slice that is one struct. */
#define TM_DEFINE_SLICE_SIZE(Type)                  \
    static gsize slice_size(const TmRuleset *rules) \
    {                                               \
        return sizeof(Type);                        \
    }

/* The values of a yes-or-no option, by its default. */
#define TM_YES_OR_NO ((const char *const[]){"yes", "no", NULL})
#define TM_NO_OR_YES ((const char *const[]){"no", "yes", NULL})
