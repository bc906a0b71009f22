#include "language/run.h"

#include "engine/chits.h"
#include "engine/pending.h"
#include "language/rules.h"

static const TmTurnStep step_more_effects, step_more_things, step_more_rounds, step_choose;

TmPending *tm_ask_about(TmGame *game, const TmTurnStep *step, const TmSubject *subject,
                        const TmClause *clause)
{
    TmPending *pending = tm_game_ask(game, step, subject->player);
    guint set = 0;
    if (!pending)
        return NULL;
    g_ptr_array_find(game->rules->sets, clause->set, &set);
    pending->figures[0] = tm_thing_name(game, subject->it);
    pending->values[TM_KEPT_SET] = (gint32)set;
    pending->values[TM_KEPT_CLAUSE] = (gint32)clause->index;
    pending->values[TM_KEPT_ABOUT] = (gint32)subject->it.kind;
    tm_pending_keep_heard(pending, subject->heard);
    return pending;
}

const TmClause *tm_pending_clause(const TmGame *game, const TmPending *pending)
{
    const TmTileSet *set = game->rules->sets->pdata[pending->values[TM_KEPT_SET]];
    return set->declared->all->pdata[pending->values[TM_KEPT_CLAUSE]];
}

TmSubject tm_pending_subject(const TmGame *game, const TmPending *pending)
{
    return (TmSubject){game,
                       tm_thing_named(game, (TmThingKind)pending->values[TM_KEPT_ABOUT], pending->figures[0]),
                       .player = pending->decider, .heard = tm_pending_heard(pending)};
}

/* The reader lets nothing ask at the moments that cannot wait. */
gboolean tm_rule_must_wait(const TmGame *game, const TmClause *clause)
{
    return G_UNLIKELY(game->state->n_asked > game->state->n_pending) && !tm_clause_is_instant(clause);
}

static gboolean selects(const TmClause *effect)
{
    return effect->from.kind != TM_PLACE_NONE;
}

static gboolean is_absent(const TmSubject *subject, TmPlace place)
{
    return place.clause && place.clause->kind == TM_CLAUSE_NEUTRAL &&
           tm_chits_count(subject->game, place.clause->runtime) == 0;
}

gboolean tm_effects_lack_neutral(const TmSubject *subject, const TmClause *clause)
{
    TM_FOREACH_CLAUSE (effect, clause->children) {
        if (!effect->condition && (is_absent(subject, effect->from) || is_absent(subject, effect->of)))
            return TRUE;
        if (effect->kind == TM_CLAUSE_SEND || effect->children->len > 0)
            break;
    }
    return FALSE;
}

/* What comes after any other effect may depend on it, so that is not looked at. */
gboolean tm_effects_are_possible(const TmSubject *subject, const TmClause *clause)
{
    TM_FOREACH_CLAUSE (effect, clause->children) {
        gboolean needs = effect->pick == TM_PICK_ONE || effect->kind == TM_CLAUSE_DISCARD;
        if (needs && !effect->condition && effect->answer) {
            if (!tm_relocation_is_possible(subject, effect))
                return FALSE;
        } else if (needs && !effect->condition) {
            g_autoptr(GArray) targets = selects(effect) ? tm_effect_targets(subject, effect) : NULL;
            if (targets ? targets->len == 0 : !tm_effect_card(subject, effect))
                return FALSE;
        }
        if (effect->kind > TM_CLAUSE_EXTRA_TURN && effect->kind != TM_CLAUSE_DISCARD)
            break;
    }
    return !tm_effects_lack_neutral(subject, clause);
}

static gboolean is_open(const TmSubject *subject, const TmClause *branch)
{
    return tm_subject_meets(subject, branch) && tm_effects_are_possible(subject, branch);
}

static void take_branch(TmGame *game, const TmSubject *subject, const TmClause *choice, guint index)
{
    const TmClause *branch = choice->children->pdata[index];
    TmEvent *event = tm_clause_event(subject, choice, "choose");
    if (event) {
        event->number = (int)index + 1;
        event->name = branch->title;
        event->text = NULL;
        event->speaker = NULL;
    }
    tm_game_emit(game, event);
    tm_run_effects(game, subject, branch, 0);
}

/* The open branch that gives the most points, or -1. */
static int find_richest_branch(const TmSubject *subject, const TmClause *choice)
{
    int richest = -1;
    gint64 most = G_MININT64;
    for (guint index = 0; index < choice->children->len; index++) {
        const TmClause *branch = choice->children->pdata[index];
        gint64 points = 0;
        if (!is_open(subject, branch))
            continue;
        TM_FOREACH_CLAUSE (effect, branch->children)
            points += effect->kind == TM_CLAUSE_POINTS ? tm_effect_amount(subject, effect) : 0;
        richest = points > most ? (int)index : richest;
        most = MAX(most, points);
    }
    return richest;
}

