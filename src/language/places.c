/* What each place gives to a selection. */
#include "engine/route.h"
#include "language/select-private.h"

static GArray *convert_one(const TmGame *game, TmThing thing, TmThingKind what)
{
    return tm_things_convert(game, &(GArray){(char *)&thing, thing.kind != TM_THING_NONE}, what);
}

/* Shapes */

TmArea tm_place_area(TmPlace place)
{
    TmArea area = {.side = 3};
    for (gint16 i = 0; !place.clause && i < 9; i++)
        if (tm_place_covers(place.kind, i % 3 - 1, i / 3 - 1))
            area.cells[area.n_cells++] = (TmCell){(gint16)(i % 3 - 1), (gint16)(i / 3 - 1)};
    return place.clause ? *place.clause->cells : area;
}

/* `painted` is NULL for a built-in shape. */
static void add_line(const TmGame *game, TmCell centre, TmCell step, int reach, const TmClause *painted,
                     GArray *things)
{
    int first = painted && painted->jumps ? reach : 1;
    reach = step.x || step.y ? MIN(reach, (int)game->state->n_tiles) : MIN(reach, 1);
    for (int i = 1; i <= reach && tm_work_spend(1); i++) {
        int x = centre.x + i * step.x;
        int y = centre.y + i * step.y;
        TmSiteId site = MAX(ABS(x), ABS(y)) <= TM_MAX_COORDINATE
                            ? tm_board_find_site(game, (TmCell){(gint16)x, (gint16)y})
                            : 0;
        if (painted && !painted->crosses_gaps && !tm_site_has_tile(game, site))
            return;
        if (i >= first)
            add_tile(game, site, things);
    }
}

/* An area with an even side lies about a figure's corner, or else about the tile's south-east one. */
static void add_shape_about(const TmSubject *subject, TmPlace place, TmSiteId site, gboolean turns,
                            GArray *things)
{
    const TmGame *game = subject->game;
    TmCell centre = game->sites[site].cell;
    if (!place.clause && place.kind >= TM_PLACE_ROW) {
        TmRotation back = turns ? tm_rotation_inverse(tm_site_layout(game, site)->rotation) : 0;
        for (TmSiteId other = tm_work_spend(game->state->n_sites) ? game->state->n_sites : 1; --other > 0;) {
            TmCell offset =
                tm_cell_rotate(tm_cell_offset(game->sites[other].cell, -centre.x, -centre.y), back);
            if (tm_place_covers(place.kind, offset.x, offset.y))
                add_tile(game, other, things);
        }
        return;
    }
    const TmClause *painted = place.clause;
    TmArea area = tm_place_area(place);
    guint corner = subject->it.kind == TM_THING_FIGURE ? subject->it.corner : TM_NO_PART;
    if (area.side % 2 == 0)
        centre = tm_cell_offset(centre, -(corner == TM_CORNER_NW || corner == TM_CORNER_SW),
                                -(corner == TM_CORNER_NW || corner == TM_CORNER_NE));
    TmRotation rotation =
        painted && painted->turns && area.side % 2 ? tm_site_layout(game, site)->rotation : 0;
    int reach = painted && painted->amount ? tm_subject_evaluate(subject, painted, painted->amount->root) : 1;
    for (guint i = 0; i < area.n_cells; i++)
        add_line(game, centre, tm_cell_rotate(area.cells[i], rotation), reach, painted, things);
}

/* A shape without its centre leaves out all of a feature's own tiles. */
static void add_shape(const TmSubject *subject, TmPlace place, gboolean turns, GArray *things)
{
    const TmGame *game = subject->game;
    TmSegmentId feature = subject->it.kind == TM_THING_FEATURE ? tm_feature_id(game, subject->it.segment) : 0;
    guint first = things->len;
    if (subject->it.site)
        add_shape_about(subject, place, subject->it.site, turns, things);
    TM_FOREACH_SEGMENT (id, game, feature)
        add_shape_about(subject, place, game->segments[id].site, turns, things);
    gboolean has_centre =
        place.clause ? tm_area_has(place.clause->cells, 0, 0) : tm_place_covers(place.kind, 0, 0);
    for (guint i = things->len; feature && !has_centre && i-- > first;)
        if (tm_feature_reaches(game, feature, g_array_index(things, TmThing, i).site))
            g_array_remove_index_fast(things, i);
}

