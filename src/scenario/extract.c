#include "scenario/extract.h"

static TmScenario *copy_setup(const TmScenario *source)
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

static TmPosition *position_within_turn(const TmGame *game)
{
    TmPosition *position = tm_game_position(game);
    const TmRuleset *rules = tm_game_rules(game);
    const TmTile *held = tm_game_tile_in_hand(game);
    if (held && held->count > 0 && position->pile_kind != TM_PILE_UNUSED) {
        TmTileKind kind = tm_ruleset_find_tile(rules, held->name);
        g_array_prepend_val(position->pile, kind);
    } else if (!held && !tm_game_is_between_turns(game) && tm_game_placed_tile(game).tile) {
        position->turn = tm_game_next_player(game);
    }
    return position;
}

TmScenario *tm_scenario_extract(TmTimeline *timeline, const TmStep *step)
{
    TmScenario *scenario = copy_setup(tm_timeline_scenario(timeline));
    g_autoptr(TmGame) after = game_after_turn(timeline, step);
    g_autoptr(TmPosition) position =
        after ? tm_game_position(after) : position_within_turn(tm_timeline_game(timeline, step));
    tm_scenario_set_position(scenario, tm_timeline_rules(timeline), position);
    return scenario;
}
