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
    guint32 layout;     /* 0 while it is empty */
    guint16 marks;      /* Bits for modules */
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

/* One tile completes at most its own four features, four that its walls close, nine buildings and a bridge.
 */
#define TM_MAX_COMPLETED 18

typedef struct {
    guint32 n_sites; /* These two count the unused entry 0 */
    guint32 n_segments;
    guint32 n_tiles;
    guint32 n_pieces;
    guint32 n_holes;
    guint64 tiles_print; /* A hash of the tiles that does not depend on their order */

    guint32 pile_size;
    guint32 pile_top; /* In a fixed pile's order */
    guint32 n_draws;
    guint8 pile_kind;

    guint8 step;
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
    bool has_discarded;  /* In this turn */
    bool lacks_discards; /* Some tile is neither in the pile nor on the board */

    guint8 n_completed;
    TmTileKind hand;
    TmSiteId placed;
    TmSegmentId completed[TM_MAX_COMPLETED];

    gint32 scores[TM_MAX_PLAYERS];
    guint8 supply[TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES];
    guint8 lost[TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES];
    guint8 captive[TM_MAX_PLAYERS][TM_MAX_FIGURE_TYPES]; /* Off the board, in a module's keeping */
} TmState;

typedef struct {
    guint tiles, sites, segments, pieces, fixed_pile;
    guint cell_bits; /* The table of cells has 2 to this power entries */
} TmCapacity;

/* Working memory for searches over the board. It is no part of the state, so even a const game may use it. */
typedef struct {
    guint32 stamp;
    guint32 *site_stamps;
    guint32 *segment_stamps;
    TmSiteId *site_queue;
    TmSegmentId *segment_queue;
    TmSegmentId *came_from;
} TmScratch;

struct TmGame {
    TmRuleset *rules;
    TmCapacity capacity;
    bool hurried;
    TmListener listener;
    gpointer listener_data;
    TmScratch *scratch;

    /* The parts of the block, in order. */
    TmState *state;
    guint8 *slices;
    /* Bit sets over sites, `fit_stride` words for each 64 of them. Word 0 has the empty sites that touch a
     * tile; word 1 + side × n_terrains + terrain has those where an edge of that terrain may not lie on that
     * side. */
    guint64 *fits;
    TmSiteId *cells; /* An open-addressed table */
    guint32 *pile_counts;
    TmTileKind *pile_order;
    TmPiece *pieces;
    TmSite *sites;
    TmBoardSegment *segments;
};

/* A zeroed game. */
TmGame *tm_game_allocate(TmRuleset *rules, TmCapacity capacity);

/* The module's slice of the state, or NULL if it is not in use. */
static inline gpointer tm_game_slice(const TmGame *game, const TmModule *module)
{
    const TmModuleUse *use = tm_ruleset_use(game->rules, module);
    return use ? game->slices + use->slice_offset : NULL;
}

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
    return game->rules->steps[game->state->step];
}

static inline void tm_game_finish_step(TmGame *game)
{
    game->state->step = game->rules->next_step[game->state->step];
}

/* Whether the active player has a second tile to come, so that ending this part does not end the turn. */
static inline gboolean tm_game_turn_goes_on(const TmGame *game)
{
    return game->state->second_tile_due && !game->state->bonus_turn_due && game->state->pile_size > 0;
}

/* Runs on to the next decision. */
void tm_game_advance(TmGame *game);