/* Goes on after `done`, of which and its twins `n_done` have had their turn; or from the first, without one.
 */
static void run_loop(TmGame *game, const TmSubject *subject, const TmClause *loop, const TmThing *done,
                     guint n_done)
{
    g_autoptr(GArray) things = tm_effect_targets(subject, loop);
    guint n_twins = 0;
    for (guint i = 0; i < things->len && tm_work_spend(1); i++) {
        TmThing thing = g_array_index(things, TmThing, i);
        guint64 rank = tm_thing_rank(game, thing);
        n_twins =
            i > 0 && rank == tm_thing_rank(game, g_array_index(things, TmThing, i - 1)) ? n_twins + 1 : 1;
        if (done &&
            (rank < tm_thing_rank(game, *done) || (rank == tm_thing_rank(game, *done) && n_twins <= n_done)))
            continue;
        TmSubject inner = tm_subject_turn_to(subject, thing);
        tm_run_effects(game, &inner, loop, 0);
        if (!tm_rule_must_wait(game, loop))
            continue;
        TmPending *pending =
            i + 1 < things->len ? tm_ask_about(game, &step_more_things, subject, loop) : NULL;
        if (pending) {
            pending->figures[1] = tm_thing_name(game, thing);
            pending->values[TM_KEPT_NEXT] = (gint32)n_twins;
        }
        return;
    }
}

/* Nothing need be picked more often than there are things to pick, so a series of picks ends. */
static void begin_picking(TmGame *game, const TmSubject *subject, const TmClause *effect)
{
    TmPending *pending = tm_ask_about(game, &step_choose, subject, effect);
    if (!pending || effect->pick < TM_PICK_ANY)
        return;
    guint pickers =
        effect->pick == TM_PICK_ANY ? TM_BIT(subject->player) : TM_BIT(game->rules->n_players) - 1;
    pending->values[TM_KEPT_PICKERS] = (gint32)pickers;
    TM_FOREACH_BIT (player, pickers) {
        TmSubject picker = *subject;
        picker.player = (TmPlayer)player;
        g_autoptr(GArray) things = tm_select(&picker, effect);
        pending->values[TM_KEPT_NEXT] += (gint32)things->len;
    }
}

/* Asks the next player of a series, who may be the same. `asked` is the question that has been answered. */
static void pick_again(TmGame *game, TmPending asked)
{
    guint pickers = (guint)asked.values[TM_KEPT_PICKERS];
    if (!pickers || asked.values[TM_KEPT_NEXT] <= 0)
        return;
    do
        asked.decider = tm_player_after(game, asked.decider, 1);
    while (!(pickers & TM_BIT(asked.decider)));
    TmPending *pending = tm_game_ask(game, &step_choose, asked.decider);
    if (pending)
        *pending = asked;
}

static void stop_picking(TmGame *game)
{
    TmPending asked = *tm_game_pending(game);
    asked.values[TM_KEPT_PICKERS] &= ~(gint32)TM_BIT(asked.decider);
    pick_again(game, asked);
}

#define MOST_ROUNDS 100

static void run_rounds(TmGame *game, const TmSubject *subject, const TmClause *loop, int left)
{
    for (; left > 0 && tm_work_spend(1); left--) {
        if (tm_rule_must_wait(game, loop)) {
            TmPending *pending = tm_ask_about(game, &step_more_rounds, subject, loop);
            if (pending)
                pending->values[TM_KEPT_NEXT] = left;
            return;
        }
        if (!tm_subject_meets(subject, loop))
            return;
        tm_run_effects(game, subject, loop, 0);
    }
}

/* Whether the follower that an action has named has nowhere to go, which is then told. */
static gboolean strands_follower(TmGame *game, const TmSubject *subject, const TmClause *effect)
{
    g_autoptr(GArray) targets = game->listener && tm_effect_lands_follower(subject, effect)
                                    ? tm_effect_targets(subject, effect)
                                    : NULL;
    if (!targets || targets->len > 0)
        return FALSE;
    TmEvent *event = tm_clause_event(subject, effect, "stranded");
    event->text = NULL;
    event->speaker = NULL;
    if (effect->from.clause)
        tm_subject_note_tiles(&(TmSubject){game, subject->it, subject->player, .event = event}, effect->from);
    tm_game_emit(game, event);
    return TRUE;
}

/* Tells of an effect that comes to nothing for want of a neutral figure, unless its author has seen to that.
 */
