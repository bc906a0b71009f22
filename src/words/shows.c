#include "words/shows.h"

#include <glib/gi18n-lib.h>

#include "engine/board.h"
#include "words/declared.h"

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

/* A player's first figure on the feature, preferring one that leaves it. */
static const TmFact *find_holder(const TmEvent *event, TmPlayer player)
{
    const TmFact *found = NULL;
    TM_FOREACH_FACT (fact, event)
        if (is_holder(fact) && fact->at.player == player &&
            (!found || (fact->role == TM_ROLE_REMOVED && found->role != TM_ROLE_REMOVED)))
            found = fact;
    return found;
}

/* Strength is worth a label where it is contested, or is not simply one follower's. */
static void mark_strengths(TmScene *scene, const TmTelling *telling)
{
    const GArray *awards = telling->event->awards;
    for (guint i = 0; i < awards->len; i++) {
        const TmAward *award = &g_array_index(awards, TmAward, i);
        const TmFact *holder = find_holder(telling->event, award->player);
        if (!holder || !tm_ruleset_figure_is_follower(tm_game_rules(telling->game), holder->at.kind) ||
            (awards->len == 1 && award->strength == 1))
            continue;
        g_autofree char *label = g_strdup_printf(_("%1$s: strength %2$d"),
                                                 tm_cast_name(telling->cast, award->player), award->strength);
        tm_mark_spot(scene, TM_MARK_LABEL, holder->at.spot, label);
    }
}

static gboolean has_sum(const TmScene *scene, const char *sum)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        const TmMark *mark = &g_array_index(scene->marks, TmMark, i);
        if (mark->kind == TM_MARK_SUM && g_str_equal(mark->label, sum))
            return TRUE;
    }
    return FALSE;
}

/* Each different sum once, beside a figure that earns it. */
static void mark_sums(TmScene *scene, const TmTelling *telling, TmSpot subject)
{
    const GArray *awards = telling->event->awards;
    for (guint i = 0; i < awards->len; i++) {
        const TmAward *award = &g_array_index(awards, TmAward, i);
        const TmFact *holder = find_holder(telling->event, award->player);
        g_autofree char *sum = tm_sum_describe(tm_game_rules(telling->game), &award->sum);
        if (award->sum.n_terms > 0 && !has_sum(scene, sum))
            tm_mark_spot(scene, TM_MARK_SUM, holder ? holder->at.spot : subject, sum);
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
    for (guint i = 0; award && i < award->sum.n_terms; i++)
        if (g_str_equal(award->sum.terms[i].unit, "city"))
            rate += award->sum.terms[i].rate;
    return rate;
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
    tm_mark_cities(scene, telling, rate_per_city(tm_telling_best_award(telling)));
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
