/* The inside of a game. For the engine and the rules only.
 *
 * All that changes in play lies in one block without pointers, sized when the game starts. */
#pragma once

#include "engine/compiled.h"

/* A cell that holds a tile, or lies beside one. Site 0 is a cell far from everything. */
typedef struct {
    TmSiteId neighbors[TM_N_SIDES]; /* Set wherever either of the two holds a tile */
    TmCell cell;
    TmSegmentId first_segment;
    guint32 layout; /* 0 while it is empty */
    guint16 n_chits;
    guint8 n_neighbors; /* The tiles beside it, until it holds one */
    bool beside_building;
} TmSite;

typedef enum {
    TM_STANCE_STANDING,
    TM_STANCE_LINGERING, /* Its feature has been scored */
    TM_STANCE_LIFTED,    /* Taken from its segment, and not yet put down */
} TmStance;

/* A figure that is out of the supply. */
struct TmPiece {
    TmSegmentId segment;
    TmPlayer player;
    TmFigureKind kind;
    guint8 corner;
    guint8 stance;
};

/* A token, a card, a tile in hand or a figure in a place, as TmToken describes it. */
typedef struct {
    TmSiteId site; /* 0 off the board */
    gint32 number;
    guint16 slot; /* Of its component */
    guint8 segment, corner;
    TmPlayer player;
    TmFigureKind figure;
    TmPlayer holder;
    bool spent;
} TmChit;

/* A step that a rule has asked for. It is hashed as it is, so it names places by cell and never by id. */
typedef struct {
    TmFigure figures[2]; /* These two are the asker's */
    gint32 values[6];
    guint32 step : 24;
    guint32 decider : 8;
} TmPending;

#define TM_MAX_COMPLETED 128

typedef struct {
    guint32
        cell_bits; /* The table of cells uses 2 to this power entries, so that a small board copies quickly */

    /* Ids depend on the order of play, so these two are hashed by the cells that they stand for. */
    TmSegmentId completed[TM_MAX_COMPLETED]; /* The features that this turn has completed */
    TmSiteId placed;

    /* All from here on is hashed as it is. */
    guint32 n_sites; /* These two count the unused entry 0 */
    guint32 n_segments;
    guint32 n_tiles;
    guint32 n_pieces;
    guint32 n_chits;
    guint32 n_holes;
    guint64 tiles_hash; /* A hash of the tiles that does not depend on their order */

    guint32 pile_size;
    guint32 pile_top; /* In a fixed pile's order */
    guint32 n_draws;
    guint8 pile_kind;
    bool may_choose; /* As in TmPosition */

    guint32 step;
    guint32 n_pending; /* The decisions under way */
    guint32 n_asked;   /* With those that have just been asked, and lie above them */
    TmPlayer active;
    TmPlayer decider;
    guint8 last_chances; /* How many players have yet to be offered a turn with the pile empty */
    bool is_last_chance;
    bool is_bonus_turn;
    bool bonus_turn_due;
    /* A second tile is the rest of the same turn. A bonus turn takes its place, and then earns none either.
     */
    bool second_tile_due;
    bool is_second_tile;
    bool had_second_tile;
    bool deploy_spent; /* Something else has taken the place of this turn's figure */
    bool figures_moved;
    bool has_passing_chits; /* Some may lie about that last only a turn or a tile */
    bool has_discarded;     /* In this turn */
    bool lacks_discards;    /* Some tile is neither in the pile nor on the board */

    guint8 n_completed, n_paid;
    TmTileKind hand;

    gint32 scores[TM_MAX_PLAYERS];
    guint8 supply[TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES];
    guint8 lost[TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES];
} TmState;

typedef struct {
    guint tiles, sites, segments, pieces, chits, pending, fixed_pile;
    guint cell_bits; /* The most that the state's may be */
} TmCapacity;

/* Working memory for searches over the board. It is no part of the state, so even a const game may use it. */
typedef struct {
    guint32 stamp;
    guint32 *site_stamps;
    guint32 *segment_stamps;
    TmSiteId *site_queue;
    TmSegmentId *segment_queue;
    TmSegmentId *came_from;
    TmGame *twin; /* Once tm_game_twin() is called */
} TmScratch;

struct TmGame {
    TmRuleset *rules;
    TmCapacity capacity;
    bool hurried;
    TmListener listener;
    gpointer listener_data;
    TmScratch *scratch;
    guint8 **caches; /* By module */

