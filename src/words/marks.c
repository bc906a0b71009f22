#include "words/marks.h"

#include <glib/gi18n-lib.h>

#include "engine/survey.h"
#include "words/nouns.h"

TmSceneFigure tm_scene_figure_of(const TmGame *game, const TmCast *cast, TmFigure figure)
{
    const char *type = tm_ruleset_figure_name(tm_game_rules(game), figure.kind);
    return (TmSceneFigure){figure.spot, g_intern_string(type), cast->colors[figure.player]};
}

TmSceneToken tm_scene_token_of(const TmRuleset *rules, const TmCast *cast, const TmToken *token)
{
    TmSceneToken shown = {token->cell,
                          g_intern_string(token->look),
                          token->number,
                          tm_component_is_on_spot(token->type) ? token->segment + 1U : 0,
                          token->type->on == TM_ON_CORNER ? token->corner + 1U : 0,
                          tm_token_face(rules, token->type->name)};
    shown.face.is_owned = token->type->owned && token->player < TM_MAX_PLAYERS;
    shown.face.color = shown.face.is_owned ? cast->colors[token->player] : 0;
    return shown;
}

int tm_scene_find_figure(const TmScene *scene, TmSceneFigure figure)
{
    for (guint i = scene->figures->len; i > 0; i--) {
        const TmSceneFigure *other = &g_array_index(scene->figures, TmSceneFigure, i - 1);
        if (tm_spot_equal(other->spot, figure.spot) && other->type == figure.type &&
            other->color == figure.color)
            return (int)i - 1;
    }
    return -1;
}

static TmMark *add_labeled(TmScene *scene, TmMarkKind kind, const char *label)
{
    TmMark *mark = tm_scene_add_mark(scene, kind);
    mark->label = g_strdup(label);
    return mark;
}

TmMark *tm_mark_spot(TmScene *scene, TmMarkKind kind, TmSpot spot, const char *label)
{
    TmMark *mark = add_labeled(scene, kind, label);
    g_array_append_val(mark->spots, spot);
    return mark;
}

static int distance(TmCell a, TmCell b)
{
    return ABS(a.x - b.x) + ABS(a.y - b.y);
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer origin)
{
    TmCell cell = *(const TmCell *)origin;
    return distance(((const TmSpot *)a)->cell, cell) - distance(((const TmSpot *)b)->cell, cell);
}

/* Nearest first, because a badge that has no room at one spot moves to the next. */
TmMark *tm_mark_feature(TmScene *scene, TmMarkKind kind, const TmGame *game, TmSpot spot, const char *label)
{
    g_autoptr(GArray) spots = tm_game_feature_spots(game, spot);
    if (spots->len == 0)
        return tm_mark_spot(scene, kind, spot, label);
    TmMark *mark = add_labeled(scene, kind, label);
    g_array_sort_with_data(spots, compare_distances, &spot.cell);
    g_array_append_vals(mark->spots, spots->data, spots->len);
    return mark;
}

TmMark *tm_mark_figure(TmScene *scene, TmMarkKind kind, const TmTelling *telling, TmFigure figure,
                       const char *label)
{
    TmMark *mark = tm_mark_spot(scene, kind, figure.spot, label);
    if (figure.player != TM_NO_PLAYER && figure.kind != TM_NO_FIGURE)
        mark->figure = tm_scene_figure_of(telling->game, telling->cast, figure);
    return mark;
}

void tm_mark_ghost_tile(TmScene *scene, TmLaidTile laid)
{
    for (const TmTile *part = laid.tile; part; part = laid.tile->first_part ? NULL : part->next_part) {
        TmLaidTile ghost = part == laid.tile ? laid : tm_laid_tile_part(laid, part);
        tm_mark_spot(scene, TM_MARK_GHOST_TILE, tm_spot_of_cell(ghost.cell), NULL)->tile = ghost;
    }
}

TmMark *tm_mark_token(TmScene *scene, TmCell cell, const char *kind, const char *label)
{
    TmMark *mark = tm_mark_spot(scene, TM_MARK_GHOST_TOKEN, tm_spot_of_cell(cell), label);
    mark->token = (TmSceneToken){cell, g_intern_string(kind), .number = 0};
    return mark;
}

TmMark *tm_mark_arrow(TmScene *scene, TmMarkKind kind, TmSpot from, TmSpot to, const char *label)
{
    TmMark *mark = tm_mark_spot(scene, kind, from, label);
    g_array_append_val(mark->spots, to);
    return mark;
}

TmMark *tm_mark_fact(TmScene *scene, TmMarkKind kind, const TmTelling *telling, const TmFact *fact,
                     const char *label)
{
    if (fact->extent == TM_EXTENT_FEATURE)
        return tm_mark_feature(scene, kind, telling->game, fact->at.spot, label);
    if (fact->extent != TM_EXTENT_EDGE)
        return tm_mark_figure(scene, kind, telling, fact->at, label);
    TmMark *mark = tm_mark_spot(scene, kind, tm_spot_of_cell(fact->at.spot.cell), label);
    mark->side = (TmSide)fact->number;
    return mark;
}

