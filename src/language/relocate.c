/* A <move> for which the player picks both the figure and its place, in one action with a word of its own. */
#include "engine/pending.h"
#include "language/rules.h"
#include "language/run.h"

static void offer(const TmGame *game, TmActionList *list);

const TmClause *tm_declared_relocation(const TmGame *game)
{
    return tm_game_current_step(game)->offer == offer ? tm_pending_clause(game, tm_game_pending(game)) : NULL;
}

gboolean tm_relocation_is_possible(const TmSubject *subject, const TmClause *move)
{
    g_autoptr(GArray) figures = tm_select_place(subject, move->who, TRUE);
    for (guint i = 0; i < figures->len; i++) {
        TmSubject mover = tm_subject_turn_to(subject, g_array_index(figures, TmThing, i));
        g_autoptr(GArray) places = tm_select(&mover, move);
        for (guint k = 0; k < places->len; k++)
            if (tm_effect_takes(&mover, move, g_array_index(places, TmThing, k)))
                return TRUE;
    }
    return FALSE;
}

static gboolean waits(TmGame *game)
{
    TmSubject subject = tm_pending_subject(game, tm_game_pending(game));
    return tm_relocation_is_possible(&subject, tm_declared_relocation(game));
}

static gboolean decline(const TmGame *game, TmAction *action)
{
    return tm_declared_relocation(game)->pick != TM_PICK_ONE && tm_turn_step_decline_by_pass(game, action);
}

static void offer(const TmGame *game, TmActionList *list)
{
    const TmClause *move = tm_declared_relocation(game);
    TmSubject subject = tm_pending_subject(game, tm_game_pending(game));
    g_autoptr(GArray) figures = tm_select_place(&subject, move->who, TRUE);
    if (move->pick != TM_PICK_ONE)
        tm_action_list_add(list, &tm_verb_pass);
    for (guint i = 0; i < figures->len; i++) {
        TmSubject mover = tm_subject_turn_to(&subject, g_array_index(figures, TmThing, i));
        guint first = list->count;
        if (i == 0 ||
            tm_thing_rank(game, mover.it) != tm_thing_rank(game, g_array_index(figures, TmThing, i - 1)))
            tm_pick_offer(&mover, move, tm_game_current_step(game)->verbs[0], list);
        while (first < list->count)
            list->actions[first++].source = tm_thing_name(game, mover.it);
    }
}

static TmSubject mover_of(const TmGame *game, const TmAction *action)
{
    TmSubject subject = tm_pending_subject(game, tm_game_pending(game));
    return tm_subject_turn_to(&subject, tm_thing_named(game, TM_THING_FIGURE, action->source));
}

static void check(const TmGame *game, const TmAction *action, TmVerdict *verdict)
{
    const TmClause *move = tm_declared_relocation(game);
    if (!move || !tm_pieces_require(game, action->source, verdict) ||
        !tm_board_require_segment(game, action->target.spot, verdict))
        return;
    TmSubject subject = tm_pending_subject(game, tm_game_pending(game));
    TmSubject mover = mover_of(game, action);
    g_autoptr(GArray) figures = tm_select_place(&subject, move->who, TRUE);
    gboolean is_listed = FALSE;
    for (guint i = 0; i < figures->len; i++)
        is_listed |= tm_thing_rank(game, g_array_index(figures, TmThing, i)) == tm_thing_rank(game, mover.it);
    g_auto(TmVerdict) found = {0};
    TmAction place = tm_action_new(action->verb);
    place.target = action->target;
    if (is_listed)
        tm_pick_check(&mover, move, &place, &found);
    else
        tm_refuse_pick(&subject, move, move->who, TRUE, &found);
    tm_verdict_describe(&found, TM_ROLE_FROM, action->source);
    tm_verdict_describe(&found, TM_ROLE_TO,
                        (TmFigure){action->target.spot, action->source.player, action->source.kind});
    tm_verdict_take(verdict, &found);
}

/* The event counts the features that there were to choose from, and not their parts. */
static void apply(TmGame *game, const TmAction *action)
{
    const TmClause *move = tm_declared_relocation(game);
    TmSubject mover = mover_of(game, action);
    TmThing place = tm_thing_named(game, TM_THING_PART, action->target);
    g_autoptr(GArray) options = game->listener ? tm_effect_targets(&mover, move) : NULL;
    guint32 listed = tm_game_new_stamp(game);
    for (guint i = 0; options && i < options->len; i++) {
        TmThing *option = &g_array_index(options, TmThing, i);
        guint32 *stamp = &game->scratch->segment_stamps[tm_feature_id(game, option->segment)];
        *option = tm_thing_of_feature(option->segment);
        if (*stamp == listed)
            g_array_remove_index(options, i--);
        *stamp = listed;
    }
    tm_game_finish_step(game);
    tm_effect_apply(game, &mover, move, &(GArray){(char *)&place, 1}, options);
}

G_LOCK_DEFINE_STATIC(modules);

/* A scenario knows a verb by its word alone, so all sets share the one that is made for it. */
const TmModule *tm_relocation_module(const char *answer)
{
    static GHashTable *known;
    G_LOCK(modules);
    known = known ? known : g_hash_table_new(NULL, NULL);
    TmActionModule *made = g_hash_table_lookup(known, answer);
    if (!made) {
        made = g_new(TmActionModule, 1);
        *made = (TmActionModule){
            {.verbs = made->verbs, .steps = made->steps, .hooks = {.sight = tm_declared_sight}},
            {answer,
             {{"from", TM_PARAM_FIGURE, TM_SLOT_SOURCE, FALSE, NULL},
              {"to", TM_PARAM_SPOT, TM_SLOT_TARGET, FALSE, NULL}},
             check,
             .apply = apply},
            {answer, TM_STAGE_ON_DEMAND, {&made->verb}, .waits = waits, .offer = offer, .decline = decline},
            {&made->verb},
            {&made->step}};
        g_hash_table_insert(known, (gpointer)answer, made);
    }
    G_UNLOCK(modules);
    return &made->module;
}
