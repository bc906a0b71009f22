#include "language/firing.h"

#include "engine/pending.h"
#include "language/declared.h"

static TmCursor *cursor_of(const TmGame *game)
{
    return (TmCursor *)tm_game_pending(game)->values;
}

static const TmTrigger *trigger_at(const TmGame *game, TmOccasion occasion, const TmCursor *cursor)
{
    return &g_array_index(tm_triggers_of(game->rules)->triggers[occasion], TmTrigger, cursor->trigger);
}

static TmFiring firing_at(const TmGame *game, TmOccasion occasion, const TmCursor *cursor)
{
    TmSubject subject = {game, .player = tm_player_after(game, game->state->active, cursor->seat)};
    if (occasion == TM_WHEN_PLACED)
        subject.site = game->state->placed;
    if (occasion == TM_WHEN_COMPLETED) {
        subject.feature = game->state->completed[cursor->feature];
        subject.completed = TRUE;
    }
    return (TmFiring){trigger_at(game, occasion, cursor)->rule, subject};
}

static gboolean is_in_audience(TmAudience audience, const TmSubject *subject)
{
    if (audience == TM_FOR_ALL)
        return TRUE;
    if (audience == TM_FOR_ACTIVE || audience == TM_FOR_OTHERS)
        return (subject->player == subject->game->state->active) == (audience == TM_FOR_ACTIVE);
    int strengths[TM_MAX_PLAYERS];
    guint players = tm_feature_strengths(subject->game, subject->feature, strengths);
    if (audience == TM_FOR_WINNERS)
        players = tm_strongest(players, strengths);
    return (players & TM_BIT(subject->player)) != 0;
}

static gboolean applies(const TmTrigger *trigger, const TmSubject *subject)
{
    if (subject->feature && !(trigger->terrains & TM_BIT(subject->game->segments[subject->feature].terrain)))
        return FALSE;
    return is_in_audience(trigger->declared->audience, subject) &&
           tm_subject_meets(subject, trigger->declared->condition);
}

static const TmBranch *branch_of(const TmEffect *choice, guint index)
{
    return g_ptr_array_index(choice->branches, index);
}

static gboolean asks_for_follower(const TmEffect *effect)
{
    return effect->kind == TM_EFFECT_RETURN && effect->picks_one;
}

/* A branch that would send home one follower cannot be taken when there is none. */
static gboolean is_open(const TmFiring *firing, const TmBranch *branch)
{
    for (guint i = 0; i < branch->effects->len; i++)
        if (asks_for_follower(g_ptr_array_index(branch->effects, i)) &&
            !tm_effect_reaches_any(firing, g_ptr_array_index(branch->effects, i)))
            return FALSE;
    return TRUE;
}

static gboolean needs_decision(const TmFiring *firing, const TmEffect *effect)
{
    for (guint i = 0; effect->branches && i < effect->branches->len; i++)
        if (is_open(firing, branch_of(effect, i)))
            return TRUE;
    return asks_for_follower(effect) && tm_effect_reaches_any(firing, effect);
}

/* The effect that the cursor has come to, or NULL at the trigger's end. */
static const TmEffect *effect_at(const TmTrigger *trigger, const TmCursor *cursor)
{
    const GPtrArray *effects = trigger->declared->effects;
    const TmEffect *effect =
        cursor->effect < effects->len ? g_ptr_array_index(effects, cursor->effect) : NULL;
    if (!effect || !cursor->branch)
        return effect;
    return g_ptr_array_index(branch_of(effect, cursor->branch - 1)->effects, cursor->branch_effect);
}

/* Moves on to the chosen branch's effect of this index, or past the branch's end. */
static void go_to_effect(const TmTrigger *trigger, TmCursor *cursor, guint branch_effect)
{
    const TmEffect *effect = g_ptr_array_index(trigger->declared->effects, cursor->effect);
    cursor->branch_effect = (guint8)branch_effect;
    if (cursor->branch && branch_effect < branch_of(effect, cursor->branch - 1)->effects->len)
        return;
    cursor->branch = cursor->branch_effect = 0;
    cursor->effect++;
}

