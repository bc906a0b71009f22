#include "expansions/abbey-mayor/wagon-reach.h"

const TmOption tm_option_wagon = {.name = "wagon",
                                  .choices = (const char *const[]){"connected", "adjacent", NULL}};

static gboolean goes_to_adjacent(const TmGame *game)
{
    return *tm_ruleset_option(game->rules, &tm_option_wagon) != 0;
}

/* The segments of other features that this one meets: at a junction, a gate or a door, or at an abbey's wall.
 */
static guint find_links(const TmGame *game, TmSegmentId segment, TmSegmentId *links)
{
    const TmBoardSegment *laid = &game->segments[segment];
    const TmLayout *layout = &game->rules->layouts[laid->layout];
    guint count = 0;
    TM_FOREACH_BIT (index, tm_segment_type(game, segment)->links)
        links[count++] = segment - laid->index + index;

    gboolean is_building = laid->index == layout->building;
    TM_FOREACH_BIT (side, is_building ? layout->walls : tm_segment_sides(game, segment)) {
        TmSiteId site = game->sites[laid->site].neighbors[side];
        const TmLayout *other = tm_site_layout(game, site);
        TmSide back = tm_side_opposite(side);
        guint index = is_building                   ? other->side_segments[back]
                      : other->walls & TM_BIT(back) ? other->building
                                                    : TM_NO_PART;
        if (other->tile && index != TM_NO_PART)
            links[count++] = tm_site_segment(game, site, index);
    }
    return count;
}

static void add_to_reach(const TmGame *game, TmReach *reach, TmSegmentId segment)
{
    if (game->segments[segment].terrain == TM_FIELD)
        return;
    game->scratch->segment_stamps[segment] = reach->stamp;
    game->scratch->segment_queue[reach->count++] = segment;
}

static void add_adjacent(const TmGame *game, TmSegmentId from, TmReach *reach)
{
    TmSiteId sites[TM_N_AROUND + 1] = {game->segments[from].site};
    guint count = 1 + tm_site_tiles_around(game, sites[0], sites + 1);
    for (guint i = 0; i < count; i++)
        for (guint index = 0; index < tm_site_layout(game, sites[i])->n_segments; index++)
            add_to_reach(game, reach, tm_site_segment(game, sites[i], index));
}

static void add_connected(const TmGame *game, TmSegmentId from, TmReach *reach)
{
    TM_FOREACH_SEGMENT (own, game, from) {
        TmSegmentId links[TM_MAX_EXITS];
        guint count = find_links(game, own, links);
        for (guint i = 0; i < count; i++)
            if (!tm_reach_has(game, reach, links[i]))
                TM_FOREACH_SEGMENT (id, game, links[i])
                    add_to_reach(game, reach, id);
    }
}

TmReach tm_wagon_reach(const TmGame *game, TmSegmentId from)
{
    TmReach reach = {game->scratch->segment_queue, 0, tm_game_new_stamp(game)};
    if (goes_to_adjacent(game))
        add_adjacent(game, from, &reach);
    else
        add_connected(game, from, &reach);
    return reach;
}

static guint find_exits(const TmGame *game, TmSegmentId segment, TmSegmentId exits[TM_MAX_EXITS],
                        gconstpointer data)
{
    TmSegmentId target = *(const TmSegmentId *)data;
    TmSegmentId links[TM_MAX_EXITS];
    guint count = tm_segment_neighbors(game, segment, exits);
    for (guint i = find_links(game, segment, links); i-- > 0;)
        if (tm_feature_id(game, links[i]) == target)
            exits[count++] = links[i];
    return count;
}

void tm_wagon_add_route(TmEvent *event, const TmGame *game, TmSegmentId from, TmSegmentId to)
{
    if (goes_to_adjacent(game)) {
        tm_event_add_segment(event, TM_ROLE_ROUTE, tm_segment_spot(game, from));
        tm_event_add_segment(event, TM_ROLE_ROUTE, tm_segment_spot(game, to));
        return;
    }
    TmSegmentId target = tm_feature_id(game, to);
    tm_board_explore(game, from, find_exits, &target);
    tm_event_add_route(event, TM_ROLE_ROUTE, game, to, 0);
}
