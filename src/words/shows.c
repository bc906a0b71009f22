#include "words/shows.h"

#include <glib/gi18n-lib.h>

#include "engine/board.h"
#include "words/declared.h"
#include "words/nouns.h"

void tm_show_placement(TmScene *scene, const TmTelling *telling, const char *label)
{
    TmCell cell = telling->event->tile.cell;
    tm_mark_spot(scene, TM_MARK_FOCUS, tm_spot_of_cell(cell), label);
    for (guint i = 0; i < scene->tiles->len; i++)
        if (tm_cell_equal(g_array_index(scene->tiles, TmLaidTile, i).cell, cell))
            tm_scene_add_motion(scene, TM_MOTION_TILE, i);
}

void tm_show_deployment(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *to = tm_telling_find(telling, TM_ROLE_TO, TM_EXTENT_FIGURE);
    tm_mark_each(scene, TM_MARK_OUTLINE, telling, TM_ROLE_SUBJECT, label);
    if (to)
        tm_move_figure(scene, telling, to->at, TM_NOWHERE);
}

void tm_show_subject(TmScene *scene, const TmTelling *telling, const char *label)
{
    scene->veiled = TRUE;
    tm_mark_each(scene, TM_MARK_OUTLINE, telling, TM_ROLE_SUBJECT, label);
}

void tm_show_options(TmScene *scene, const TmTelling *telling, const char *label)
{
    tm_mark_all(scene, TM_MARK_OPTION, telling, TM_ROLE_OPTION, label);
}

void tm_show_move(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *from = tm_telling_find(telling, TM_ROLE_FROM, TM_EXTENT_FIGURE);
    const TmFact *to = tm_telling_find(telling, TM_ROLE_TO, TM_EXTENT_FIGURE);
    scene->veiled = TRUE;
    if (!from)
        return;
    tm_mark_figure(scene, TM_MARK_GHOST_FIGURE, telling, from->at, to ? NULL : label);
    if (!to)
        return;
    if (tm_event_count(telling->event, TM_ROLE_ROUTE) > 1)
        tm_mark_all(scene, TM_MARK_ROUTE, telling, TM_ROLE_ROUTE, label);
    else
        tm_mark_arrow(scene, TM_MARK_ARROW, from->at.spot, to->at.spot, label);
    tm_move_figure(scene, telling, to->at, from->at.spot);
}

/* Scoring */

static gboolean is_holder(const TmFact *fact)
{
    return fact->extent == TM_EXTENT_FIGURE &&
           (fact->role == TM_ROLE_REMOVED || fact->role == TM_ROLE_PRESENT);
}

static gboolean is_follower(const TmTelling *telling, const TmFact *holder)
{
    return tm_ruleset_figure_is_follower(tm_game_rules(telling->game), holder->at.kind);
}

static int rank_holder(const TmTelling *telling, const TmFact *holder)
{
    return (is_follower(telling, holder) ? 2 : 0) + (holder->role == TM_ROLE_REMOVED);
}

/* A player's first figure on the feature, preferring a follower, and then one that leaves it. */
static const TmFact *find_holder(const TmTelling *telling, TmPlayer player)
{
    const TmFact *found = NULL;
    TM_FOREACH_FACT (fact, telling->event)
        if (is_holder(fact) && fact->at.player == player &&
            (!found || rank_holder(telling, fact) > rank_holder(telling, found)))
            found = fact;
    return found;
}

/* Strength is worth a label where it is contested, or is not simply one follower's. */
static void mark_strengths(TmScene *scene, const TmTelling *telling)
{
    const GArray *awards = telling->event->awards;
    for (guint i = 0; i < awards->len; i++) {
        const TmAward *award = &g_array_index(awards, TmAward, i);
        const TmFact *holder = find_holder(telling, award->player);
        if (!holder || !is_follower(telling, holder) || (awards->len == 1 && award->strength == 1))
            continue;
        g_autofree char *label = g_strdup_printf(_("%1$s: strength %2$d"),
                                                 tm_cast_name(telling->cast, award->player), award->strength);
        tm_mark_spot(scene, TM_MARK_LABEL, holder->at.spot, label);
    }
}

/* NULL if it has no terms. */
static char *describe_sum(const TmTelling *telling, const TmAward *award)
{
    return award->sum.n_terms > 0 ? tm_sum_describe(tm_game_rules(telling->game), &award->sum) : NULL;
}

/* The sum, after the names of those who earn it if others earn another. NULL if an earlier award has it. */
static char *label_sum(const TmTelling *telling, guint index)
{
    const GArray *awards = telling->event->awards;
    g_autofree char *sum = describe_sum(telling, &g_array_index(awards, TmAward, index));
    g_autoptr(GPtrArray) earners = g_ptr_array_new();
    gboolean others_differ = FALSE;
    for (guint i = 0; sum && i < awards->len; i++) {
        const TmAward *award = &g_array_index(awards, TmAward, i);
        g_autofree char *other = describe_sum(telling, award);
        if (g_strcmp0(other, sum) != 0)
            others_differ |= other != NULL;
        else if (i < index)
            return NULL;
        else
            g_ptr_array_add(earners, (gpointer)tm_cast_name(telling->cast, award->player));
    }
    if (!others_differ)
        return g_steal_pointer(&sum);
    g_autofree char *names = tm_list_format(earners);
    return g_strdup_printf(_("%1$s: %2$s"), names, sum);
}

