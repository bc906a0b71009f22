/* What the Plague's files share: its state, and its map of regions. */
#pragma once

#include "engine/pieces.h"
#include "expansions/modules.h"

#define TM_PLAGUE_SOURCE "plague-source"
#define TM_MAX_OUTBREAKS 99

typedef struct {
    TmSiteId site;
    guint16 number;
    bool active;
} TmOutbreak;

typedef struct {
    /* Bits in a site's marks: a flea; an active outbreak; either, in an active region; a source tile. */
    guint16 flea_mark, outbreak_mark, active_mark, source_mark;

    guint16 total_fleas, n_fleas, n_latent;
    guint16 n_outbreaks, n_active_outbreaks;
    bool has_spread, has_fled, has_outbreak_turn; /* In this turn */
    /* The fleas' sites, with room for all; then the outbreaks, oldest first. */
    TmSiteId fleas[];
} TmPlague;

extern const TmOption tm_option_plague_timing;
extern const TmOption tm_option_plague_flight;
extern const TmOption tm_option_plague_crossing;
extern const TmOption tm_option_plague_helpers;
extern const TmVerb tm_verb_spread;
extern const TmVerb tm_verb_flee;

static inline TmPlague *tm_plague_of(const TmGame *game)
{
    return tm_game_slice(game, &tm_module_plague);
}

static inline TmOutbreak *tm_plague_outbreaks(const TmPlague *plague)
{
    return (TmOutbreak *)(plague->fleas + plague->total_fleas);
}

/* The marks of a tile that belongs to a region. */
static inline guint tm_plague_infested(const TmPlague *plague)
{
    return plague->flea_mark | plague->outbreak_mark;
}

/* How many of the four tiles beside this one are infested. */
static inline guint tm_plague_count_beside(const TmGame *game, const TmPlague *plague, TmSiteId site)
{
    guint count = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        count += (game->sites[game->sites[site].neighbors[side]].marks & tm_plague_infested(plague)) != 0;
    return count;
}

/* Whether a flea on its tile removes the figure, and whether it may flee. */
static inline gboolean tm_plague_affects(const TmGame *game, const TmPiece *piece)
{
    return tm_piece_is_exposed(game, piece) &&
           (tm_piece_type(game, piece)->follower ||
            *tm_ruleset_option(game->rules, &tm_option_plague_helpers) == 0);
}

/* The tiles of some regions. They lie in the game's scratch memory, until that is next used. */
typedef struct {
    const TmSiteId *sites;
    guint count;
} TmPlagueRegion;

/* The region of one infested tile. */
TmPlagueRegion tm_plague_region(const TmGame *game, TmSiteId site);
/* The active regions as they would be without the flea on `lifted`, which may be 0. */
TmPlagueRegion tm_plague_active_sites(const TmGame *game, TmSiteId lifted);
/* Brings the active marks and the counts up to date. */
void tm_plague_refresh(TmGame *game);
/* Moves a flea from a tile, or with 0 from the supply, to one beside an active region. */
void tm_plague_move_flea(TmGame *game, TmSiteId from, TmSiteId to);
/* The outbreak whose region holds every flea, or NULL. */
TmOutbreak *tm_plague_sole_host(const TmGame *game);

/* One change to the map, and the event that tells of it. */
typedef struct {
    TmEvent *event;
    TmEvent *before; /* Holds the regions as they were */
} TmPlagueChange;

/* Call these round a change. The second tells of it, and of the fleas that it has made latent or active. */
TmPlagueChange tm_plague_begin_change(const TmGame *game, const char *rule, const char *what);
void tm_plague_end_change(const TmGame *game, TmPlagueChange change);
/* Adds the regions as they are now. */
void tm_plague_add_regions(TmEvent *event, TmRole role, const TmGame *game);

void tm_plague_eradicate(TmGame *game, TmOutbreak *outbreak, const char *what);
/* Leaves the highest outbreak in the region of a new flea or outbreak. */
void tm_plague_merge(TmGame *game, TmSiteId site);

gboolean tm_plague_allows_end_of_turn(const TmGame *game, TmVerdict *verdict);