    /* The parts of the block, in order. */
    TmState *state;
    gint32 *values;
    guint32 *pile_counts;
    TmTileKind *pile_order;
    TmPiece *pieces;
    /* Bit sets over sites, `fit_stride` words for each 64 of them. Word 0 has the empty sites that touch a
     * tile; word 1 + side × n_terrains + terrain has those where an edge of that terrain may not lie on that
     * side. */
    guint64 *fits;
    TmChit *chits;
    TmPending *pending;
    /* The board, which is written only through tm_game_change(). */
    const TmSiteId *cells; /* An open-addressed table */
    const TmSite *sites;
    const TmBoardSegment *segments;

    /* For each page of a large board, a number that no page with other contents has. A copy skips the pages
     * that it has already. NULL for a small board. */
    guint64 *editions;
    guint64 last_edition;
};

void tm_game_renew_pages(TmGame *game, gconstpointer start, gsize size) __attribute__((cold));

/* A pointer by which to write to so much of the board, until the next event. */
static inline gpointer tm_game_change(TmGame *game, gconstpointer start, gsize size)
{
    if (G_UNLIKELY(game->editions))
        tm_game_renew_pages(game, start, size);
    return (gpointer)start;
}

/* A copy with no listener, to try something out on. It is good until the next call. */
TmGame *tm_game_twin(const TmGame *game);

/* The same board, seen through a copy of the state, which may be changed: to put another tile in hand, say.
 * All else is shared with the game, so it may be asked but not played. */
typedef struct {
    TmGame game;
    TmState state;
} TmGameView;

static inline void tm_game_view(const TmGame *game, TmGameView *view)
{
    view->state = *game->state;
    view->game = *game;
    view->game.state = &view->state;
}

/* A zeroed game. */
TmGame *tm_game_allocate(TmRuleset *rules, TmCapacity capacity);

/* The module must be in use. */
static inline gpointer tm_game_cache(const TmGame *game, const TmModule *module)
{
    return game->caches[tm_ruleset_use(game->rules, module)->index];
}

static inline gsize tm_game_cache_size(const TmGame *game, const TmModule *module)
{
    return module->cache_size + module->cache_per_site * game->capacity.sites;
}

/* Zeroes the caches, and calls the `refresh` hooks. */
void tm_game_refresh(TmGame *game, TmVerdict *problems);

/* A number that no entry of the scratch stamps holds yet, and above all that they do. */
guint32 tm_game_new_stamp(const TmGame *game);

/* The player `seats` to the left. */
static inline TmPlayer tm_player_after(const TmGame *game, TmPlayer player, guint seats)
{
    guint seat = player + seats;
    return (TmPlayer)(seat < game->rules->n_players ? seat : seat % game->rules->n_players);
}

/* NULL when nobody listens, so that facts are gathered only under `if (event)`. */
static inline TmEvent *tm_game_event(const TmGame *game, const char *rule, const char *what, TmPlayer player)
{
    return G_UNLIKELY(game->listener) ? tm_event_new(rule, what, player) : NULL;
}

/* Tells the listener, and drops the event. */
static inline void tm_game_emit(const TmGame *game, TmEvent *event)
{
    if (G_UNLIKELY(event)) {
        game->listener(game, event, game->listener_data);
        tm_event_unref(event);
    }
}

static inline const TmTurnStep *tm_game_current_step(const TmGame *game)
{
    const TmState *state = game->state;
    return game->rules
        ->steps[G_UNLIKELY(state->n_pending) ? game->pending[state->n_pending - 1].step : state->step];
}

void tm_game_drop_pending(TmGame *game);

static inline void tm_game_finish_step(TmGame *game)
{
    if (G_UNLIKELY(game->state->n_pending))
        tm_game_drop_pending(game);
    else
        game->state->step++;
}

/* Tells the listener that a rule has come to a limit of the engine, and does less than it says. */
static inline void tm_game_report_limit(const TmGame *game)
{
    tm_game_emit(game, tm_game_event(game, "rule.limit", "play", TM_NO_PLAYER));
}

/* Whether the active player has a second tile to come, so that ending this part does not end the turn. */
static inline gboolean tm_game_turn_goes_on(const TmGame *game)
{
    return game->state->second_tile_due && !game->state->bonus_turn_due && game->state->pile_size > 0;
}

/* Runs on to the next decision. */
void tm_game_advance(TmGame *game);
