/* What each player may expect at the end: the score if the game ended now, plus a weighted sum of terms. The
 * weights are fitted by self-play, for several stages of the game. */
#pragma once

#include "player/evaluation/outlook.h"

/* For each of a path, an area and a building. The "rise" is what completing it would add. */
typedef enum {
    TM_FEATURE_ALIVE,      /* It can still grow */
    TM_FEATURE_HOLES,      /* In how many places */
    TM_FEATURE_ENDS,       /* The chance of completing it */
    TM_FEATURE_RISE_ENDS,  /* The rise, times that */
    TM_FEATURE_RISE_FITS,  /* The rise, times the chance of tiles that fit */
    TM_FEATURE_RISE_EARLY, /* The rise, times how early it comes */
    TM_FEATURE_NEXT,       /* The chance that the very next tile completes it, times what that brings */
    TM_FEATURE_EXPOSED,    /* What an invader could take */
    TM_FEATURE_FOLLOWERS,  /* Those that stand there */
    TM_FEATURE_RETURN,     /* How early they come back */
    TM_N_FEATURE_TERMS
} TmFeatureTerm;

#define TM_N_SUPPLY_TERMS 5

typedef enum {
    TM_TERM_SUPPLY = TM_N_CLOSING_KINDS * TM_N_FEATURE_TERMS, /* The first follower in hand, the second… */
    TM_TERM_PROSPECT = TM_TERM_SUPPLY + TM_N_SUPPLY_TERMS,    /* Likewise, with those on their way back */
    TM_TERM_TRAPPED = TM_TERM_PROSPECT + TM_N_SUPPLY_TERMS,
    TM_TERM_HELPER, /* A figure that is no follower, on a living feature of its player's */
    TM_TERM_FARMERS,
    TM_TERM_FIELD,
    TM_TERM_FIELD_HELD_CITIES,
    TM_TERM_FIELD_FREE_CITIES,
    TM_TERM_FIELD_HOLES,
    TM_TERM_FIELD_EXPOSED,
    TM_TERM_FIELD_GUARDED, /* Its value, if one more rival would not share it */
    TM_TERM_INVASION,      /* What a joining tile would gain, times the chance of drawing one */
    TM_TERM_INVASION_EARLY,
    TM_TERM_INVASION_NEXT,
    TM_TERM_FIELD_INVASION,
    TM_TERM_FIELD_INVASION_EARLY,
    TM_TERM_FIELD_INVASION_NEXT,
    TM_TERM_MOVER,
    TM_TERM_MOVER_ARMED, /* With a follower in hand */
    TM_TERM_MORE_DRAWS,
    TM_TERM_GIFT_ENDED,
    TM_TERM_GIFT_TAKEN,
    TM_N_TERMS
} TmEvaluationTerm;

/* What a glance at a placement sees, without playing it. */
typedef enum {
    TM_GLANCE_GROWTH,
    TM_GLANCE_MERGE,
    TM_GLANCE_COMPLETES,
    TM_GLANCE_OPENS,
    TM_GLANCE_QUICK_POINTS,
    TM_GLANCE_CLAIM,
    TM_GLANCE_INVADES,
    TM_GLANCE_BLOCKS,
    TM_GLANCE_BUILDINGS,
    TM_GLANCE_OWN_BUILDING,
    TM_GLANCE_FIELD_MERGE,
    TM_GLANCE_FIELD_CITY,
    TM_GLANCE_FIELD_CLAIM,
    TM_GLANCE_FIELD_INVADES,
    TM_GLANCE_NEIGHBORS,
    TM_N_GLANCE_TERMS
} TmGlanceTerm;

#define TM_N_PHASES 5

typedef struct {
    float terms[TM_N_TERMS][TM_N_PHASES];
    float glance[TM_N_GLANCE_TERMS];
} TmWeights;

/* `./run fit` writes these. */
extern const TmWeights tm_fitted_weights;

/* How much each phase counts, with so many tiles left. With none, no phase does. */
void tm_phase_shares(guint pile_size, guint n_players, float shares[TM_N_PHASES]);

typedef struct {
    float of[TM_MAX_PLAYERS][TM_N_TERMS];
} TmTerms;

void tm_outlook_terms(const TmOutlook *outlook, TmTerms *terms);

/* The weights, blended for the latest pile. Set `weights`, and leave the rest 0. */
typedef struct {
    const TmWeights *weights;
    guint pile_size;
    float blend[TM_N_TERMS];
} TmEvaluator;

/* Each player's expected final score, but for what all may expect alike. */
void tm_evaluate(TmEvaluator *evaluator, const TmOutlook *outlook, float worth[TM_MAX_PLAYERS]);

/* What a stake may come to, for those who hold it. */
static inline float tm_stake_promise(const TmStake *stake)
{
    if (stake->kind == TM_STAKE_FIELD)
        return stake->now + 0.7F * stake->held_cities + 0.5F * stake->free_cities;
    return stake->now + (stake->completed - stake->now + 1) * stake->ends[1];
}

/* By how much joining the two would raise the player's points over each other's, on average. */
float tm_stakes_join_gain(const TmStake *first, const TmStake *second, TmPlayer player, guint n_players);