/* Each different sum once, beside a figure that earns it. */
static void mark_sums(TmScene *scene, const TmTelling *telling, TmSpot subject)
{
    const GArray *awards = telling->event->awards;
    for (guint i = 0; i < awards->len; i++) {
        const TmFact *holder = find_holder(telling, g_array_index(awards, TmAward, i).player);
        g_autofree char *label = label_sum(telling, i);
        if (label)
            tm_mark_spot(scene, TM_MARK_SUM, holder ? holder->at.spot : subject, label);
    }
}

static void mark_neighbors(TmScene *scene, const TmGame *game, TmSpot at)
{
    TmMark *mark = tm_scene_add_mark(scene, TM_MARK_FOCUS);
    TmSegmentId building = tm_board_find_segment(game, at);
    guint n_area = game->rules->terrains[game->segments[building].terrain].n_area;
    for (guint i = 0; i <= n_area; i++) {
        TmSpot spot = tm_spot_of_cell(i < n_area ? tm_building_cell(game, building, i) : at.cell);
        if (tm_game_tile_at(game, spot.cell).tile)
            g_array_append_val(mark->spots, spot);
    }
}

static int rate_per_city(const TmAward *award)
{
    int rate = 0;
    for (guint i = 0; i < award->sum.n_terms; i++)
        if (g_str_equal(award->sum.terms[i].unit, "city"))
            rate += award->sum.terms[i].rate;
    return rate;
}

/* 0 unless all who are paid for the cities are paid alike. */
static int shared_rate_per_city(const GArray *awards)
{
    int shared = 0;
    for (guint i = 0; i < awards->len; i++) {
        int rate = rate_per_city(&g_array_index(awards, TmAward, i));
        if (rate != 0 && shared != 0 && rate != shared)
            return 0;
        shared = rate != 0 ? rate : shared;
    }
    return shared;
}

void tm_show_scoring(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *subject = tm_event_find(telling->event, TM_ROLE_SUBJECT);
    if (!subject)
        return;
    const TmTerrain *terrain = tm_terrain_at(telling->game, subject->at.spot);
    scene->veiled = TRUE;
    if (terrain && terrain->shape == TM_SHAPE_BUILDING)
        mark_neighbors(scene, telling->game, subject->at.spot);
    tm_mark_fact(scene, TM_MARK_SCORED, telling, subject, telling->event->awards->len ? NULL : label);
    tm_mark_cities(scene, telling, shared_rate_per_city(telling->event->awards));
    tm_mark_each(scene, TM_MARK_GHOST_FIGURE, telling, TM_ROLE_REMOVED, label);
    mark_sums(scene, telling, subject->at.spot);
    mark_strengths(scene, telling);
    tm_declared_mark_symbols(scene, telling);
}

/* Refusals */

static gboolean blames_only_cells(const TmEvent *event)
{
    TM_FOREACH_FACT (fact, event)
        if (fact->role == TM_ROLE_BLAME && fact->extent != TM_EXTENT_CELL)
            return FALSE;
    return tm_event_find(event, TM_ROLE_BLAME) != NULL;
}

/* Returns the label if no mark has taken it. */
static const char *mark_blame(TmScene *scene, const TmTelling *telling, const char *label)
{
    if (blames_only_cells(telling->event)) {
        tm_mark_all(scene, TM_MARK_REFUSED, telling, TM_ROLE_BLAME, label);
        return NULL;
    }
    TM_FOREACH_FACT (fact, telling->event) {
        if (fact->role != TM_ROLE_BLAME || tm_spot_is_nowhere(fact->at.spot))
            continue;
        if (fact->extent == TM_EXTENT_FIGURE)
            tm_mark_fact(scene, TM_MARK_RING, telling, fact, NULL);
        else
            tm_mark_fact(scene, fact->extent == TM_EXTENT_EDGE ? TM_MARK_CLASHING_EDGE : TM_MARK_REFUSED,
                         telling, fact, g_steal_pointer(&label));
    }
    return label;
}

void tm_show_blame(TmScene *scene, const TmTelling *telling, const char *label)
{
    label = mark_blame(scene, telling, label);
    if (label)
        tm_mark_each(scene, TM_MARK_REFUSED, telling,
                     tm_event_find(telling->event, TM_ROLE_TO) ? TM_ROLE_TO : TM_ROLE_FROM, label);
    if (tm_telling_find(telling, TM_ROLE_OPTION, TM_EXTENT_CELL))
        tm_show_options(scene, telling, NULL);
    else
        tm_mark_targets(scene, telling);
}

void tm_show_refused_feature(TmScene *scene, const TmTelling *telling, const char *label)
{
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    if (to && !tm_spot_is_nowhere(to->at.spot))
        tm_mark_feature(scene, TM_MARK_REFUSED, telling->game, to->at.spot, label);
    TM_FOREACH_FACT (fact, telling->event)
        if (fact->role == TM_ROLE_BLAME && fact->extent == TM_EXTENT_FIGURE)
            tm_mark_fact(scene, TM_MARK_RING, telling, fact, NULL);
}
