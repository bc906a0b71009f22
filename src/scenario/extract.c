#include "scenario/extract.h"
#include "scenario/recorder.h"

TmScenario *tm_scenario_copy_setup(const TmScenario *source)
{
    TmScenario *copy = tm_scenario_new();
    for (guint i = 0; i < source->uses->len; i++) {
        const TmUse *use = &g_array_index(source->uses, TmUse, i);
        if (use->set)
            tm_scenario_add_use(copy, use->set, use->file)->rules = g_strdupv(use->rules);
    }
    for (guint i = 0; i < source->options->len; i++) {
        TmWrittenOption option = {.value = g_array_index(source->options, TmWrittenOption, i).value};
        g_array_append_val(copy->options, option);
    }
    for (guint i = 0; i < source->seats->len; i++) {
        const TmSeat *seat = tm_scenario_seat(source, (TmPlayer)i);
        tm_scenario_add_seat(copy, seat->color, seat->name);
    }
    return copy;
}

/* The game once the turn has ended, if nothing is left of it to show. Otherwise NULL. */
static TmGame *game_after_turn(TmTimeline *timeline, const TmStep *step)
{
    const TmMove *move = step->next ? step->next->move : step->line->end;
    if (step->player == TM_NO_PLAYER || (step->next && !step->next->starts_turn))
        return NULL;
    for (; move && move->step->index >= step->index; move = move->previous)
        if (move->step == step && move->action.verb == &tm_verb_end_turn)
            return tm_timeline_resume(timeline, move);
    return NULL;
}

/* Adds the actions from the start of the turn up to the move, and gives the game before them. */
static TmGame *rewind_turn(TmTimeline *timeline, const TmMove *move, GArray *actions)
{
    for (gboolean begun = FALSE; !begun; move = move->previous) {
        g_array_prepend_vals(actions, &move->action, 1);
        begun = move->action.verb == &tm_verb_begin_turn;
    }
    return tm_timeline_resume(timeline, move);
}

/* If the line goes on to draw the whole pile, its order is known. */
static void order_pile(TmPosition *position, const TmGame *game, const TmStep *step, const GArray *actions)
{
    g_autoptr(GArray) draws = g_array_new(FALSE, FALSE, sizeof(TmTileKind));
    const TmMove *last = step->move;
    for (guint i = 0; i < actions->len; i++)
        last = last->previous;
    for (const TmMove *move = step->line->end; move && move != last; move = move->previous)
        if (move->action.verb == &tm_verb_draw)
            g_array_prepend_vals(draws, &(TmTileKind){(TmTileKind)move->action.value}, 1);
    if (draws->len == 0 || draws->len != tm_game_pile_size(game))
        return;
    position->pile_kind = TM_PILE_FIXED;
    g_array_append_vals(g_array_set_size(position->pile, 0), draws->data, draws->len);
}

TmScenario *tm_scenario_extract(TmTimeline *timeline, const TmStep *step)
{
    TmScenario *scenario = tm_scenario_copy_setup(tm_timeline_scenario(timeline));
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    g_autoptr(TmGame) game = game_after_turn(timeline, step);
    if (!game && tm_game_tile_in_hand(tm_timeline_game(timeline, step)))
        game = rewind_turn(timeline, step->move, actions);
    else if (!game)
        game = tm_game_copy(tm_timeline_game(timeline, step));
    g_autoptr(TmPosition) position = tm_game_position(game);
    if (!tm_game_is_between_turns(game) && tm_game_placed_tile(game).tile)
        position->turn = tm_game_next_player(game);
    order_pile(position, game, step, actions);
    tm_scenario_set_position(scenario, tm_timeline_rules(timeline), position);
    if (actions->len > 0)
        tm_record_actions(scenario, scenario->play, game, actions);
    return scenario;
}

gboolean tm_scenario_extract_cuts_turn(TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(TmGame) after = game_after_turn(timeline, step);
    const TmGame *game = after ? after : tm_timeline_game(timeline, step);
    return !tm_game_is_over(game) && !tm_game_is_between_turns(game) && !tm_game_tile_in_hand(game) &&
           tm_game_placed_tile(game).tile;
}