/* Along the features */

static gboolean has_feature(const TmGame *game, const GArray *things, TmSegmentId segment)
{
    FOREACH_THING (thing, things)
        if (tm_feature_id(game, thing->segment) == tm_feature_id(game, segment))
            return TRUE;
    return FALSE;
}

static TmSegmentSet find_bordering(const TmGame *game, TmSegmentId id)
{
    const TmBoardSegment *own = &game->segments[id];
    TmSegmentSet others = own->borders;
    for (guint i = 0; i < tm_site_layout(game, own->site)->n_segments; i++)
        others |= game->segments[id - own->index + i].borders & TM_BIT(own->index) ? TM_BIT(i) : 0;
    return others;
}

/* A network goes on from each feature that it finds, and keeps to one terrain. */
static void add_related(const TmGame *game, TmSegmentId start, TmPlaceKind how, GArray *things)
{
    g_autoptr(GArray) found = new_things();
    add(found, tm_thing_of_feature(start));
    for (guint next = 0; next < (how == TM_PLACE_NETWORK ? found->len : 1); next++) {
        TM_FOREACH_SEGMENT (id, game, g_array_index(found, TmThing, next).segment) {
            TM_FOREACH_BIT (index, how == TM_PLACE_BORDERING ? find_bordering(game, id)
                                                             : tm_segment_type(game, id)->links) {
                TmSegmentId other = id - game->segments[id].index + index;
                if ((how != TM_PLACE_NETWORK ||
                     game->segments[other].terrain == game->segments[start].terrain) &&
                    tm_work_spend(found->len) && !has_feature(game, found, other))
                    add(found, tm_thing_of_feature(other));
            }
        }
    }
    guint skipped = how != TM_PLACE_NETWORK;
    g_array_append_vals(things, &g_array_index(found, TmThing, skipped), found->len - skipped);
}

static void add_next(const TmGame *game, TmSegmentId id, int only_side, GArray *things)
{
    TmSiteId site = game->segments[id].site;
    TmSideSet wanted = only_side == TM_UNSET
                           ? 0xF
                           : tm_side_set_rotate(TM_BIT(only_side), tm_site_layout(game, site)->rotation);
    TM_FOREACH_BIT (side, tm_segment_sides(game, id) & wanted) {
        TmSiteId other = game->sites[site].neighbors[side];
        TmSide back = tm_side_opposite(side);
        guint index =
            tm_site_has_tile(game, other) ? tm_site_layout(game, other)->side_segments[back] : TM_NO_PART;
        if (index != TM_NO_PART)
            add(things, (TmThing){TM_THING_PART, other, tm_site_segment(game, other, index), TM_NO_PLAYER,
                                  TM_NO_FIGURE, (guint8)back});
    }
}

static gboolean ends_stretch(const TmGame *game, TmSegmentId id, const char *symbol)
{
    return symbol && tm_symbols_count(&tm_segment_type(game, id)->symbols, symbol) > 0;
}

static guint find_stretch_exits(const TmGame *game, TmSegmentId id, TmSegmentId exits[TM_MAX_EXITS],
                                gconstpointer symbol)
{
    guint count = ends_stretch(game, id, symbol) ? 0 : tm_segment_neighbors(game, id, exits);
    guint kept = 0;
    for (guint i = 0; i < count; i++)
        if (!ends_stretch(game, exits[i], symbol))
            exits[kept++] = exits[i];
    return kept;
}

static void add_stretch(const TmGame *game, TmSegmentId start, const char *until, GArray *things)
{
    TmReach reach = tm_board_explore(game, start, find_stretch_exits, until);
    for (guint i = 0; i < reach.count && tm_work_spend(1); i++)
        add(things, tm_thing(TM_THING_PART, game->segments[reach.segments[i]].site, reach.segments[i]));
}

int tm_thing_count_steps(const TmGame *game, TmThing thing, const char *symbol)
{
    if (!thing.segment || !tm_work_spend(tm_feature_of(game, thing.segment)->size))
        return 0;
    TmReach reach = tm_board_explore(game, thing.segment, find_stretch_exits, NULL);
    guint nearest = 0;
    while (nearest < reach.count && !ends_stretch(game, reach.segments[nearest], symbol))
        nearest++;
    int steps = 0;
    for (TmSegmentId id = reach.segments[nearest < reach.count ? nearest : 0]; id != thing.segment;
         id = game->scratch->came_from[id])
        steps++;
    return steps;
}

