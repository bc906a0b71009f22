/* Offers, checks and applies a player's pick among the targets of an effect. */
#include "language/rules.h"
#include "language/run.h"

static TmAction action_for(const TmGame *game, const TmVerb *verb, TmThing thing)
{
    TmAction action = tm_action_new(verb);
    thing.corner = thing.kind == TM_THING_PART ? TM_NO_PART : thing.corner;
    *(thing.kind == TM_THING_FIGURE ? &action.source : &action.target) = tm_thing_name(game, thing);
    return action;
}

/* Any segment of a feature names it. */
static const TmThing *find_picked(const TmGame *game, const GArray *targets, const TmAction *action)
{
    for (guint i = 0; i < targets->len; i++) {
        const TmThing *thing = &g_array_index(targets, TmThing, i);
        TmAction wanted = action_for(game, action->verb, *thing);
        TmSegmentId named =
            thing->kind == TM_THING_FEATURE ? tm_board_require_segment(game, action->target.spot, NULL) : 0;
        if (named ? tm_feature_id(game, named) == tm_feature_id(game, thing->segment)
                  : tm_action_equal(&wanted, action))
            return thing;
    }
    return NULL;
}

void tm_pick_offer(const TmSubject *subject, const TmClause *effect, const TmVerb *verb, TmActionList *list)
{
    g_autoptr(GArray) targets = tm_effect_targets(subject, effect);
    for (guint i = 0; i < targets->len; i++) {
        TmAction action = action_for(subject->game, verb, g_array_index(targets, TmThing, i));
        if (i == 0 || !tm_action_equal(&action, &list->actions[list->count - 1]))
            *tm_action_list_add(list, verb) = action;
    }
}

TmEvent *tm_refuse_pick(const TmSubject *subject, const TmClause *effect, TmPlace place, gboolean is_figure,
                        TmVerdict *verdict)
{
    TmEvent *breach = tm_verdict_refuse(verdict, effect->rule, is_figure ? "not-eligible" : "not-selected",
                                        subject->player);
    if (breach && place.clause && place.clause->say) {
        breach->speaker = place.clause;
        breach->text = place.clause->say;
    }
    return breach;
}

void tm_pick_check(const TmSubject *subject, const TmClause *effect, const TmAction *action,
                   TmVerdict *verdict)
{
    const TmGame *game = subject->game;
    gboolean is_figure = effect->what == TM_THING_FIGURE;
    if (is_figure && !tm_pieces_require(game, action->source, verdict))
        return;
    g_autoptr(GArray) targets = tm_effect_targets(subject, effect);
    if (find_picked(game, targets, action))
        return;
    TmSubject there =
        tm_subject_turn_to(subject, tm_thing_named(game, (TmThingKind)effect->what,
                                                   is_figure ? action->source : action->target));
    gboolean exists =
        there.it.segment || (effect->what == TM_THING_TILE && tm_site_has_tile(game, there.it.site));
    TmEvent *breach = exists && !tm_effect_may_pick(&there, effect, verdict)
                          ? NULL
                          : tm_refuse_pick(subject, effect, effect->from, is_figure, verdict);
    for (guint i = 0; i < targets->len; i++)
        tm_thing_note(game, g_array_index(targets, TmThing, i), breach, TM_ROLE_OPTION);
    if (effect->what != TM_THING_PLAYER &&
        !tm_spot_is_nowhere((is_figure ? action->source : action->target).spot))
        tm_verdict_describe(verdict, is_figure ? TM_ROLE_FROM : TM_ROLE_TO,
                            is_figure ? action->source : action->target);
}

void tm_pick_apply(TmGame *game, const TmSubject *subject, const TmClause *effect, const TmAction *action)
{
    g_autoptr(GArray) targets = tm_effect_targets(subject, effect);
    const TmThing *picked = find_picked(game, targets, action);
    if (!picked)
        return;
    TmSubject inner = tm_subject_turn_to(subject, *picked);
    if (effect->kind == TM_CLAUSE_FOR_EACH)
        tm_run_effects(game, &inner, effect, 0);
    else
        tm_effect_apply(game, subject, effect, &(GArray){(char *)picked, 1}, targets);
}