static void take_branch(const TmFiring *firing, const TmTrigger *trigger, TmCursor *cursor, guint index)
{
    TmEvent *event = tm_firing_event(firing, "choose");
    if (event) {
        event->number = (int)index + 1;
        event->name = branch_of(effect_at(trigger, cursor), index)->title;
    }
    tm_game_emit(firing->subject.game, event);
    cursor->branch = (guint8)(index + 1);
    go_to_effect(trigger, cursor, 0);
}

static guint find_richest_branch(const TmFiring *firing, const TmEffect *choice)
{
    guint richest = 0;
    gint64 most = G_MININT64;
    for (guint index = 0; index < choice->branches->len; index++) {
        gint64 points = 0;
        for (guint i = 0; i < branch_of(choice, index)->effects->len; i++) {
            const TmEffect *effect = g_ptr_array_index(branch_of(choice, index)->effects, i);
            if (effect->kind == TM_EFFECT_POINTS)
                points += effect->amount ? tm_subject_evaluate(&firing->subject, effect->amount->root) : 1;
        }
        richest = points > most ? index : richest;
        most = MAX(most, points);
    }
    return richest;
}

/* Runs the trigger for the cursor's player. Returns whether it has stopped for a decision. */
static gboolean run_for_player(TmGame *game, TmOccasion occasion, TmCursor *cursor)
{
    const TmTrigger *trigger = trigger_at(game, occasion, cursor);
    TmFiring firing = firing_at(game, occasion, cursor);
    if (!cursor->running && !applies(trigger, &firing.subject))
        return FALSE;
    cursor->running = true;
    for (const TmEffect *effect = effect_at(trigger, cursor); effect; effect = effect_at(trigger, cursor)) {
        gboolean asks = needs_decision(&firing, effect);
        if (asks && occasion != TM_WHEN_END) {
            game->state->decider = firing.subject.player;
            return TRUE;
        }
        if (asks && effect->branches) {
            take_branch(&firing, trigger, cursor, find_richest_branch(&firing, effect));
            continue;
        }
        if (!asks_for_follower(effect))
            tm_effect_apply(game, &firing, effect);
        go_to_effect(trigger, cursor, cursor->branch_effect + 1U);
    }
    cursor->running = false;
    cursor->effect = 0;
    return FALSE;
}

static gboolean run(TmGame *game, TmCursor *cursor)
{
    TmOccasion occasion = cursor->occasion;
    guint n_triggers = tm_triggers_of(game->rules)->triggers[occasion]->len;
    for (; cursor->feature < cursor->n_subjects; cursor->feature++, cursor->trigger = 0)
        for (; cursor->trigger < n_triggers; cursor->trigger++, cursor->seat = 0)
            for (; cursor->seat < game->rules->n_players; cursor->seat++)
                if (run_for_player(game, occasion, cursor))
                    return TRUE;
    return FALSE;
}

void tm_triggers_fire_at_end(TmGame *game, gconstpointer data)
{
    run(game, &(TmCursor){.occasion = TM_WHEN_END, .n_subjects = 1});
}

/* The decision that the game has stopped for. */
typedef struct {
    const TmTrigger *trigger;
    const TmEffect *effect; /* NULL if there is none */
    TmFiring firing;
} Pending;

static Pending find_pending(const TmGame *game)
{
    if (!tm_game_pending_at(game, &tm_turn_step_choose) || !cursor_of(game)->running)
        return (Pending){0};
    TmOccasion occasion = cursor_of(game)->occasion;
    const TmTrigger *trigger = trigger_at(game, occasion, cursor_of(game));
    return (Pending){trigger, effect_at(trigger, cursor_of(game)),
                     firing_at(game, occasion, cursor_of(game))};
}

TmQuestion tm_declared_question(const TmGame *game)
{
    Pending pending = find_pending(game);
    return pending.effect ? (TmQuestion){pending.trigger->rule, pending.trigger->declared, pending.effect}
                          : (TmQuestion){0};
}

