/* What a trigger can do, and the tokens that it gives. */
#pragma once

#include "language/measure.h"

/* How far the triggers of one occasion have got. */
typedef struct {
    guint8 feature; /* Among those just completed */
    guint8 seat;    /* From the active player */
    bool running;   /* The trigger applies to that player, and its effects are under way */
    guint8 effect;
    guint8 branch; /* From 1, once one is chosen */
    guint8 branch_effect;
    guint8 occasion, n_subjects;
    guint32 trigger;
} TmCursor;

typedef struct {
    const TmDeclaredTrigger *declared;
    const char *rule;
    guint32 terrains;
} TmTrigger;

/* The module's data in the ruleset. */
typedef struct {
    GArray *triggers[TM_N_OCCASIONS]; /* Of TmTrigger */
} TmTriggers;

static inline const TmTriggers *tm_triggers_of(const TmRuleset *rules)
{
    return tm_ruleset_use(rules, &tm_module_declared_triggers)->data;
}

/* One trigger at work for one player. */
typedef struct {
    const char *rule;
    TmSubject subject;
} TmFiring;

/* Whether the effect, which returns followers, would reach this one; or any. */
gboolean tm_effect_reaches(const TmFiring *firing, const TmEffect *effect, const TmPiece *piece);
gboolean tm_effect_reaches_any(const TmFiring *firing, const TmEffect *effect);

/* The event for an effect, with its subject; NULL when nobody listens. */
TmEvent *tm_firing_event(const TmFiring *firing, const char *what);
/* Carries out an effect that needs no decision. */
void tm_effect_apply(TmGame *game, const TmFiring *firing, const TmEffect *effect);
