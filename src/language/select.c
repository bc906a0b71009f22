/* The one way to select things: a place gives some, they are turned into the kind wanted, and then sifted. */
#include "engine/route.h"
#include "language/rules.h"

#include <stdlib.h>

static GArray *new_things(void)
{
    return g_array_sized_new(FALSE, FALSE, sizeof(TmThing), 16);
}

static void add(GArray *things, TmThing thing)
{
    g_array_append_val(things, thing);
}

#define FOREACH_THING(thing, things)                             \
    for (const TmThing *thing = (const TmThing *)(things)->data; \
         (thing) && (thing) < (const TmThing *)(things)->data + (things)->len; (thing)++)

static void add_tile(const TmGame *game, TmSiteId site, GArray *things)
{
    if (tm_site_has_tile(game, site))
        add(things, tm_thing(TM_THING_TILE, site, 0));
}

/* Turning things into another kind */

/* Stamps one, and lists it if that is new and there is a list. */
static void stamp_one(guint32 *stamps, guint32 id, guint32 stamp, GArray *list)
{
    if (list && id > 0 && stamps[id] != stamp)
        g_array_append_val(list, id);
    stamps[id] = stamp;
}

/* Stamps the tiles and the segments that the things touch. Gives those that `what` needs. */
static GArray *stamp_things(const TmGame *game, const GArray *things, guint32 stamp, TmThingKind what)
{
    guint32 *sites = game->scratch->site_stamps;
    guint32 *segments = game->scratch->segment_stamps;
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(guint32), 16);
    GArray *site_ids = what == TM_THING_TILE ? ids : NULL;
    GArray *segment_ids = what == TM_THING_FEATURE || what == TM_THING_PART ? ids : NULL;
    FOREACH_THING (thing, things) {
        stamp_one(sites, thing->site, stamp, site_ids);
        stamp_one(segments, thing->segment, stamp, segment_ids);
        for (guint i = 0; thing->kind == TM_THING_TILE && i < tm_site_layout(game, thing->site)->n_segments;
             i++)
            stamp_one(segments, tm_site_segment(game, thing->site, i), stamp, segment_ids);
        TM_FOREACH_SEGMENT (id, game, thing->kind == TM_THING_FEATURE ? thing->segment : 0) {
            stamp_one(sites, game->segments[id].site, stamp, site_ids);
            stamp_one(segments, id, stamp, segment_ids);
        }
    }
    return ids;
}

static gboolean holds_piece(const TmGame *game, const GArray *things, const TmPiece *piece, guint32 stamp)
{
    if (piece->stance == TM_STANCE_LIFTED)
        return FALSE;
    FOREACH_THING (thing, things) {
        if (thing->kind == TM_THING_PLAYER && thing->player == piece->player)
            return TRUE;
        if (thing->kind == TM_THING_FIGURE && thing->segment == piece->segment &&
            thing->player == piece->player && thing->figure == piece->kind)
            return TRUE;
        if (thing->kind < TM_THING_FIGURE)
            return game->scratch->segment_stamps[piece->segment] == stamp;
    }
    return FALSE;
}

/* A feature is known by its first segment on the board, counted by cells. */
static TmSegmentId name_feature(const TmGame *game, TmSegmentId segment)
{
    TmSegmentId first = segment;
    TM_FOREACH_SEGMENT (id, game, segment) {
        game->scratch->segment_stamps[id] = 0;
        first = tm_segment_key(game, id) < tm_segment_key(game, first) ? id : first;
    }
    return first;
}

static void add_players(const TmGame *game, const GArray *things, guint32 stamp, GArray *out)
{
    guint players = 0;
    FOREACH_THING (thing, things)
        players |= thing->kind >= TM_THING_FIGURE ? TM_BIT(thing->player) : 0;
    TM_FOREACH_PIECE (piece, game)
        players |= tm_piece_is_follower(game, piece) && holds_piece(game, things, piece, stamp)
                       ? TM_BIT(piece->player)
                       : 0;
    TM_FOREACH_BIT (player, players)
        add(out, (TmThing){TM_THING_PLAYER, 0, 0, (TmPlayer)player, TM_NO_FIGURE, TM_NO_PART});
}

/* The things, which are all of one kind, as the tiles, features, parts, figures or players that they touch.
 */
static GArray *convert(const TmGame *game, const GArray *things, TmThingKind what)
{
    GArray *out = new_things();
    guint32 stamp = tm_game_new_stamp(game);
    if (things->len == 0 || !tm_work_spend(things->len + game->state->n_segments / 8))
        return out;
    /* A part that was reached across a side remembers that side. */
    if (what == TM_THING_PART && g_array_index(things, TmThing, 0).kind == what &&
        g_array_index(things, TmThing, 0).corner != TM_NO_PART)
        return g_array_append_vals(out, things->data, things->len);
    g_autoptr(GArray) ids = stamp_things(game, things, stamp, what);
    for (guint i = 0; i < ids->len; i++) {
        guint32 id = g_array_index(ids, guint32, i);
        if (what == TM_THING_TILE)
            add_tile(game, id, out);
        else if (game->scratch->segment_stamps[id] == stamp &&
                 game->segments[id].index < tm_site_layout(game, game->segments[id].site)->n_segments)
            add(out, what == TM_THING_PART ? tm_thing(what, game->segments[id].site, id)
                                           : tm_thing_of_feature(name_feature(game, id)));
    }
    if (what == TM_THING_FIGURE)
        TM_FOREACH_PIECE (piece, game)
            if (holds_piece(game, things, piece, stamp))
                add(out, tm_thing_of_piece(game, piece));
    if (what == TM_THING_PLAYER)
        add_players(game, things, stamp, out);
    return out;
}

