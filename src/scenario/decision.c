#include "scenario/decision.h"

#include "expansions/kit.h"
#include "scenario/notation.h"
#include "words/prompts.h"

/* With more outcomes of chance than this, they wait in the menu. */
#define MOST_OUTCOMES_SHOWN 8

static void free_choice(gpointer data)
{
    g_array_unref(((TmDecisionChoice *)data)->actions);
    g_free(data);
}

static TmDecisionChoice *add_choice(GPtrArray *choices, TmDecisionChoice values)
{
    values.actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    g_ptr_array_add(choices, g_memdup2(&values, sizeof values));
    return choices->pdata[choices->len - 1];
}

static const TmParam *place_param(const TmVerb *verb, TmSlot slot)
{
    TM_FOREACH_PARAM (param, verb)
        if (param->slot == slot && (param->type == TM_PARAM_CELL || param->type == TM_PARAM_SPOT ||
                                    param->type == TM_PARAM_PART || param->type == TM_PARAM_FIGURE))
            return param;
    return NULL;
}

/* An action that leads to the supply has no place to click, so it is a button. */
static TmDecisionChoice describe(const TmAction *action)
{
    TmDecisionChoice choice = {*action, TM_NO_PLAYER, .target = place_param(action->verb, TM_SLOT_TARGET)};
    if (choice.target && tm_spot_is_nowhere(action->target.spot))
        choice.target = NULL;
    else if (!tm_spot_is_nowhere(action->source.spot))
        choice.source = place_param(action->verb, TM_SLOT_SOURCE);
    return choice;
}

static gboolean differ_only_in_places(const TmDecisionChoice *a, const TmDecisionChoice *b)
{
    const TmVerb *verb = a->pattern.verb;
    return verb == b->pattern.verb && tm_choice_has_places(a) && a->source == b->source &&
           a->target == b->target && a->pattern.second == b->pattern.second &&
           (a->pattern.value == b->pattern.value || tm_verb_find_param(verb, TM_PARAM_ROTATION)) &&
           (a->pattern.target.kind == b->pattern.target.kind ||
            !tm_verb_find_param(verb, TM_PARAM_FIGURE_KIND));
}

static TmDecisionChoice *find_like(const GPtrArray *choices, const TmDecisionChoice *like)
{
    for (guint i = choices->len; i-- > 0;)
        if (differ_only_in_places(choices->pdata[i], like))
            return choices->pdata[i];
    return NULL;
}

static TmDecisionChoice *add_action(GPtrArray *choices, const TmAction *action)
{
    TmDecisionChoice like = describe(action);
    TmDecisionChoice *choice = find_like(choices, &like);
    choice = choice ? choice : add_choice(choices, like);
    g_array_append_vals(choice->actions, action, 1);
    return choice;
}

static gboolean has_verb(const GPtrArray *choices, const TmVerb *verb)
{
    for (guint i = 0; i < choices->len; i++)
        if (((const TmDecisionChoice *)choices->pdata[i])->pattern.verb == verb)
            return TRUE;
    return FALSE;
}

/* With an ordinary follower, and the next player, where it names such. */
static TmAction plainest_action(const TmGame *game, const TmVerb *verb)
{
    TmAction action = tm_action_new(verb);
    TM_FOREACH_PARAM (param, verb) {
        TmFigure *slot = param->slot == TM_SLOT_SOURCE ? &action.source : &action.target;
        if (param->type == TM_PARAM_FIGURE_KIND)
            slot->kind = TM_FOLLOWER;
        else if (param->type == TM_PARAM_PLAYER && !param->optional)
            slot->player =
                (TmPlayer)((tm_game_active_player(game) + 1U) % tm_ruleset_n_players(tm_game_rules(game)));
    }
    return action;
}

/* What has no legal action can still be tried, to see why: deploying with each figure, the rest just once. */
static void add_illegal(GPtrArray *choices, const TmGame *game, const TmVerb *verb)
{
    const TmParam *source = place_param(verb, TM_SLOT_SOURCE);
    TmDecisionChoice choice = {tm_action_new(verb), TM_NO_PLAYER, source && !source->optional ? source : NULL,
                               place_param(verb, TM_SLOT_TARGET), .aside = TRUE};
    if (verb != &tm_verb_deploy) {
        choice.pattern = plainest_action(game, verb);
        if (!has_verb(choices, verb) && !tm_verb_find_param(verb, TM_PARAM_CHOICE))
            add_choice(choices, choice);
        return;
    }
    for (guint kind = 0; kind < tm_ruleset_n_figures(tm_game_rules(game)); kind++) {
        choice.pattern.target.kind = (TmFigureKind)kind;
        if (!find_like(choices, &choice))
            add_choice(choices, choice);
    }
}

static int places_first(gconstpointer a, gconstpointer b)
{
    return tm_choice_has_places(*(const TmDecisionChoice *const *)b) -
           tm_choice_has_places(*(const TmDecisionChoice *const *)a);
}

static TmAction pick_outcome(const TmGame *game)
{
    return tm_game_random_draw(game, &(TmRandom){(guint64)g_random_int() << 32 | g_random_int()});
}

