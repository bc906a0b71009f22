/* Running a rule's effects in order.
 *
 * They run at once until one has to wait for a player or for chance. Then each clause that is under way, from
 * the innermost outwards, asks the engine to come back to it. So a rule's place is kept only in the engine's
 * pending decisions, and only while it waits. */
#pragma once

#include "language/effects.h"

/* The rest of what a pending step keeps: see tm_ask_about(). */
enum {
    TM_KEPT_SET,
    TM_KEPT_CLAUSE,
    TM_KEPT_ABOUT,
    TM_KEPT_NEXT,    /* The child, the twin or the seat to go on with; or how many picks are left */
    TM_KEPT_PICKERS, /* A bit for each player who has not yet passed */
    TM_KEPT_HEARD,
};

static inline void tm_pending_keep_heard(TmPending *pending, TmHeard heard)
{
    pending->values[TM_KEPT_HEARD] = 4 * heard.points + (gint32)heard.hands;
}

static inline TmHeard tm_pending_heard(const TmPending *pending)
{
    gint32 hands = pending->values[TM_KEPT_HEARD] & 3;
    return (TmHeard){(pending->values[TM_KEPT_HEARD] - hands) / 4, (guint)hands};
}

/* Whether an effect of an action or a branch acts at a neutral figure that is off the board, before any
 * effect could bring it. */
gboolean tm_effects_lack_neutral(const TmSubject *subject, const TmClause *clause);

/* Asks for a step, which keeps the subject and the clause. NULL if too many are pending. */
TmPending *tm_ask_about(TmGame *game, const TmTurnStep *step, const TmSubject *subject,
                        const TmClause *clause);
const TmClause *tm_pending_clause(const TmGame *game, const TmPending *pending);
TmSubject tm_pending_subject(const TmGame *game, const TmPending *pending);

/* Whether something has been asked that comes before whatever the rule does next. */
gboolean tm_rule_must_wait(const TmGame *game, const TmClause *clause);

/* Runs the effects inside the clause, from the one with that index. */
void tm_run_effects(TmGame *game, const TmSubject *subject, const TmClause *clause, guint first);
/* Whether a branch or an action can be taken: its first effects have something to pick, and the card. */
gboolean tm_effects_are_possible(const TmSubject *subject, const TmClause *clause);

/* The verb that answers an effect that picks one. The others serve any verb with its parameters. */
const TmVerb *tm_pick_verb(const TmClause *effect);
void tm_pick_offer(const TmSubject *subject, const TmClause *effect, const TmVerb *verb, TmActionList *list);
/* Refuses something that the place does not hold, in the words of its <select> if that has any. */
TmEvent *tm_refuse_pick(const TmSubject *subject, const TmClause *effect, TmPlace place, gboolean is_figure,
                        TmVerdict *verdict);
void tm_pick_check(const TmSubject *subject, const TmClause *effect, const TmAction *action,
                   TmVerdict *verdict);
void tm_pick_apply(TmGame *game, const TmSubject *subject, const TmClause *effect, const TmAction *action);

/* Whether a <move> with `who` has a figure that can go somewhere. */
gboolean tm_relocation_is_possible(const TmSubject *subject, const TmClause *move);

void tm_triggers_fire(TmGame *game, TmWhen when, TmSubject subject);
/* The step that goes on with the triggers of a moment. */
extern const TmTurnStep tm_turn_step_more_triggers;