static GArray *convert_one(const TmGame *game, TmThing thing, TmThingKind what)
{
    return convert(game, &(GArray){(char *)&thing, thing.kind != TM_THING_NONE}, what);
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

static void add_place(const TmSubject *subject, const TmClause *clause, TmThingKind what, GArray *things)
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
    } else if (place.kind == TM_PLACE_TILE || place.kind == TM_PLACE_NEW_TILE) {
        for (guint i = tm_game_placed_sites(game, placed); i-- > 0;)
            add_tile(game, placed[i], things);
    }
}

/* Sifting */

gboolean tm_clause_takes_figure(const TmClause *clause, const TmRuleset *rules, TmFigureKind kind)
{
    const TmFigureType *type = rules->figures[kind];
    return clause->figures
               ? !*clause->figures || g_strv_contains((const char *const *)clause->figures, type->name)
               : type->follower;
}

static gboolean is_whose(const TmSubject *subject, const TmClause *clause, TmPlayer player)
{
    return clause->whose == TM_WHOSE_ANY || (player == subject->player) == (clause->whose == TM_WHOSE_OWN);
}

gboolean tm_clause_takes_piece(const TmClause *clause, const TmSubject *subject, const TmPiece *piece)
{
    return is_whose(subject, clause, piece->player) &&
           tm_clause_takes_figure(clause, subject->game->rules, piece->kind);
}

