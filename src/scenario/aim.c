#include "scenario/aim.h"

#include "expansions/kit.h"
#include "words/prompts.h"

#define NO_PLACE tm_figure_at(TM_NOWHERE)

gboolean tm_aim_wants_source(const TmAim *aim)
{
    return aim->choice->source && tm_spot_is_nowhere(aim->source.spot);
}

gboolean tm_aim_is_last(const TmAim *aim)
{
    return !tm_aim_wants_source(aim) || !aim->choice->target;
}

static TmParamType wanted_type(const TmAim *aim)
{
    return (tm_aim_wants_source(aim) ? aim->choice->source : aim->choice->target)->type;
}

/* As much of the figure as the parameter names. */
static TmFigure as_place(const TmParam *param, TmFigure figure)
{
    return param->type == TM_PARAM_FIGURE ? figure : tm_figure_at(figure.spot);
}

static int compare_places(gconstpointer first, gconstpointer second)
{
    const TmFigure *a = first;
    const TmFigure *b = second;
    if (!tm_cell_equal(a->spot.cell, b->spot.cell))
        return a->spot.cell.y == b->spot.cell.y ? a->spot.cell.x - b->spot.cell.x
                                                : a->spot.cell.y - b->spot.cell.y;
    return (tm_figure_key(*a) > tm_figure_key(*b)) - (tm_figure_key(*a) < tm_figure_key(*b));
}

static GArray *sort_distinct(GArray *places)
{
    g_array_sort(places, compare_places);
    TmFigure *items = (TmFigure *)places->data;
    guint kept = 0;
    for (guint i = 0; i < places->len; i++)
        if (kept == 0 || !tm_figure_equal(items[kept - 1], items[i]))
            items[kept++] = items[i];
    return g_array_set_size(places, kept);
}

GArray *tm_aim_legal_places(const TmAim *aim)
{
    const TmDecisionChoice *choice = aim->choice;
    GArray *places = g_array_new(FALSE, FALSE, sizeof(TmFigure));
    for (guint i = 0; i < choice->actions->len; i++) {
        const TmAction *action = &g_array_index(choice->actions, TmAction, i);
        TmFigure source = choice->source ? as_place(choice->source, action->source) : NO_PLACE;
        if (tm_aim_wants_source(aim)) {
            g_array_append_val(places, source);
        } else if (tm_figure_equal(source, aim->source)) {
            TmFigure target = as_place(choice->target, action->target);
            g_array_append_val(places, target);
        }
    }
    return sort_distinct(places);
}

static int index_of(const GArray *places, TmFigure place)
{
    for (guint i = 0; i < places->len; i++)
        if (tm_figure_equal(g_array_index(places, TmFigure, i), place))
            return (int)i;
    return -1;
}

TmAim tm_aim_start(const TmGame *game, const TmDecisionChoice *choice)
{
    TmAim aim = {game, choice, NO_PLACE, .place = NO_PLACE};
    if (!choice || !choice->source || !choice->target)
        return aim;
    gboolean optional = choice->pattern.verb->offer || choice->source->optional;
    g_autoptr(GArray) sources = tm_aim_legal_places(&aim);
    if (sources->len == 1 && !(optional && choice->source->type == TM_PARAM_FIGURE))
        aim.source = g_array_index(sources, TmFigure, 0);
    return aim;
}

/* The action */

static void fill(TmFigure *slot, const TmParam *param, TmFigure place)
{
    if (param && param->type == TM_PARAM_FIGURE)
        *slot = place;
    else if (param)
        slot->spot = place.spot;
}

static guint fitting_rotation(const TmAim *aim, TmAction action)
{
    for (guint i = 0; !aim->forced && tm_aim_has_place(aim) && i < TM_N_ROTATIONS; i++) {
        action.value = (aim->turns + i) % TM_N_ROTATIONS;
        if (tm_game_check(aim->game, &action, NULL))
            return action.value;
    }
    return aim->turns % TM_N_ROTATIONS;
}

TmAction tm_aim_action(const TmAim *aim)
{
    TmAction action = aim->choice->pattern;
    gboolean at_source = tm_aim_wants_source(aim);
    fill(&action.source, aim->choice->source, at_source ? aim->place : aim->source);
    fill(&action.target, aim->choice->target, at_source ? NO_PLACE : aim->place);
    if (tm_verb_find_param(action.verb, TM_PARAM_ROTATION))
        action.value = fitting_rotation(aim, action);
    return action;
}

void tm_aim_turn(TmAim *aim, gboolean freely)
{
    if (tm_verb_find_param(aim->choice->pattern.verb, TM_PARAM_ROTATION))
        aim->turns = tm_aim_action(aim).value;
    aim->turns++;
    aim->forced = freely;
}

/* Places */

/* Whether the figure to be put down goes on a corner. */
static gboolean wants_corner(const TmAim *aim, TmCell cell)
{
    TmFigureKind kind =
        aim->source.kind == TM_NO_FIGURE ? aim->choice->pattern.target.kind : aim->source.kind;
    return !tm_aim_wants_source(aim) && kind != TM_NO_FIGURE &&
           tm_kit_needs_corner(
               aim->game, (TmFigure){tm_spot_of_segment(cell, 0), tm_game_active_player(aim->game), kind});
}

static void add_parts(GArray *places, const TmAim *aim, TmLaidTile laid)
{
    gboolean corners = laid.tile->n_segments > 0 && wants_corner(aim, laid.cell);
    for (guint i = 0; i < (corners ? TM_N_CORNERS : laid.tile->n_segments); i++) {
        TmFigure place = tm_figure_at(tm_spot_of_segment(laid.cell, i));
        if (corners) {
            place.spot.corner = (guint8)i;
            place.spot.segment = (guint8)tm_tile_field_at_corner(laid.tile, laid.rotation, i);
        }
        g_array_append_val(places, place);
    }
}

