/* What a declared rule's formulas see of the game. */
#pragma once

#include "engine/scoring.h"
#include "language/declared.h"

/* A feature, or else a tile, or else neither; and the player for whom the formula is worked out. */
typedef struct {
    const TmGame *game;
    TmSegmentId feature;
    TmSiteId site;
    TmPlayer player;
    gboolean completed;
    const TmSum *sum; /* May be NULL */
    TmEvent *event;   /* Gets the cells whose symbols were counted; may be NULL */
} TmSubject;

int tm_subject_evaluate(const TmSubject *subject, const TmFormulaPart *formula);

/* A condition that is left out holds. */
static inline gboolean tm_subject_meets(const TmSubject *subject, const TmFormula *condition)
{
    return !condition || tm_subject_evaluate(subject, condition->root) != 0;
}

/* A bit for each of the named terrains; NULL names them all. */
guint32 tm_declared_terrain_bits(const TmRuleset *rules, GStrv names);

/* The ruleset's sets in the order of their ids, in which their rules apply. Free only the array. */
GPtrArray *tm_declared_sets(const TmRuleset *rules);

/* Whether another set than this has given `rule`, "SET.ID", under the same id. A rule applies once. */
gboolean tm_declared_rule_is_twin(const char *rule, const TmTileSet *set, const char *id);

/* How many of the token the player has. */
int tm_declared_tokens(const TmGame *game, TmPlayer player, const char *token);