static gboolean has_figure(const TmSubject *subject, const TmClause *clause, TmThing thing)
{
    const TmGame *game = subject->game;
    TM_FOREACH_PIECE (piece, game) {
        gboolean is_there = thing.kind == TM_THING_FEATURE
                                ? tm_piece_is_on(game, piece, tm_feature_id(game, thing.segment))
                            : thing.segment ? piece->segment == thing.segment
                                            : tm_piece_site(game, piece) == thing.site;
        if (is_there && tm_clause_takes_piece(clause, subject, piece))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_terrain(const TmGame *game, TmThing thing, GStrv terrains)
{
    guint count = thing.segment ? 1 : tm_site_layout(game, thing.site)->n_segments;
    for (guint i = 0; i < count; i++)
        if (g_strv_contains(
                (const char *const *)terrains,
                tm_segment_type(game, thing.segment ? thing.segment : tm_site_segment(game, thing.site, i))
                    ->terrain->name))
            return TRUE;
    return FALSE;
}

/* A follower that another rule shelters goes home only when "any" figure does. */
static gboolean passes_as_figure(const TmSubject *subject, const TmClause *clause, TmThing thing)
{
    TmPiece piece = {thing.segment, thing.player, thing.figure, thing.corner, TM_STANCE_STANDING};
    return is_whose(subject, clause, thing.player) &&
           tm_clause_takes_figure(clause, subject->game->rules, thing.figure) &&
           (clause->kind != TM_CLAUSE_RETURN || (clause->figures && !*clause->figures) ||
            !tm_piece_is_follower(subject->game, &piece) || tm_piece_is_exposed(subject->game, &piece));
}

static gboolean is_whole_board(const TmClause *clause)
{
    return (clause->what == TM_THING_PART || clause->what == TM_THING_FEATURE) &&
           clause->from.kind == TM_PLACE_ANYWHERE && !clause->of.kind;
}

static gboolean passes(const TmSubject *subject, const TmClause *clause, TmThing thing)
{
    TmSubject there = tm_subject_turn_to(subject, thing);
    there.event = NULL;
    if (thing.kind == TM_THING_PLAYER ? !is_whose(subject, clause, thing.player)
        : thing.kind == TM_THING_FIGURE
            ? !passes_as_figure(subject, clause, thing)
            : (clause->whose || clause->figures) && !has_figure(subject, clause, thing))
        return FALSE;
    return (!clause->on || thing.kind == TM_THING_PLAYER || is_whole_board(clause) ||
            has_terrain(subject->game, thing, clause->on)) &&
           (!clause->symbol || tm_subject_count_symbol(&there, clause->symbol) > 0) &&
           (!clause->where || tm_subject_evaluate(&there, NULL, clause->where->root) != 0);
}

/* Players come clockwise from the active one. */
guint64 tm_thing_rank(const TmGame *game, TmThing thing)
{
    guint n_players = game->rules->n_players;
    return thing.kind == TM_THING_PLAYER ? (thing.player + n_players - game->state->active) % n_players
                                         : tm_figure_key(tm_thing_name(game, thing));
}

typedef struct {
    guint64 rank;
    TmThing thing;
} Ranked;

static int compare_ranks(const void *a, const void *b)
{
    guint64 first = ((const Ranked *)a)->rank;
    guint64 second = ((const Ranked *)b)->rank;
    return (first > second) - (first < second);
}

static void sort_things(const TmGame *game, GArray *things)
{
    g_autofree Ranked *ranked = g_new(Ranked, things->len);
    for (guint i = 0; i < things->len; i++)
        ranked[i] = (Ranked){tm_thing_rank(game, g_array_index(things, TmThing, i)),
                             g_array_index(things, TmThing, i)};
    qsort(ranked, things->len, sizeof *ranked, compare_ranks);
    for (guint i = 0; i < things->len; i++)
        g_array_index(things, TmThing, i) = ranked[i].thing;
}

/* The whole board's parts or features, without the way round by its tiles. Features are not yet named. */
static GArray *list_board(const TmGame *game, TmThingKind what, GStrv on)
{
    GArray *parts = g_array_sized_new(FALSE, FALSE, sizeof(TmThing), game->state->n_segments);
    guint32 terrains = tm_terrains_named(game->rules, on);
    for (TmSegmentId id = tm_work_spend(game->state->n_segments / 8) ? game->state->n_segments : 1;
         --id > 0;) {
        const TmBoardSegment *part = &game->segments[id];
        if ((terrains & TM_BIT(part->terrain)) && (what == TM_THING_PART || part->feature == id) &&
            (part->index < tm_site_layout(game, part->site)->n_segments ||
             (what == TM_THING_FEATURE && part->size > 1)))
            g_array_index(parts, TmThing, parts->len++) =
                tm_thing(what, what == TM_THING_PART ? part->site : 0, id);
    }
    return parts;
}

/* The figures of the whole board, without the way round by their parts. Most are somebody else's. */
static GArray *list_figures(const TmSubject *subject, const TmClause *clause)
{
    const TmGame *game = subject->game;
    GArray *figures = g_array_sized_new(FALSE, FALSE, sizeof(TmThing), game->state->n_pieces);
    TM_FOREACH_PIECE (piece, game)
        if (piece->stance != TM_STANCE_LIFTED && is_whose(subject, clause, piece->player))
            g_array_index(figures, TmThing, figures->len++) = tm_thing_of_piece(game, piece);
    return figures;
}

static GArray *gather(const TmSubject *subject, const TmClause *clause, TmThingKind what)
{
    if (what == TM_THING_FIGURE && !clause->from.clause && clause->from.kind == TM_PLACE_ANYWHERE &&
        !clause->of.kind)
        return list_figures(subject, clause);
    g_autoptr(GArray) origins = clause->of.kind ? tm_select_place(subject, clause->of, FALSE) : NULL;
    g_autoptr(GArray) found = new_things();
    if (!origins)
        add_place(subject, clause, what, found);
    for (guint i = 0; origins && i < origins->len; i++) {
        TmSubject origin = tm_subject_turn_to(subject, g_array_index(origins, TmThing, i));
        add_place(&origin, clause, what, found);
    }
    gboolean is_as_wanted = found->len == 0 || (found->len == 1 && what == TM_THING_TILE &&
                                                g_array_index(found, TmThing, 0).kind == what);
    return is_as_wanted ? g_steal_pointer(&found) : convert(subject->game, found, what);
}

static GArray *find(const TmSubject *subject, const TmClause *clause, gboolean in_order)
{
    tm_work_enter();
    const TmGame *game = subject->game;
    TmThingKind what = (TmThingKind)MAX(clause->what, TM_THING_TILE);
    GArray *things =
        is_whole_board(clause) ? list_board(game, what, clause->on) : gather(subject, clause, what);
    guint kept = 0;
    for (guint i = 0; i < things->len && tm_work_spend(1); i++) {
        TmThing thing = g_array_index(things, TmThing, i);
        if (!passes(subject, clause, thing))
            continue;
        if (in_order && what == TM_THING_FEATURE && is_whole_board(clause))
            thing.segment = name_feature(game, thing.segment);
        g_array_index(things, TmThing, kept++) = thing;
    }
    things->len = kept;
    if (in_order && things->len > 1)
        sort_things(game, things);
    tm_work_leave();
    return things;
}

GArray *tm_select(const TmSubject *subject, const TmClause *clause)
{
    return find(subject, clause, TRUE);
}

GArray *tm_select_place(const TmSubject *subject, TmPlace place, gboolean in_order)
{
    if (place.clause && place.clause->kind == TM_CLAUSE_SELECT)
        return find(subject, place.clause, in_order);
    TmThingKind what =
        place.kind == TM_PLACE_IT ? MIN(subject->it.kind, TM_THING_FIGURE) : tm_place_holds(place);
    return find(subject,
                &(TmClause){.kind = TM_CLAUSE_SELECT,
                            .what = (int)what,
                            .from = place,
                            .side = TM_UNSET,
                            .figures = what == TM_THING_FIGURE ? (char *[]){NULL} : NULL},
                in_order);
}
