/* The one loop: who decides, what is legal, and running on to the next decision. */
#include "engine/pending.h"
#include "engine/turn.h"

#define NO_STEP G_MAXUINT

G_NO_INLINE static void react_to_figures(TmGame *game)
{
    while (game->state->figures_moved) {
        game->state->figures_moved = false;
        TM_FOREACH_HOOK (row, game->rules, figures_moved)
            row->calls->figures_moved(game, row->data);
    }
}

G_NO_INLINE static gboolean may_act_freely(const TmGame *game)
{
    for (const TmVerb *const *verb = tm_game_free_verbs(game); *verb; verb++)
        if (!(*verb)->is_possible || (*verb)->is_possible(game, *verb))
            return TRUE;
    return FALSE;
}

/* Takes the step's one answer, if the game is hurried and there is no other. */
static inline gboolean skip_formality(TmGame *game, const TmTurnStep *step)
{
    if (!step->formality || !game->hurried || (step->has_choice && step->has_choice(game)) ||
        (game->rules->has_free_verbs && step->gap && may_act_freely(game)))
        return FALSE;
    step->formality->apply(game, NULL);
    return TRUE;
}

void tm_game_advance(TmGame *game)
{
    TmState *state = game->state;
    const TmTurnStep *const *steps = game->rules->steps;
    for (;;) {
        if (G_UNLIKELY(state->figures_moved))
            react_to_figures(game);
        if (G_UNLIKELY(state->n_asked)) {
            if (tm_game_run_pending(game))
                return;
            continue;
        }
        const TmTurnStep *step = steps[state->step];
        state->decider = state->active;
        if (step->waits && !step->waits(game))
            state->step++;
        else if (!state->n_asked && !skip_formality(game, step))
            return;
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
    return game->state->step == 0 && !game->state->n_pending;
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
gboolean tm_game_is_in_gap(const TmGame *game)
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
    if (!game->rules->has_free_verbs || !tm_game_is_in_gap(game))
        return;
    for (const TmVerb *const *verb = tm_game_free_verbs(game); *verb; verb++)
        if (!only || *verb == only)
            (*verb)->offer(game, *verb, list);
}

void tm_game_legal(const TmGame *game, TmActionList *list)
{
    tm_action_list_restart(list);
    tm_game_legal_answers(game, list);
    offer_free_actions(game, NULL, list);
}

void tm_game_legal_of(const TmGame *game, const TmVerb *verb, TmActionList *list)
{
    tm_action_list_restart(list);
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
    return (const TmVerb *const *)game->rules->free_verbs->pdata;
}

static gboolean step_takes(const TmTurnStep *step, const TmVerb *verb)
{
    for (guint i = 0; i < TM_MAX_STEP_VERBS; i++)
        if (step->verbs[i] == verb)
            return TRUE;
    return verb->joins == step || (step->takes && step->takes(verb));
}

/* The last step that the verb answers. */
static guint find_step(const TmRuleset *rules, const TmVerb *verb)
{
    for (guint step = rules->n_all_steps; step-- > 0;)
        if (step_takes(rules->steps[step], verb))
            return step;
    return NO_STEP;
}

static gboolean is_in_use(const TmRuleset *rules, const TmVerb *verb)
{
    return tm_ruleset_entry(rules, verb)->value || verb == &tm_verb_pass || verb->manual ||
           (!verb->joins && find_step(rules, verb) != NO_STEP);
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
    return verb->offer ? tm_game_is_in_gap(game) : step_takes(tm_game_current_step(game), verb);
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

/* Whether the verb may be wanted after a turn has begun and before its tile is drawn. */
static gboolean may_precede_draw(const TmGame *game, const TmVerb *verb)
{
    guint step = find_step(game->rules, verb);
    if (step == NO_STEP)
        return verb == &tm_verb_pass && !game->state->is_last_chance;
    return step > game->rules->n_steps || (step > 0 && step < game->rules->first_step[TM_STAGE_DRAW]);
}

gboolean tm_game_passes_over(const TmGame *game, const TmAction *wanted, TmAction *pass)
{
    if (tm_game_is_between_turns(game)) {
        *pass = tm_action_new(&tm_verb_begin_turn);
        return may_precede_draw(game, wanted->verb) &&
               (game->state->pile_size > 0 || game->state->is_last_chance);
    }
    const TmTurnStep *step = tm_game_current_step(game);
    guint wanted_step = find_step(game->rules, wanted->verb);
    gboolean comes_later;
    if (wanted->verb->offer)
        comes_later = !step->gap && step->stage > TM_STAGE_PLACE;
    else if (step_takes(step, wanted->verb))
        comes_later = step->in_rounds && wanted->source.player != TM_NO_PLAYER &&
                      wanted->source.player != game->state->decider;
    else
        comes_later =
            wanted_step != NO_STEP && wanted_step + tm_game_is_interrupted(game) > game->state->step;
    return comes_later && tm_game_default_action(game, pass);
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