/* A die may be rolled, or set to any side. */
static void add_outcomes(GPtrArray *choices, const TmGame *game)
{
    g_auto(TmActionList) outcomes = {0};
    tm_game_legal(game, &outcomes);
    add_choice(choices, (TmDecisionChoice){pick_outcome(game), TM_NO_PLAYER, .by_chance = TRUE});
    for (guint i = 0; i < outcomes.count; i++)
        add_action(choices, &outcomes.actions[i])->aside = outcomes.count > MOST_OUTCOMES_SHOWN;
}

static void add_turn_choices(GPtrArray *choices, const TmGame *game)
{
    if (tm_game_is_interrupted(game) && tm_game_decider(game) == TM_NO_PLAYER) {
        add_outcomes(choices, game);
        return;
    }
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    for (guint i = 0; i < legal.count; i++)
        add_action(choices, &legal.actions[i]);
    g_ptr_array_sort(choices, places_first);
    g_autoptr(GPtrArray) verbs = tm_kit_verbs(tm_game_rules(game));
    for (guint i = 0; i < verbs->len; i++)
        if (tm_game_takes(game, verbs->pdata[i]))
            add_illegal(choices, game, verbs->pdata[i]);
}

/* The ways to take a tile, from the player's own supply and then from the pile. */
static void add_takings(GPtrArray *choices, const TmGame *game, TmPlayer player)
{
    g_autoptr(TmGame) ahead = tm_game_copy(game);
    g_auto(TmActionList) legal = {0};
    TmAction action = tm_action_new(&tm_verb_begin_turn);
    if (tm_game_is_between_turns(ahead))
        tm_game_apply(ahead, &action);
    for (; !tm_game_takes(ahead, &tm_verb_draw); tm_game_apply(ahead, &action)) {
        if (tm_game_is_interrupted(ahead)) {
            add_turn_choices(choices, ahead);
            return;
        }
        tm_game_legal_answers(ahead, &legal);
        for (guint i = 0; i < legal.count; i++)
            if (legal.actions[i].verb != &tm_verb_pass)
                add_action(choices, &legal.actions[i])->player = player;
        if (!tm_game_default_action(ahead, &action))
            return;
    }
    if (tm_game_pile_size(ahead) == 0)
        return;
    action = pick_outcome(ahead);
    add_action(choices, &action);
    g_ptr_array_insert(choices, 0, g_ptr_array_steal_index(choices, choices->len - 1));
}

/* With the pile empty, anyone who has a last chance may take it, and those before them pass. */
static void add_opening_choices(GPtrArray *choices, const TmGame *game)
{
    g_autoptr(TmGame) ahead = tm_game_copy(game);
    TmAction action;
    if (tm_game_pile_size(game) > 0)
        add_takings(choices, game, TM_NO_PLAYER);
    for (; tm_game_is_between_turns(ahead) && tm_game_default_action(ahead, &action);
         tm_game_apply(ahead, &action))
        add_takings(choices, ahead, tm_game_active_player(ahead));
    action = tm_action_new(&tm_verb_end_game);
    if (tm_game_takes(game, action.verb))
        add_action(choices, &action)->aside = tm_game_pile_size(game) > 0;
}

gboolean tm_game_awaits_tile(const TmGame *game)
{
    return !tm_game_is_over(game) && !tm_game_is_interrupted(game) && !tm_game_tile_in_hand(game) &&
           !tm_game_placed_tile(game).tile;
}

GPtrArray *tm_choices_new(const TmGame *game)
{
    GPtrArray *choices = g_ptr_array_new_with_free_func(free_choice);
    if (tm_game_awaits_tile(game))
        add_opening_choices(choices, game);
    else
        add_turn_choices(choices, game);
    return choices;
}

GPtrArray *tm_choices_new_for_pattern(const TmAction *pattern, gboolean source, gboolean target)
{
    GPtrArray *choices = g_ptr_array_new_with_free_func(free_choice);
    add_choice(choices,
               (TmDecisionChoice){*pattern, TM_NO_PLAYER,
                                  source ? place_param(pattern->verb, TM_SLOT_SOURCE) : NULL,
                                  .target = target ? place_param(pattern->verb, TM_SLOT_TARGET) : NULL});
    return choices;
}

static guint count_free_actions(const TmGame *game)
{
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    guint count = 0;
    for (guint i = 0; i < legal.count; i++)
        count += legal.actions[i].verb->offer != NULL;
    return count;
}

static void count_event(const TmGame *game, TmEvent *event, gpointer count)
{
    ++*(guint *)count;
}

gboolean tm_game_forced_action(const TmGame *game, TmAction *action)
{
    g_auto(TmActionList) answers = {0};
    tm_game_legal_answers(game, &answers);
    const TmVerb *verb = answers.count == 1 ? answers.actions[0].verb : NULL;
    if (tm_game_awaits_tile(game) ||
        (verb != &tm_verb_pass && verb != &tm_verb_score && verb != &tm_verb_end_turn))
        return FALSE;
    *action = answers.actions[0];
    guint n_free = count_free_actions(game);
    if (n_free == 0)
        return TRUE;
    guint n_events = 0;
    g_autoptr(TmGame) after = tm_game_copy(game);
    tm_game_listen(after, count_event, &n_events);
    tm_game_apply(after, action);
    return n_events == 0 && count_free_actions(after) >= n_free;
}