static gboolean misses_neutral(TmGame *game, const TmSubject *subject, const TmClause *effect)
{
    TmPlace place = is_absent(subject, effect->from) ? effect->from : effect->of;
    if (!game->listener || effect->condition || !is_absent(subject, place))
        return FALSE;
    TmEvent *event = tm_clause_event(subject, effect, "absent");
    event->text = NULL;
    event->speaker = NULL;
    event->name = place.clause->id;
    tm_game_emit(game, event);
    return TRUE;
}

static void run_effect(TmGame *game, const TmSubject *subject, const TmClause *effect)
{
    if ((effect->kind == TM_CLAUSE_TELL && !game->listener) || !tm_subject_meets(subject, effect) ||
        strands_follower(game, subject, effect) || misses_neutral(game, subject, effect))
        return;
    if (effect->kind == TM_CLAUSE_REPEAT) {
        run_rounds(game, subject, effect, MIN(tm_effect_amount(subject, effect), MOST_ROUNDS));
    } else if (effect->kind == TM_CLAUSE_CHOICE && tm_clause_is_instant(effect)) {
        int richest = find_richest_branch(subject, effect);
        if (richest >= 0)
            take_branch(game, subject, effect, (guint)richest);
    } else if (effect->answer) {
        tm_ask_about(game, ((const TmModule *)effect->runtime)->steps[0], subject, effect);
    } else if (effect->kind == TM_CLAUSE_CHOICE || effect->pick != TM_PICK_ALL) {
        begin_picking(game, subject, effect);
    } else if (effect->kind == TM_CLAUSE_FOR_EACH) {
        run_loop(game, subject, effect, NULL, 0);
    } else {
        g_autoptr(GArray) targets = selects(effect) ? tm_effect_targets(subject, effect) : NULL;
        tm_effect_apply(game, subject, effect, targets, NULL);
    }
}

void tm_run_effects(TmGame *game, const TmSubject *subject, const TmClause *clause, guint first)
{
    tm_work_enter();
    for (guint i = first; i < clause->children->len; i++) {
        if (tm_rule_must_wait(game, clause)) {
            TmPending *pending = tm_ask_about(game, &step_more_effects, subject, clause);
            if (pending)
                pending->values[TM_KEPT_NEXT] = (gint32)i;
            break;
        }
        run_effect(game, subject, clause->children->pdata[i]);
    }
    if (tm_work_leave())
        tm_game_report_limit(game);
}

static gboolean resume_effects(TmGame *game)
{
    const TmPending *pending = tm_game_pending(game);
    TmSubject subject = tm_pending_subject(game, pending);
    tm_run_effects(game, &subject, tm_pending_clause(game, pending), (guint)pending->values[TM_KEPT_NEXT]);
    return FALSE;
}

static gboolean resume_loop(TmGame *game)
{
    const TmPending *pending = tm_game_pending(game);
    const TmClause *loop = tm_pending_clause(game, pending);
    TmSubject subject = tm_pending_subject(game, pending);
    TmThing done = tm_thing_named(game, (TmThingKind)loop->what, pending->figures[1]);
    tm_work_enter();
    run_loop(game, &subject, loop, &done, (guint)pending->values[TM_KEPT_NEXT]);
    tm_work_leave();
    return FALSE;
}

static gboolean resume_rounds(TmGame *game)
{
    const TmPending *pending = tm_game_pending(game);
    TmSubject subject = tm_pending_subject(game, pending);
    tm_work_enter();
    run_rounds(game, &subject, tm_pending_clause(game, pending), pending->values[TM_KEPT_NEXT]);
    tm_work_leave();
    return FALSE;
}

static const TmTurnStep step_more_rounds = {"rule", TM_STAGE_ON_DEMAND, .waits = resume_rounds};
static const TmTurnStep step_more_effects = {"rule", TM_STAGE_ON_DEMAND, .waits = resume_effects};
static const TmTurnStep step_more_things = {"rule", TM_STAGE_ON_DEMAND, .waits = resume_loop};

/* The step at which a player answers */

const TmClause *tm_declared_question(const TmGame *game)
{
    return tm_game_pending_at(game, &step_choose) ? tm_pending_clause(game, tm_game_pending(game)) : NULL;
}

static TmSubject asker(const TmGame *game)
{
    return tm_pending_subject(game, tm_game_pending(game));
}

static void check_choose(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmClause *choice = tm_declared_question(game);
    if (!choice)
        return;
    TmSubject subject = asker(game);
    const TmClause *branch = choice->kind == TM_CLAUSE_CHOICE && action->value < choice->children->len
                                 ? choice->children->pdata[action->value]
                                 : NULL;
    if (!branch || !tm_subject_meets(&subject, branch))
        tm_verdict_refuse(verdict, choice->rule, "no-branch", subject.player);
    else if (!is_open(&subject, branch))
        tm_verdict_refuse(verdict, choice->rule, "nobody", subject.player);
}