void tm_mark_each(TmScene *scene, TmMarkKind kind, const TmTelling *telling, TmRole role, const char *label)
{
    TM_FOREACH_FACT (fact, telling->event)
        if (fact->role == role && !tm_spot_is_nowhere(fact->at.spot))
            tm_mark_fact(scene, kind, telling, fact, g_steal_pointer(&label));
}

static void append_spots(GArray *spots, const TmEvent *event, TmRole role)
{
    TM_FOREACH_FACT (fact, event)
        if (fact->role == role)
            g_array_append_val(spots, fact->at.spot);
}

void tm_mark_all(TmScene *scene, TmMarkKind kind, const TmTelling *telling, TmRole role, const char *label)
{
    if (tm_event_find(telling->event, role))
        append_spots(add_labeled(scene, kind, label)->spots, telling->event, role);
}

static TmMark *find_target(TmScene *scene, guint first_mark, const TmGame *game, TmSpot spot)
{
    for (guint i = first_mark; i < scene->marks->len; i++) {
        TmMark *mark = &g_array_index(scene->marks, TmMark, i);
        if (tm_game_same_feature(game, g_array_index(mark->spots, TmSpot, 0), spot))
            return mark;
    }
    return NULL;
}

void tm_mark_targets(TmScene *scene, const TmTelling *telling)
{
    const TmFact *to = tm_event_find(telling->event, TM_ROLE_TO);
    guint first_mark = scene->marks->len;
    TM_FOREACH_FACT (fact, telling->event) {
        if (fact->role != TM_ROLE_OPTION)
            continue;
        TmSpot spot = fact->at.spot;
        TmMark *target = find_target(scene, first_mark, telling->game, spot);
        gboolean taken = to && tm_game_same_feature(telling->game, to->at.spot, spot);
        g_autoptr(TmSurvey) survey = target || taken ? NULL : tm_game_survey(telling->game, spot);
        if (target)
            g_array_append_val(target->spots, spot);
        else
            tm_mark_fact(scene, TM_MARK_LEGAL, telling, fact,
                         taken ? NULL
                               : tm_noun_feature_state(telling->game, spot, survey && survey->completed));
    }
}

void tm_mark_cities(TmScene *scene, const TmTelling *telling, int rate)
{
    int number = 0;
    TM_FOREACH_FACT (fact, telling->event) {
        if (fact->role == TM_ROLE_COUNTED && fact->extent == TM_EXTENT_FEATURE) {
            g_autofree char *points = rate ? g_strdup_printf("+%d", rate * MAX(fact->number, 1)) : NULL;
            tm_mark_fact(scene, TM_MARK_COUNTED, telling, fact, points)->number = ++number;
        } else if (fact->role == TM_ROLE_NOT_COUNTED) {
            tm_mark_fact(scene, TM_MARK_REFUSED, telling, fact, _("Incomplete: not counted"));
        }
    }
}

void tm_mark_blocked_routes(TmScene *scene, const TmTelling *telling, const char *label)
{
    TmMark *route = NULL;
    int number = 0;
    TM_FOREACH_FACT (fact, telling->event) {
        if (fact->role != TM_ROLE_BLOCKED_ROUTE)
            continue;
        if (!route || fact->number != number)
            route = add_labeled(scene, TM_MARK_BLOCKED_ROUTE, g_steal_pointer(&label));
        number = fact->number;
        g_array_append_val(route->spots, fact->at.spot);
    }
}

static void add_straight_motion(TmScene *scene, TmMotionKind kind, guint index, TmSpot from, TmSpot to)
{
    TmMotion *motion = tm_scene_add_motion(scene, kind, index);
    if (tm_spot_is_nowhere(from))
        return;
    g_array_append_val(motion->route, from);
    g_array_append_val(motion->route, to);
}

void tm_move_figure(TmScene *scene, const TmTelling *telling, TmFigure figure, TmSpot from)
{
    int index = tm_scene_find_figure(scene, tm_scene_figure_of(telling->game, telling->cast, figure));
    if (index < 0)
        return;
    if (tm_event_count(telling->event, TM_ROLE_ROUTE) > 1)
        append_spots(tm_scene_add_motion(scene, TM_MOTION_FIGURE, (guint)index)->route, telling->event,
                     TM_ROLE_ROUTE);
    else
        add_straight_motion(scene, TM_MOTION_FIGURE, (guint)index, from, figure.spot);
}

void tm_move_token(TmScene *scene, TmCell cell, TmSpot from)
{
    for (guint i = 0; i < scene->tokens->len; i++)
        if (tm_cell_equal(g_array_index(scene->tokens, TmSceneToken, i).cell, cell))
            add_straight_motion(scene, TM_MOTION_TOKEN, i, from, tm_spot_of_cell(cell));
}
