/* A set's own actions. Each is a verb under its id. If its first effect picks one thing, the verb names that.
 */
#include "language/rules.h"
#include "language/run.h"

static const TmClause *first_pick(const TmClause *action)
{
    const TmClause *first = action->children->len > 0 ? action->children->pdata[0] : NULL;
    return first && first->pick == TM_PICK_ONE && !first->condition && !first->answer &&
                   !action->takes_follower
               ? first
               : NULL;
}

static TmSubject subject_of(const TmGame *game, const TmClause *action)
{
    TmThingKind about = action->when == TM_TAKEN_TURN_START ? TM_THING_NONE : TM_THING_TILE;
    return (TmSubject){game, tm_thing(about, game->state->placed, 0), .player = game->state->active};
}

/* Why it cannot be taken now, whatever is picked; or NULL. */
static const char *find_obstacle(const TmSubject *subject, const TmClause *action)
{
    if (!tm_ruleset_use(subject->game->rules, action->runtime)->data)
        return "no-branch";
    if (!tm_rule_applies(&(TmRule){action, .terrains = G_MAXUINT32}, subject))
        return "not-now";
    const TmComponent *token = tm_clause_component(subject->game, action);
    if (action->amount && action->name &&
        (token ? tm_game_value(subject->game, token, subject->player) : 0) <
            tm_effect_amount(subject, action))
        return "cost";
    if (tm_effects_lack_neutral(subject, action))
        return "absent";
    return first_pick(action) || action->takes_follower || tm_effects_are_possible(subject, action)
               ? NULL
               : "nobody";
}

static void offer_action(const TmGame *game, TmActionList *list, gconstpointer data)
{
    const TmClause *action = data;
    if (!action)
        return;
    TmSubject subject = subject_of(game, action);
    const TmVerb *verb = &((const TmActionModule *)action->runtime)->verb;
    if (find_obstacle(&subject, action))
        return;
    if (first_pick(action))
        tm_pick_offer(&subject, first_pick(action), verb, list);
    else if (!action->takes_follower)
        tm_action_list_add(list, verb);
    for (TmFigureKind kind = 0; action->takes_follower && kind < game->rules->n_figures; kind++)
        if (game->rules->figures[kind]->follower && game->state->supply[subject.player][kind] > 0)
            tm_action_list_add(list, verb)->target.kind = kind;
}

static void check(const TmGame *game, const TmAction *taken, TmVerdict *verdict)
{
    const TmClause *action = taken->verb->data;
    TmSubject subject = subject_of(game, action);
    const char *obstacle = find_obstacle(&subject, action);
    if (obstacle)
        tm_verdict_refuse(verdict, action->rule, obstacle, subject.player);
    else if (first_pick(action))
        tm_pick_check(&subject, first_pick(action), taken, verdict);
    TmFigure figure = tm_game_deployed_figure(game, taken);
    if (obstacle || taken->verb->params[0].type != TM_PARAM_FIGURE_KIND || !taken->verb->joins)
        return;
    if (figure.kind >= game->rules->n_figures || !game->rules->figures[figure.kind]->follower)
        tm_verdict_refuse(verdict, action->rule, "not-follower", subject.player);
    else
        tm_game_check_supply(game, figure, verdict);
}

/* What is picked is settled before the cost is paid, which could change what there is to pick. */
static void apply(TmGame *game, const TmAction *taken)
{
    const TmClause *action = taken->verb->data;
    TmSubject subject = subject_of(game, action);
    int cost = action->amount ? tm_effect_amount(&subject, action) : 0;
    if (action->takes_follower)
        subject.it.figure = tm_game_deployed_figure(game, taken).kind;
    tm_game_finish_step(game);
    tm_game_emit(game, tm_clause_event(&subject, action, "action"));
    if (first_pick(action))
        tm_pick_apply(game, &subject, first_pick(action), taken);
    TmClause payment = *action;
    payment.say = NULL;
    (action->name ? tm_give_tokens : tm_give_points)(game, &subject, &payment, -cost);
    tm_run_effects(game, &subject, action, first_pick(action) != NULL);
}

const TmClause *tm_declared_action(const TmVerb *verb)
{
    return verb->apply == apply ? verb->data : NULL;
}

static gboolean waits(TmGame *game)
{
    g_auto(TmActionList) actions = {0};
    offer_action(game, &actions, tm_game_current_step(game)->data);
    return actions.count > 0;
}

static void offer(const TmGame *game, TmActionList *list)
{
    tm_action_list_add(list, &tm_verb_pass);
    offer_action(game, list, tm_game_current_step(game)->data);
}

static gpointer prepare(TmRuleset *rules, const TmModule *module)
{
    return tm_rule_is_in_force(rules, module->data) ? (gpointer)module->data : NULL;
}

TmActionModule *tm_action_module_new(const TmClause *action)
{
    static const TmTurnStage stages[] = {
        [TM_TAKEN_TURN_START] = TM_STAGE_BEFORE_DRAW, [TM_TAKEN_DRAWN] = TM_STAGE_DRAW,
        [TM_TAKEN_PLACED] = TM_STAGE_TILE_EFFECTS,    [TM_TAKEN_DEPLOYED] = TM_STAGE_AFTER_DEPLOY,
        [TM_TAKEN_SCORING_OVER] = TM_STAGE_MOVE_ON,   [TM_TAKEN_TURN_END] = TM_STAGE_AFTER_SCORING,
    };
    TmActionModule *made = g_new0(TmActionModule, 1);
    made->verb = (TmVerb){action->id, .check = check, .apply = apply, .data = action};
    if (first_pick(action))
        memcpy(made->verb.params, tm_pick_verb(first_pick(action))->params, sizeof made->verb.params);
    else if (action->takes_follower)
        made->verb.params[0] = tm_verb_deploy.params[0];
    made->verbs[0] = &made->verb;
    made->module = (TmModule){action->id, .verbs = made->verbs, .steps = made->steps, .data = action,
                              .prepare = prepare};
    static const char *const triggers[] = {"scoring-over", NULL};
    made->module.after = action->when == TM_TAKEN_SCORING_OVER ? triggers : NULL;
    if (action->when == TM_TAKEN_INSTEAD) {
        made->verb.joins = &tm_turn_step_deploy;
        made->module.hooks.offer_deployments = offer_action;
    } else {
        made->step =
            (TmTurnStep){action->id,     stages[action->when], {&made->verb},
                         .waits = waits, .offer = offer,       .decline = tm_turn_step_decline_by_pass,
                         .data = action};
        made->steps[0] = &made->step;
    }
    return made;
}