/* Every place of the wanted kind in the cell, legal or not. A mark on the board may also go where no tile is.
 */
static GArray *places_in(const TmAim *aim, TmCell cell)
{
    TmLaidTile laid = tm_game_tile_at(aim->game, cell);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(TmFigure));
    if (wanted_type(aim) == TM_PARAM_FIGURE) {
        g_autoptr(GArray) figures = tm_game_figures(aim->game);
        for (guint i = 0; i < figures->len; i++)
            if (tm_cell_equal(g_array_index(figures, TmFigure, i).spot.cell, cell))
                g_array_append_val(places, g_array_index(figures, TmFigure, i));
    } else if (wanted_type(aim) == TM_PARAM_CELL || (!laid.tile && !aim->choice->pattern.verb->apply)) {
        TmFigure place = tm_figure_at(tm_spot_of_cell(cell));
        g_array_append_val(places, place);
    } else if (laid.tile) {
        add_parts(places, aim, laid);
    }
    return places;
}

/* The cell that has this corner as its north-west one. Four cells share it. */
static TmCell crossing(TmCell cell, guint corner)
{
    return tm_cell_offset(cell, corner == TM_CORNER_NE || corner == TM_CORNER_SE,
                          corner == TM_CORNER_SE || corner == TM_CORNER_SW);
}

/* A figure is larger than what it stands on, so anywhere on its tile will do. */
static int closeness(TmFigure place, const TmBoardHit *hit)
{
    TmSpot spot = place.spot;
    if (place.kind != TM_NO_FIGURE && hit->on_piece && tm_spot_equal(spot, hit->piece))
        return 7;
    if (spot.corner != TM_NO_PART)
        return tm_cell_equal(crossing(spot.cell, spot.corner), crossing(hit->spot.cell, hit->corner)) ? 4 : 0;
    if (!tm_cell_equal(spot.cell, hit->spot.cell))
        return 0;
    return spot.segment == hit->spot.segment || spot.segment == TM_NO_PART ? 4 : place.kind != TM_NO_FIGURE;
}

void tm_aim_point_at(TmAim *aim, const TmBoardHit *hit)
{
    aim->place = NO_PLACE;
    aim->token = NULL;
    if (!hit)
        return;
    /* A mark goes to the very piece or symbol that was pointed at. */
    aim->token = aim->choice->pattern.verb->apply ? NULL : hit->symbol;
    if (hit->on_piece && !aim->choice->pattern.verb->apply) {
        aim->place = tm_figure_at(hit->piece);
        aim->token = hit->token;
        return;
    }
    g_autoptr(GArray) legal = tm_aim_legal_places(aim);
    g_autoptr(GArray) places = places_in(aim, hit->spot.cell);
    sort_distinct(g_array_append_vals(places, legal->data, legal->len));
    g_autoptr(GArray) best = g_array_new(FALSE, FALSE, sizeof(TmFigure));
    int most = 1;
    for (guint i = 0; i < places->len; i++) {
        TmFigure place = g_array_index(places, TmFigure, i);
        int score = closeness(place, hit);
        score += score > 0 && index_of(legal, place) >= 0 ? 2 : 0;
        if (score > most)
            g_array_set_size(best, 0);
        if (score >= most)
            g_array_append_val(best, place);
        most = MAX(most, score);
    }
    if (best->len > 0)
        aim->place = g_array_index(best, TmFigure, aim->turns % best->len);
}

gboolean tm_aim_grab(TmAim *aim, const TmBoardHit *hit)
{
    if (!aim->choice->source || !aim->choice->target)
        return FALSE;
    TmAim trial = *aim;
    trial.source = NO_PLACE;
    tm_aim_point_at(&trial, hit);
    g_autoptr(GArray) legal = tm_aim_legal_places(&trial);
    gboolean is_mark = !aim->choice->pattern.verb->apply;
    gboolean is_piece =
        hit->on_piece && (aim->choice->actions->len == 0 || index_of(legal, trial.place) >= 0);
    /* A figure that waits to move on may have left the board already. */
    gboolean waits = !tm_aim_wants_source(aim) && tm_spot_equal(aim->source.spot, hit->spot) &&
                     aim->source.kind != TM_NO_FIGURE;
    if (waits || !tm_aim_has_place(&trial) || !(is_mark || is_piece))
        return waits;
    aim->source = trial.place;
    aim->source_token = trial.token;
    aim->place = NO_PLACE;
    return TRUE;
}

void tm_aim_cycle(TmAim *aim, int direction)
{
    g_autoptr(GArray) legal = tm_aim_legal_places(aim);
    g_autoptr(GArray) parts = tm_aim_has_place(aim) ? places_in(aim, aim->place.spot.cell) : NULL;
    gboolean astray = parts && parts->len > 1 && index_of(legal, aim->place) < 0;
    const GArray *places = astray ? parts : legal;
    int count = (int)places->len;
    int index = index_of(places, aim->place);
    aim->token = NULL;
    if (count > 0)
        aim->place = g_array_index(
            places, TmFigure, (index < 0 && direction < 0 ? count - 1 : index + direction + count) % count);
}

void tm_aim_move_to_cell(TmAim *aim, TmCell cell)
{
    g_autoptr(GArray) places = places_in(aim, cell);
    aim->token = NULL;
    aim->place = places->len > 0 ? g_array_index(places, TmFigure, 0) : NO_PLACE;
}