static void apply_answer(TmGame *game, const TmAction *action)
{
    const TmClause *effect = tm_declared_question(game);
    TmSubject subject = asker(game);
    TmPending asked = *tm_game_pending(game);
    tm_game_finish_step(game);
    if (effect->kind == TM_CLAUSE_CHOICE)
        take_branch(game, &subject, effect, action->value);
    else
        tm_pick_apply(game, &subject, effect, action);
    asked.values[TM_KEPT_NEXT]--;
    pick_again(game, asked);
}

G_STATIC_ASSERT(TM_MAX_BRANCHES == 8);

const TmVerb tm_verb_choose = {
    "choose",
    {{"option", TM_PARAM_CHOICE, TM_SLOT_VALUE, FALSE, TM_NAMES("1", "2", "3", "4", "5", "6", "7", "8")}},
    check_choose,
    .apply = apply_answer};

static void check_pick(const TmGame *game, const TmAction *action, TmVerdict *verdict);

#define PICK(verb, ...)                                                                     \
    {                                                                                       \
        verb, {{__VA_ARGS__, FALSE, NULL}}, check_pick, apply_answer, .joins = &step_choose \
    }

static const TmVerb pick_tile = PICK("pick-tile", "at", TM_PARAM_CELL, TM_SLOT_TARGET);
static const TmVerb pick_feature = PICK("pick-feature", "on", TM_PARAM_SPOT, TM_SLOT_TARGET);
static const TmVerb pick_figure = PICK("pick", "figure", TM_PARAM_FIGURE, TM_SLOT_SOURCE);
static const TmVerb pick_player = PICK("pick-player", "player", TM_PARAM_PLAYER, TM_SLOT_TARGET);

static const TmVerb pick_follower = {"pick-follower",
                                     {{"figure", TM_PARAM_FIGURE_KIND, TM_SLOT_TARGET, TRUE, NULL},
                                      {"on", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
                                     check_pick,
                                     apply_answer,
                                     .joins = &step_choose};

/* By TmThingKind. */
static const TmVerb *const pickers[] = {&pick_tile, &pick_feature, &pick_feature, &pick_figure, &pick_player};

const TmVerb *tm_pick_verb(const TmClause *effect)
{
    return tm_clause_picks_follower(effect) ? &pick_follower : pickers[effect->what];
}

static void check_pick(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmClause *effect = tm_declared_question(game);
    if (!effect)
        return;
    TmSubject subject = asker(game);
    if (effect->kind == TM_CLAUSE_CHOICE || tm_pick_verb(effect) != action->verb)
        tm_verdict_refuse(verdict, effect->rule, "no-branch", subject.player);
    else
        tm_pick_check(&subject, effect, action, verdict);
}

static gboolean decline(const TmGame *game, TmAction *action)
{
    return tm_declared_question(game)->pick >= TM_PICK_OPTIONAL && tm_turn_step_decline_by_pass(game, action);
}

static void offer_answers(const TmGame *game, TmActionList *list)
{
    const TmClause *effect = tm_declared_question(game);
    TmSubject subject = asker(game);
    if (effect->kind != TM_CLAUSE_CHOICE)
        tm_pick_offer(&subject, effect, tm_pick_verb(effect), list);
    for (guint i = 0; effect->kind == TM_CLAUSE_CHOICE && i < effect->children->len; i++)
        if (is_open(&subject, effect->children->pdata[i]))
            tm_action_list_add(list, &tm_verb_choose)->value = i;
}

static void offer(const TmGame *game, TmActionList *list)
{
    if (tm_declared_question(game)->pick >= TM_PICK_OPTIONAL)
        tm_action_list_add(list, &tm_verb_pass);
    offer_answers(game, list);
}

static gboolean has_answers(TmGame *game)
{
    g_auto(TmActionList) answers = {0};
    offer_answers(game, &answers);
    if (answers.count == 0)
        stop_picking(game);
    return answers.count > 0;
}

static void pass(TmGame *game)
{
    stop_picking(game);
    tm_game_finish_step(game);
}

static const TmTurnStep step_choose = {"choose",
                                       TM_STAGE_ON_DEMAND,
                                       {&tm_verb_choose, &pick_figure},
                                       .waits = has_answers,
                                       .offer = offer,
                                       .decline = decline,
                                       .passed = pass};

const TmModule tm_module_questions = {
    .hooks = {.sight = tm_declared_sight},
    .verbs = (const TmVerb *const[]){&tm_verb_choose, &pick_figure, &pick_tile, &pick_feature, &pick_player,
                                     &pick_follower, &tm_verb_set_aside, NULL},
    .steps =
        (const TmTurnStep *const[]){&step_choose, &step_more_effects, &step_more_things, &step_more_rounds,
                                    &tm_turn_step_more_triggers, &tm_turn_step_set_aside, NULL},
};