static void add_domain(const TmGame *game, TmSegmentId start, GArray *things)
{
    g_autoptr(GArray) sites = tm_feature_domain(game, start);
    for (guint i = 0; i < sites->len; i++)
        add_tile(game, g_array_index(sites, TmSiteId, i), things);
}

static void add_along(const TmSubject *subject, const TmClause *clause, GArray *things)
{
    TmPlaceKind how = clause->from.kind;
    TmThing it = subject->it;
    if (it.segment && how == TM_PLACE_STRETCH)
        it = tm_thing(TM_THING_PART, subject->game->segments[it.segment].site, it.segment);
    g_autoptr(GArray) own =
        convert_one(subject->game, it, MAX(tm_place_holds(clause->from), TM_THING_FEATURE));
    FOREACH_THING (thing, own) {
        if (how == TM_PLACE_FEATURE)
            add(things, *thing);
        else if (how == TM_PLACE_STRETCH)
            add_stretch(subject->game, thing->segment, clause->until, things);
        else if (how == TM_PLACE_DOMAIN)
            add_domain(subject->game, thing->segment, things);
        else if (how == TM_PLACE_NEXT)
            add_next(subject->game, thing->segment, clause->side, things);
        else
            add_related(subject->game, thing->segment, how, things);
    }
}

/* Places */

static void add_neutral(const TmGame *game, const TmClause *neutral, GArray *things)
{
    TM_FOREACH_CHIT (chit, game, neutral->runtime)
        add(things, (TmThing){(TmThingKind)neutral->what, neutral->what == TM_THING_FEATURE ? 0 : chit->site,
                              tm_chit_segment(game, chit), chit->player, chit->figure, chit->corner});
}

static void add_everywhere(const TmGame *game, TmThingKind what, GArray *things)
{
    for (TmPlayer player = 0; what == TM_THING_PLAYER && player < game->rules->n_players; player++)
        add(things, (TmThing){what, 0, 0, player, TM_NO_FIGURE, TM_NO_PART});
    TM_FOREACH_PIECE (piece, game)
        if (what == TM_THING_FIGURE)
            add(things, tm_thing(TM_THING_PART, tm_piece_site(game, piece), piece->segment));
    for (TmSiteId site = 1; what < TM_THING_FIGURE && site < game->state->n_sites; site++)
        add_tile(game, site, things);
}

void tm_place_add_things(const TmSubject *subject, const TmClause *clause, TmThingKind what, GArray *things)
{
    TmPlace place = clause->from;
    const TmGame *game = subject->game;
    TmThing it = subject->it;
    TmSiteId placed[TM_MAX_PARTS];
    if (place.clause && place.clause->kind == TM_CLAUSE_SELECT) {
        g_autoptr(GArray) inner = tm_select(subject, place.clause);
        g_array_append_vals(things, inner->data, inner->len);
    } else if (place.clause && place.clause->kind == TM_CLAUSE_NEUTRAL) {
        add_neutral(game, place.clause, things);
    } else if (place.kind >= TM_PLACE_AROUND) {
        add_shape(subject, place, clause->turns, things);
    } else if (place.kind == TM_PLACE_ANYWHERE) {
        add_everywhere(game, what, things);
    } else if (place.kind >= TM_PLACE_FEATURE) {
        add_along(subject, clause, things);
    } else if (place.kind == TM_PLACE_IT && (it.site || it.segment)) {
        add(things, it);
    } else if (place.kind == TM_PLACE_TILE && it.site &&
               !(it.kind == TM_THING_TILE && it.site == game->state->placed)) {
        add_tile(game, it.site, things);
    } else if (place.kind == TM_PLACE_TILE && !it.site && subject->destination &&
               !tm_site_is_placed(game, subject->destination)) {
        add_tile(game, subject->destination, things);
    } else if (place.kind == TM_PLACE_TILE || place.kind == TM_PLACE_NEW_TILE) {
        for (guint i = tm_game_placed_sites(game, placed); i-- > 0;)
            add_tile(game, placed[i], things);
    }
}
