/* The one loop: who decides, what is legal, and running on to the next decision. */
#include "engine/turn.h"

#define NO_STEP G_MAXUINT

static void react_to_figures(TmGame *game)
{
    while (game->state->figures_moved) {
        game->state->figures_moved = false;
        TM_FOREACH_HOOK (row, game->rules, figures_moved)
            row->figures_moved(game);
    }
}

void tm_game_advance(TmGame *game)
{
    TmState *state = game->state;
    const TmRuleset *rules = game->rules;
    for (;;) {
        if (G_UNLIKELY(state->figures_moved))
            react_to_figures(game);
        state->decider = state->active;
        if (rules->steps[state->step]->waits(game))
            return;
        state->step = rules->next_step[state->step];
    }
}

void tm_game_apply(TmGame *game, const TmAction *action)
{
    action->verb->apply(game, action);
    tm_game_advance(game);
}

void tm_game_hurry(TmGame *game)
{
    game->hurried = true;
    tm_game_advance(game);
}

const char *tm_game_step(const TmGame *game)
{
    return tm_game_current_step(game)->name;
}

gboolean tm_game_is_over(const TmGame *game)
{
    return game->state->step == game->rules->n_steps;
}

gboolean tm_game_is_between_turns(const TmGame *game)
{
    return game->state->step == 0;
}

TmPlayer tm_game_active_player(const TmGame *game)
{
    return game->state->active;
}

TmPlayer tm_game_next_player(const TmGame *game)
{
    const TmState *state = game->state;
    return tm_player_after(game, state->active, !state->bonus_turn_due && !state->second_tile_due);
}

TmPlayer tm_game_decider(const TmGame *game)
{
    return game->state->decider;
}

gboolean tm_game_is_ending_turn(const TmGame *game)
{
    return tm_game_current_step(game) == &tm_turn_step_end;
}

/* A tile that must be discarded has not ended the step of drawing. */
static gboolean is_in_gap(const TmGame *game)
{
    return tm_game_current_step(game)->gap && (game->state->hand == TM_NO_TILE || tm_game_hand_fits(game));
}

void tm_game_legal_answers(const TmGame *game, TmActionList *list)
{
    list->count = 0;
    tm_game_current_step(game)->offer(game, list);
}

static void offer_free_actions(const TmGame *game, const TmVerb *only, TmActionList *list)
{
    if (!game->rules->free_verbs[0] || !is_in_gap(game))
        return;
    for (const TmVerb *const *verb = game->rules->free_verbs; *verb; verb++)
        if (!only || *verb == only)
            (*verb)->offer(game, list);
}

void tm_game_legal(const TmGame *game, TmActionList *list)
{
    tm_game_legal_answers(game, list);
    offer_free_actions(game, NULL, list);
}

void tm_game_legal_of(const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    list->count = 0;
    if (verb->offer) {
        offer_free_actions(game, verb, list);
        return;
    }
    tm_game_legal_answers(game, list);
    guint kept = 0;
    for (guint i = 0; i < list->count; i++)
        if (list->actions[i].verb == verb)
            list->actions[kept++] = list->actions[i];
    list->count = kept;
}

const TmVerb *const *tm_game_free_verbs(const TmGame *game)
{
    return game->rules->free_verbs;
}

static gboolean step_takes(const TmTurnStep *step, const TmVerb *verb)
{
    for (guint i = 0; i < TM_MAX_STEP_VERBS; i++)
        if (step->verbs[i] == verb)
            return TRUE;
    return verb->joins == step;
}

/* The last step of a turn that the verb answers. */
static guint find_step(const TmRuleset *rules, const TmVerb *verb)
{
    for (guint step = rules->n_steps; step-- > 0;)
        if (step_takes(rules->steps[step], verb))
            return step;
    return NO_STEP;
}

static gboolean is_in_use(const TmRuleset *rules, const TmVerb *verb)
{
    for (guint i = 0; i < rules->n_modules; i++)
        for (const TmVerb *const *own = rules->modules[i].module->verbs; own && *own; own++)
            if (*own == verb)
                return TRUE;
    return verb == &tm_verb_pass || verb->manual || (!verb->joins && find_step(rules, verb) != NO_STEP);
}

static gboolean has_discarded_and_waits(const TmGame *game)
{
    return game->state->has_discarded && tm_game_current_step(game) == &tm_turn_step_draw;
}

static gboolean is_timely(const TmGame *game, const TmVerb *verb)
{
    TmAction pass;
    if (verb == &tm_verb_pass)
        return tm_game_default_action(game, &pass) && pass.verb == verb;
    if (verb->manual || (verb == &tm_verb_end_game && has_discarded_and_waits(game)))
        return TRUE;
    return verb->offer ? is_in_gap(game) : step_takes(tm_game_current_step(game), verb);
}

gboolean tm_game_takes(const TmGame *game, const TmVerb *verb)
{
    return is_in_use(game->rules, verb) && is_timely(game, verb);
}

/* When the moment for an action has passed, what else is wrong with it says more than that. */
static void put_order_last(TmVerdict *verdict)
{
    g_ptr_array_add(verdict->breaches, g_ptr_array_steal_index(verdict->breaches, 0));
}

gboolean tm_game_check(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    g_auto(TmVerdict) found = {0};
    const TmVerb *verb = action->verb;
    if (!is_in_use(game->rules, verb)) {
        tm_verdict_refuse(&found, "rule.off", "", game->state->active);
    } else {
        gboolean timely = is_timely(game, verb);
        if (!timely)
            tm_verdict_refuse(&found, "turn.order", tm_game_step(game), game->state->active);
        if (verb->check)
            verb->check(game, action, &found);
        if (!timely && find_step(game->rules, verb) < game->state->step && !tm_game_is_over(game) &&
            !has_discarded_and_waits(game))
            put_order_last(&found);
    }
    gboolean legal = !found.refused;
    tm_verdict_take(verdict, &found);
    return legal;
}

gboolean tm_game_default_action(const TmGame *game, TmAction *action)
{
    const TmTurnStep *step = tm_game_current_step(game);
    return step->decline && step->decline(game, action);
}

gboolean tm_game_passes_over(const TmGame *game, const TmAction *wanted, TmAction *pass)
{
    const TmTurnStep *step = tm_game_current_step(game);
    guint wanted_step = find_step(game->rules, wanted->verb);
    gboolean comes_later;
    if (wanted->verb->offer)
        comes_later = !step->gap && step->stage > TM_STAGE_PLACE;
    else if (wanted_step == game->state->step)
        comes_later = step->in_rounds && wanted->source.player != TM_NO_PLAYER &&
                      wanted->source.player != game->state->decider;
    else
        comes_later = wanted_step != NO_STEP && wanted_step > game->state->step;
    return comes_later && step->stage != TM_STAGE_BEGIN && tm_game_default_action(game, pass);
}

gboolean tm_turn_step_decline_by_pass(const TmGame *game, TmAction *action)
{
    *action = tm_action_new(&tm_verb_pass);
    return TRUE;
}

static void apply_pass(TmGame *game, const TmAction *action)
{
    const TmTurnStep *step = tm_game_current_step(game);
    if (step->passed)
        step->passed(game);
    else
        tm_game_finish_step(game);
}

const TmVerb tm_verb_pass = {.name = "pass", .apply = apply_pass};
