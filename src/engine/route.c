#include "engine/route.h"

#include "engine/chits.h"

static guint follow_links(const TmGame *game, TmSegmentId segment, TmSegmentId *exits)
{
    guint count = 0;
    for (const TmChit *chit = game->chits; chit < game->chits + game->state->n_chits && count < TM_MAX_LINKS;
         chit++) {
        const TmChit *partner = tm_chit_segment(game, chit) == segment ? tm_chit_partner(game, chit) : NULL;
        if (partner && tm_segments_may_link(game, segment, tm_chit_segment(game, partner)))
            exits[count++] = tm_chit_segment(game, partner);
    }
    return count;
}

guint tm_segment_neighbors(const TmGame *game, TmSegmentId segment, TmSegmentId exits[TM_MAX_EXITS])
{
    const TmBoardSegment *laid = &game->segments[segment];
    const TmSite *site = &game->sites[laid->site];
    const TmLayout *layout = &game->rules->layouts[laid->layout];
    const TmSegment *type = &layout->tile->segments[laid->index];
    gboolean is_field = laid->terrain == TM_FIELD;
    guint count = game->rules->has_links ? follow_links(game, segment, exits) : 0;
    TM_FOREACH_BIT (port, is_field ? tm_half_edge_set_rotate(type->half_edges, layout->rotation)
                                   : tm_side_set_rotate(type->sides, layout->rotation)) {
        TmSide side = is_field ? port / 2 : port;
        const TmSite *other_site = &game->sites[site->neighbors[side]];
        const TmLayout *other = &game->rules->layouts[other_site->layout];
        if (other->tile && other->edges[tm_side_opposite(side)] == layout->edges[side])
            exits[count++] =
                other_site->first_segment + (is_field ? other->fields[tm_half_edge_opposite(port)]
                                                      : other->side_segments[tm_side_opposite(side)]);
    }
    return count;
}

TmReach tm_board_explore(const TmGame *game, TmSegmentId start, TmExitFunc find_exits, gconstpointer data)
{
    TmScratch *scratch = game->scratch;
    TmReach reach = {scratch->segment_queue, 1, tm_game_new_stamp(game)};
    scratch->segment_queue[0] = start;
    scratch->segment_stamps[start] = reach.stamp;
    scratch->came_from[start] = 0;
    for (guint next = 0; next < reach.count; next++) {
        TmSegmentId exits[TM_MAX_EXITS];
        TmSegmentId from = scratch->segment_queue[next];
        guint n_exits = find_exits(game, from, exits, data);
        for (guint i = 0; i < n_exits; i++) {
            if (scratch->segment_stamps[exits[i]] == reach.stamp)
                continue;
            scratch->segment_stamps[exits[i]] = reach.stamp;
            scratch->came_from[exits[i]] = from;
            scratch->segment_queue[reach.count++] = exits[i];
        }
    }
    return reach;
}

void tm_event_add_route(TmEvent *event, TmRole role, const TmGame *game, TmSegmentId end, int number)
{
    if (!event)
        return;
    guint length = 0;
    for (TmSegmentId id = end; id; id = game->scratch->came_from[id])
        length++;
    g_array_set_size(event->facts, event->facts->len + length);
    TmFact *fact = &g_array_index(event->facts, TmFact, event->facts->len);
    for (TmSegmentId id = end; id; id = game->scratch->came_from[id])
        *--fact = (TmFact){role, TM_EXTENT_SEGMENT, tm_figure_at(tm_segment_spot(game, id)), number, NULL};
}
