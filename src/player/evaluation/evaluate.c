#include "player/evaluation/evaluate.h"

/* A feature with more holes than this is no more open. */
#define MOST_HOLES 3
#define MOST_FIELD_HOLES 12
/* About what a follower's return and the last tile add to a completion. */
#define COMPLETION_BONUS 3

void tm_phase_shares(guint pile_size, guint n_players, float shares[TM_N_PHASES])
{
    /* Draws to come, for two players together. */
    static const float middles[TM_N_PHASES] = {1, 5, 14, 32, 70};
    float left = CLAMP(2 * (float)pile_size / (float)n_players, middles[0], middles[TM_N_PHASES - 1]);
    guint phase = 0;
    while (left > middles[phase + 1])
        phase++;
    memset(shares, 0, TM_N_PHASES * sizeof *shares);
    if (pile_size > 0) {
        shares[phase + 1] = (left - middles[phase]) / (middles[phase + 1] - middles[phase]);
        shares[phase] = 1 - shares[phase + 1];
    }
}

typedef struct {
    const TmOutlook *outlook;
    TmTerms *terms;
    float next_share; /* Of the pile, that one tile is */
    guint armed;      /* A bit for each player with a follower in hand */
    float supply[TM_MAX_PLAYERS], prospect[TM_MAX_PLAYERS];
} Reckoning;

static inline void add_closing(Reckoning *self, const TmStake *stake, guint player)
{
    float *all = self->terms->of[player];
    float *terms = all + (gsize)stake->kind * TM_N_FEATURE_TERMS;
    float followers = stake->followers[player];
    guint more = self->outlook->more[player];
    terms[TM_FEATURE_FOLLOWERS] += followers;
    terms[TM_FEATURE_RETURN] += followers * stake->early;
    all[TM_TERM_TRAPPED] += stake->dead_hole ? followers : 0;
    self->prospect[player] += followers * stake->early * stake->ends[more];
    if (!(stake->winners & TM_BIT(player)) || stake->n_living_holes == 0)
        return;
    float rise = stake->completed - stake->now;
    all[TM_TERM_HELPER] += (float)stake->helpers[player] * stake->fits[more];
    terms[TM_FEATURE_ALIVE]++;
    terms[TM_FEATURE_HOLES] +=
        (float)(stake->kind == TM_STAKE_BUILDING ? stake->n_living_holes
                                                 : MIN(stake->n_living_holes, MOST_HOLES));
    terms[TM_FEATURE_ENDS] += stake->ends[more];
    terms[TM_FEATURE_RISE_ENDS] += rise * stake->ends[more];
    terms[TM_FEATURE_RISE_FITS] += rise * stake->fits[more];
    terms[TM_FEATURE_RISE_EARLY] += rise * stake->early;
    if (stake->n_holes == 1 && (stake->winners & TM_BIT(self->outlook->mover)))
        terms[TM_FEATURE_NEXT] += (rise + COMPLETION_BONUS) * (float)stake->n_ending * self->next_share;
    if (stake->kind != TM_STAKE_BUILDING && (self->armed & ~TM_BIT(player)))
        terms[TM_FEATURE_EXPOSED] += stake->completed * (1 - stake->early) * stake->fits[more];
}

static inline void add_field(Reckoning *self, const TmStake *stake, guint player)
{
    float *terms = self->terms->of[player];
    terms[TM_TERM_FARMERS] += (float)stake->followers[player];
    if (!(stake->winners & TM_BIT(player)))
        return;
    int rival = 0;
    TM_FOREACH_BIT (other, stake->players & ~TM_BIT(player))
        rival = MAX(rival, stake->strengths[other]);
    float openness = (float)MIN(stake->n_holes, MOST_FIELD_HOLES) / MOST_FIELD_HOLES;
    terms[TM_TERM_FIELD] += stake->now;
    terms[TM_TERM_FIELD_HELD_CITIES] += stake->held_cities;
    terms[TM_TERM_FIELD_FREE_CITIES] += stake->free_cities;
    terms[TM_TERM_FIELD_HOLES] += openness;
    if (stake->strengths[player] > rival + 1)
        terms[TM_TERM_FIELD_GUARDED] += tm_stake_promise(stake);
    else if (self->armed & ~TM_BIT(player))
        terms[TM_TERM_FIELD_EXPOSED] += tm_stake_promise(stake) * openness * (2 - openness);
}

static inline float lead_from(guint winners, TmPlayer player, guint n_players)
{
    guint own = winners >> player & 1;
    return (float)own - (float)(__builtin_popcount(winners) - (int)own) / (float)MAX(n_players - 1, 1);
}

float tm_stakes_join_gain(const TmStake *first, const TmStake *second, TmPlayer player, guint n_players)
{
    float whole = lead_from(tm_stakes_winners(first, second), player, n_players);
    return (whole - lead_from(first->winners, player, n_players)) * tm_stake_promise(first) +
           (whole - lead_from(second->winners, player, n_players)) * tm_stake_promise(second);
}

