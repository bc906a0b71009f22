/* A landmark that is "like" the building on its tile is a second way to hold that building. A follower on
 * either keeps others from claiming both, and a building that is held only so is never completed. */
#include "language/rules.h"

/* The building of such a landmark, or the landmark of such a building; else 0. */
static TmSegmentId find_partner(const TmGame *game, TmSegmentId id)
{
    const TmBoardSegment *laid = &game->segments[id];
    const TmLayout *layout = &game->rules->layouts[laid->layout];
    const TmTerrain *own = game->rules->terrains[laid->terrain].terrain;
    for (guint i = 0; (own->like || laid->index == layout->building) && i < layout->n_segments; i++) {
        const TmTerrain *other = layout->tile->segments[i].terrain;
        if (tm_terrain_is_annex_of(own, other) || tm_terrain_is_annex_of(other, own))
            return id - laid->index + i;
    }
    return 0;
}

static gboolean holds_open(const TmGame *game, TmSegmentId feature, gconstpointer data)
{
    TmSegmentId annex = game->segments[feature].followers == 0 ? find_partner(game, feature) : 0;
    return annex && game->segments[annex].followers > 0;
}

/* A rule may bring a follower to one that is held, but not to a building that has all its tiles. */
static gboolean allows_arrival(const TmGame *game, const TmArrival *arrival, TmVerdict *verdict,
                               gconstpointer data)
{
    TmSegmentId partner = arrival->how <= TM_ARRIVAL_CLAIM ? find_partner(game, arrival->segment) : 0;
    if (!partner || game->segments[partner].followers == 0 ||
        (tm_arrival_is_by_effect(arrival) && !tm_feature_is_completed(game, arrival->segment)))
        return TRUE;
    TmEvent *breach = tm_verdict_refuse(verdict, "deploy.occupied", "", arrival->player);
    tm_event_add_followers(breach, TM_ROLE_BLAME, game, partner);
    tm_event_add_feature(breach, TM_ROLE_SUBJECT, tm_segment_spot(game, partner));
    return FALSE;
}

const TmModule tm_module_annexes = {.hooks = {.holds_open = holds_open, .allows_arrival = allows_arrival}};
