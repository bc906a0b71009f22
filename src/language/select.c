/* The one way to select things: a place gives some, they are turned into the kind wanted, and then sifted. */
#include "language/select-private.h"

#include <stdlib.h>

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
GArray *tm_things_convert(const TmGame *game, const GArray *things, TmThingKind what)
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
        tm_place_add_things(subject, clause, what, found);
    for (guint i = 0; origins && i < origins->len; i++) {
        TmSubject origin = tm_subject_turn_to(subject, g_array_index(origins, TmThing, i));
        tm_place_add_things(&origin, clause, what, found);
    }
    gboolean is_as_wanted = found->len == 0 || (found->len == 1 && what == TM_THING_TILE &&
                                                g_array_index(found, TmThing, 0).kind == what);
    return is_as_wanted ? g_steal_pointer(&found) : tm_things_convert(subject->game, found, what);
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