static void add_contest(Reckoning *self, const TmContest *contest)
{
    const TmOutlook *outlook = self->outlook;
    const TmStake *first = &outlook->stakes[contest->first];
    const TmStake *second = &outlook->stakes[contest->second];
    const TmFillChance *chance = tm_fillers_chance(outlook->fillers, contest->tiles);
    TM_FOREACH_BIT (player, first->players && second->players ? first->players | second->players : 0) {
        float gain = tm_stakes_join_gain(first, second, (TmPlayer)player, outlook->n_players);
        float *terms = self->terms->of[player] +
                       (first->kind == TM_STAKE_FIELD ? TM_TERM_FIELD_INVASION : TM_TERM_INVASION);
        if (gain <= 0)
            continue;
        terms[0] += gain * chance->drawn[outlook->more[player]];
        terms[1] += gain * chance->early;
        terms[2] += player == outlook->mover ? gain * MIN((float)contest->tiles * self->next_share, 1) : 0;
    }
}

/* The last term counts all beyond the others. */
static inline void spread_out(float followers, float terms[TM_N_SUPPLY_TERMS])
{
    for (guint i = 0; i < TM_N_SUPPLY_TERMS; i++)
        terms[i] = CLAMP(followers - (float)i, 0, i + 1 < TM_N_SUPPLY_TERMS ? 1 : TM_N_SUPPLY_TERMS);
}

void tm_outlook_terms(const TmOutlook *outlook, TmTerms *terms)
{
    Reckoning self = {outlook, terms, .next_share = 1 / (float)MAX(outlook->fillers->pile_size, 1)};
    const TmStake *end = outlook->stakes + 1 + outlook->n_watched;
    TmGift gift = outlook->gift;
    memset(terms, 0, outlook->n_players * sizeof *terms->of);
    for (const TmStake *stake = outlook->stakes + 1; stake < end; stake++)
        TM_FOREACH_BIT (player, stake->done ? stake->players : 0)
            self.supply[player] += (float)stake->followers[player];
    for (guint player = 0; player < outlook->n_players; player++) {
        self.supply[player] += (float)outlook->supply[player];
        self.armed |= (guint)(self.supply[player] > 0) << player;
    }
    for (const TmStake *stake = outlook->stakes + 1; stake < end; stake++) {
        gift = stake->players ? gift : tm_gift_best(gift, stake->gift);
        TM_FOREACH_BIT (player, stake->watched && !stake->done ? stake->players : 0) {
            if (stake->kind == TM_STAKE_FIELD)
                add_field(&self, stake, player);
            else
                add_closing(&self, stake, player);
        }
    }
    for (guint i = 0; i < outlook->n_contests; i++)
        add_contest(&self, &outlook->contests[i]);
    for (guint player = 0; player < outlook->n_players; player++) {
        spread_out(self.supply[player], terms->of[player] + TM_TERM_SUPPLY);
        spread_out(self.supply[player] + self.prospect[player], terms->of[player] + TM_TERM_PROSPECT);
        terms->of[player][TM_TERM_MORE_DRAWS] = outlook->more[player];
    }
    float *mover = terms->of[outlook->mover];
    mover[TM_TERM_MOVER] = 1;
    if (self.armed & TM_BIT(outlook->mover)) {
        mover[TM_TERM_MOVER_ARMED] = 1;
        mover[TM_TERM_GIFT_ENDED] = gift.ended;
        mover[TM_TERM_GIFT_TAKEN] = gift.taken;
    }
}

static void blend(TmEvaluator *evaluator, guint pile_size, guint n_players)
{
    float shares[TM_N_PHASES];
    tm_phase_shares(pile_size, n_players, shares);
    evaluator->pile_size = pile_size;
    for (guint term = 0; term < TM_N_TERMS; term++) {
        evaluator->blend[term] = 0;
        for (guint phase = 0; phase < TM_N_PHASES; phase++)
            evaluator->blend[term] += shares[phase] * evaluator->weights->terms[term][phase];
    }
}

#define LANES 4
G_STATIC_ASSERT(TM_N_TERMS % LANES == 0);

void tm_evaluate(TmEvaluator *evaluator, const TmOutlook *outlook, float worth[TM_MAX_PLAYERS])
{
    TmTerms terms;
    if (evaluator->pile_size != outlook->fillers->pile_size)
        blend(evaluator, outlook->fillers->pile_size, outlook->n_players);
    tm_outlook_terms(outlook, &terms);
    for (guint player = 0; player < outlook->n_players; player++) {
        /* In lanes, so that vector instructions give the same sum as plain ones. */
        float sums[LANES] = {0};
        for (guint term = 0; term < TM_N_TERMS; term += LANES)
            for (guint lane = 0; lane < LANES; lane++)
                sums[lane] += evaluator->blend[term + lane] * terms.of[player][term + lane];
        worth[player] = outlook->scores[player] + (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
}
