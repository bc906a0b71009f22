/* What the Plague's files share: its state, and its map of regions. */
#pragma once

#include "engine/chits.h"
#include "engine/route.h"

#define TM_PLAGUE_SOURCE "plague-source"
#define TM_MAX_OUTBREAKS 99

/* What a tile holds. */
enum {
    TM_PLAGUE_FLEA = 1,
    TM_PLAGUE_OUTBREAK = 2, /* One that is not eradicated */
    TM_PLAGUE_INFESTED = 3, /* Either: it belongs to a region */
    TM_PLAGUE_ACTIVE = 4,   /* And that region has an outbreak */
};

/* The module's cache: what follows from its tokens. */
typedef struct {
    guint16 total_fleas, n_fleas, n_latent;
    guint16 n_outbreaks, n_active_outbreaks;
    TmSiteId active[TM_MAX_OUTBREAKS]; /* The active outbreaks, by rising number */
    guint8 marks[];                    /* By site */
} TmPlague;

extern const TmModule tm_module_plague;
extern const TmComponent tm_token_outbreak;
extern const TmComponent tm_token_flea;
extern const TmComponent tm_plague_has_spread;
extern const TmComponent tm_plague_has_fled;
extern const TmComponent tm_plague_has_broken_out;
extern const TmOption tm_option_fleas;
extern const TmOption tm_option_plague_timing;
extern const TmOption tm_option_plague_flight;
extern const TmOption tm_option_plague_crossing;
extern const TmOption tm_option_plague_helpers;
extern const TmVerb tm_verb_spread;
extern const TmVerb tm_verb_flee;

static inline TmPlague *tm_plague_of(const TmGame *game)
{
    return tm_game_cache(game, &tm_module_plague);
}

static inline guint tm_plague_marks_at(const TmGame *game, TmSegmentId segment)
{
    return tm_plague_of(game)->marks[game->segments[segment].site];
}

/* One of the flags that last a turn. */
static inline gboolean tm_plague_did(const TmGame *game, const TmComponent *flag)
{
    return tm_game_value(game, flag, TM_NO_PLAYER);
}

/* The number of the outbreak on this tile. */
static inline int tm_plague_number(const TmGame *game, TmSiteId site)
{
    return tm_site_chit(game, site, &tm_token_outbreak)->number;
}

/* How many of the four tiles beside this one are infested. */
static inline guint tm_plague_count_beside(const TmGame *game, const TmPlague *plague, TmSiteId site)
{
    guint count = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        count += (plague->marks[game->sites[site].neighbors[side]] & TM_PLAGUE_INFESTED) != 0;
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
/* Works the cache out afresh. */
void tm_plague_refresh(TmGame *game);
/* Moves a flea from a tile, or with 0 from the supply, to one beside an active region. */
void tm_plague_move_flea(TmGame *game, TmSiteId from, TmSiteId to);
/* The tile of the outbreak whose region holds every flea, or 0. */
TmSiteId tm_plague_sole_host(const TmGame *game);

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

void tm_plague_eradicate(TmGame *game, TmSiteId outbreak, const char *what);
/* Leaves the highest outbreak in the region of a new flea or outbreak. */
void tm_plague_merge(TmGame *game, TmSiteId site);

gboolean tm_plague_allows_end_of_turn(const TmGame *game, TmVerdict *verdict, gconstpointer data);
guint64 tm_plague_hash_hopes(const TmGame *game, gconstpointer data);
void tm_plague_offer_distinct(const TmGame *game, TmSearchPlace place, TmActionList *list,
                              gconstpointer data);

/* Where the figure could flee if a flea lay on `blocked` too, which may be 0; with the first tiles that stop
 * it. */
TmReach tm_plague_reach(const TmGame *game, TmSegmentId from, TmSiteId blocked);