static void check_choose(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    Pending pending = find_pending(game);
    if (!pending.effect)
        return;
    if (!pending.effect->branches || action->value >= pending.effect->branches->len)
        tm_verdict_refuse(verdict, pending.trigger->rule, "no-branch", game->state->decider);
    else if (!is_open(&pending.firing, branch_of(pending.effect, action->value)))
        tm_verdict_refuse(verdict, pending.trigger->rule, "nobody", game->state->decider);
}

static void apply_choose(TmGame *game, const TmAction *action)
{
    Pending pending = find_pending(game);
    take_branch(&pending.firing, pending.trigger, cursor_of(game), action->value);
}

G_STATIC_ASSERT(TM_MAX_BRANCHES == 8);

const TmVerb tm_verb_choose = {
    .name = "choose",
    .params = {{"option", TM_PARAM_CHOICE, TM_SLOT_VALUE, FALSE,
                (const char *const[]){"1", "2", "3", "4", "5", "6", "7", "8", NULL}}},
    .check = check_choose,
    .apply = apply_choose,
};

static gboolean may_pick(const Pending *pending, const TmPiece *piece)
{
    return asks_for_follower(pending->effect) && tm_effect_reaches(&pending->firing, pending->effect, piece);
}

static void check_pick(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    Pending pending = find_pending(game);
    const TmPiece *piece = tm_pieces_require(game, action->source, verdict);
    if (!piece)
        return;
    if (pending.effect && !may_pick(&pending, piece))
        tm_verdict_refuse(verdict, pending.trigger->rule, "not-eligible", game->state->decider);
    tm_verdict_describe(verdict, TM_ROLE_FROM, action->source);
}

static void apply_pick(TmGame *game, const TmAction *action)
{
    Pending pending = find_pending(game);
    TmEvent *event = tm_firing_event(&pending.firing, "return");
    TM_FOREACH_PIECE (piece, game)
        if (event && may_pick(&pending, piece))
            tm_event_add_figure(event, TM_ROLE_OPTION, tm_piece_figure(game, piece));
    tm_piece_return(game, tm_pieces_find(game, action->source), event);
    tm_game_emit(game, event);
    go_to_effect(pending.trigger, cursor_of(game), cursor_of(game)->branch_effect + 1U);
}

const TmVerb tm_verb_pick = {
    .name = "pick",
    .params = {{"figure", TM_PARAM_FIGURE, TM_SLOT_SOURCE, FALSE, NULL}},
    .check = check_pick,
    .apply = apply_pick,
};

static void offer(const TmGame *game, TmActionList *list)
{
    Pending pending = find_pending(game);
    if (!pending.effect)
        return;
    for (guint i = 0; pending.effect->branches && i < pending.effect->branches->len; i++)
        if (is_open(&pending.firing, branch_of(pending.effect, i)))
            tm_action_list_add(list, &tm_verb_choose)->value = i;
    TM_FOREACH_PIECE (piece, game)
        if (may_pick(&pending, piece) && !tm_piece_has_earlier_twin(game, piece))
            tm_action_list_add(list, &tm_verb_pick)->source = tm_piece_figure(game, piece);
}

static gboolean resume(TmGame *game)
{
    return run(game, cursor_of(game));
}

const TmTurnStep tm_turn_step_choose = {
    "choose", TM_STAGE_ON_DEMAND, {&tm_verb_choose, &tm_verb_pick}, .waits = resume, .offer = offer};

static gboolean start(TmGame *game, TmOccasion occasion, guint n_subjects)
{
    TmPending *pending = n_subjects > 0 ? tm_game_ask(game, &tm_turn_step_choose, game->state->active) : NULL;
    if (pending)
        *(TmCursor *)pending->values =
            (TmCursor){.occasion = (guint8)occasion, .n_subjects = (guint8)n_subjects};
    return FALSE;
}

static gboolean run_placed(TmGame *game)
{
    return start(game, TM_WHEN_PLACED, 1);
}

static gboolean run_completed(TmGame *game)
{
    return start(game, TM_WHEN_COMPLETED, game->state->n_completed);
}

const TmTurnStep tm_turn_step_placed_triggers = {"triggers", TM_STAGE_TILE_EFFECTS, .waits = run_placed};
const TmTurnStep tm_turn_step_completed_triggers = {"triggers", TM_STAGE_BEFORE_PAY, .waits = run_completed};
