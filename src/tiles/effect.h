/* Triggers, in the form that language/firing.c runs. Part of declarations.h. */
#pragma once

typedef TmWhen TmOccasion;
#define TM_N_OCCASIONS TM_N_MOMENTS

/* In the order of TmClauseKind. */
typedef enum {
    TM_EFFECT_POINTS,
    TM_EFFECT_GIVE,
    TM_EFFECT_RETURN,
    TM_EFFECT_EXTRA_TURN,
    TM_EFFECT_CHOICE,
} TmEffectKind;

typedef enum {
    TM_AREA_TILE = TM_PLACE_TILE,
    TM_AREA_AROUND = TM_PLACE_AROUND,
    TM_AREA_FEATURE = TM_PLACE_FEATURE,
} TmEffectArea;

/* Also a branch and a trigger. */
typedef struct {
    const char *id, *title;
    TmEffectKind kind;
    TmOccasion when;
    GStrv on;
    TmAudience audience;
    TmFormula *condition, *amount;
    const char *token;
    TmEffectArea area;
    TmWhose whose;
    gboolean picks_one;
    GPtrArray *effects, *branches;
} TmEffect, TmBranch, TmDeclaredTrigger;

TmEffect *tm_effect_new(const TmClause *clause);
