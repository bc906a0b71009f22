/* From sums to estimates. Every measure is a ratio of two sums over games, and its variance comes from the
 * delta method. A change is measured game by game, so that luck which both variants share cancels out. */
#include "reports/private.h"
#include "reports/words.h"

#include <math.h>

#define FALSE_ALARM_RATE 0.05 /* For a whole report */
#define ROUNDING 1e-9

/* Makes every game count for one. */
static void divide_by_games(TmMeter *meter, double games)
{
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        meter->sums[TM_OUT_OF(variant)] = games;
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        for (guint i = 0; i < TM_N_READINGS; i++)
            meter->products[i][TM_OUT_OF(variant)] = meter->products[TM_OUT_OF(variant)][i] = meter->sums[i];
}

typedef struct {
    double games;
    double reach; /* Of an interval, in standard errors */
} Sampling;

/* Of the variants' ratios, each times its weight. */
static TmEstimate combine(const TmMeter *meter, Sampling sampling, const double weights[TM_N_VARIANTS])
{
    double games = sampling.games;
    double slopes[TM_N_READINGS] = {0};
    double value = 0;
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++) {
        double out_of = meter->sums[TM_OUT_OF(variant)];
        if (weights[variant] == 0)
            continue;
        if (out_of == 0)
            return (TmEstimate){0};
        double ratio = meter->sums[TM_AMOUNT(variant)] / out_of;
        value += weights[variant] * ratio;
        slopes[TM_AMOUNT(variant)] = weights[variant] / out_of;
        slopes[TM_OUT_OF(variant)] = -weights[variant] * ratio / out_of;
    }
    double variance = 0;
    for (guint i = 0; i < TM_N_READINGS; i++)
        for (guint k = 0; k < TM_N_READINGS; k++)
            variance += slopes[i] * slopes[k] * meter->products[i][k];
    double reach = sampling.reach * sqrt(MAX(variance, 0) * games / (games - 1));
    return (TmEstimate){TRUE, value, value - reach, value + reach};
}

static TmEstimate keep_possible(TmEstimate estimate, TmTopic topic)
{
    if (!g_str_equal(tm_topic_words(topic)->unit, "points"))
        estimate.low = MAX(estimate.low, 0);
    if (tm_topic_words(topic)->percent)
        estimate.high = MIN(estimate.high, 100);
    return estimate;
}

static TmEstimate difference(const TmMeter *meter, Sampling sampling, guint from, guint to)
{
    double weights[TM_N_VARIANTS] = {0};
    weights[to] = 1;
    weights[from] -= from != to;
    return combine(meter, sampling, weights);
}

/* Rules and tiles go by ids that start with their set's. */
static gboolean is_own(const TmBalance *balance, const char *id)
{
    const TmScenario *after = balance->setups[TM_AFTER];
    for (const TmUse *use = (const TmUse *)after->uses->data;
         use < (const TmUse *)after->uses->data + after->uses->len; use++) {
        gsize length = strcspn(id, "./");
        g_autofree char *head = g_strndup(id, length);
        if ((use->file || !tm_setup_find_set(balance->setups[TM_BEFORE], use->set->id)) &&
            (g_str_equal(head, use->set->id) || g_strv_contains((const char *const *)use->set->rules, head)))
            return TRUE;
    }
    return FALSE;
}

static void add_measure(TmBalance *balance, Sampling sampling, TmTopic topic, const char *id, TmMeter meter)
{
    if (!tm_topic_words(topic)->by_case)
        divide_by_games(&meter, sampling.games);
    TmMeasure measure = {
        .topic = topic,
        .id = id,
        .title = meter.title ? g_strdup(meter.title) : tm_measure_title(balance, topic, id),
        .change = difference(&meter, sampling, TM_BEFORE, TM_AFTER),
        .own = is_own(balance, id),
    };
    for (guint variant = 0; variant < balance->n_variants; variant++)
        measure.variants[variant] = keep_possible(difference(&meter, sampling, variant, variant), topic);
    if (balance->n_variants > TM_TILES_ONLY) {
        measure.by_tiles = difference(&meter, sampling, TM_BEFORE, TM_TILES_ONLY);
        measure.by_rules = difference(&meter, sampling, TM_TILES_ONLY, TM_AFTER);
    }
    g_array_append_val(balance->measures, measure);
}

static void add_topic(TmBalance *balance, Sampling sampling, TmTopic topic, GHashTable *meters)
{
    const TmMeter *all = topic == TM_TOPIC_TILES ? g_hash_table_lookup(meters, TM_ANY_TILE) : NULL;
    double usual = all ? difference(all, sampling, TM_AFTER, TM_AFTER).value : 0;
    GHashTableIter iter;
    gpointer id;
    gpointer meter;
    for (g_hash_table_iter_init(&iter, meters); g_hash_table_iter_next(&iter, &id, &meter);) {
        if (meter == all)
            continue;
        add_measure(balance, sampling, topic, id, *(TmMeter *)meter);
        TmEstimate *after =
            &g_array_index(balance->measures, TmMeasure, balance->measures->len - 1).variants[TM_AFTER];
        *after = (TmEstimate){after->known, after->value - usual, after->low - usual, after->high - usual};
    }
}

/* A worth that was measured a few times only has no spread to judge by, and is never called a change. */
static gboolean is_tested(const TmMeasure *measure)
{
    return measure->change.known && measure->topic != TM_TOPIC_ACTION_WORTH;
}

/* What a rule pays, and how often it acts, is plainly not the tiles' doing. */
static gboolean is_tested_apart(const TmMeasure *measure)
{
    return measure->by_rules.known &&
           (measure->topic == TM_TOPIC_SCORES || measure->topic == TM_TOPIC_SKILL ||
            measure->topic == TM_TOPIC_COMPLETION);
}

/* Student's test, with Bonferroni's correction. */
static gboolean is_clear(const TmEstimate *change, Sampling sampling, guint n_tests)
{
    double error = MAX((change->high - change->value) / sampling.reach, ROUNDING);
    return fabs(change->value) >= ROUNDING &&
           tm_student_tails(change->value / error, sampling.games - 1) < FALSE_ALARM_RATE / n_tests;
}

static void mark_clear_changes(GArray *measures, Sampling sampling)
{
    TmMeasure *first = (TmMeasure *)measures->data;
    guint n_tests = 0;
    for (const TmMeasure *measure = first; measure < first + measures->len; measure++)
        n_tests += is_tested(measure) + is_tested_apart(measure);
    for (TmMeasure *measure = first; measure < first + measures->len; measure++) {
        measure->clear = is_tested(measure) && is_clear(&measure->change, sampling, n_tests);
        measure->rules_clear = is_tested_apart(measure) && is_clear(&measure->by_rules, sampling, n_tests);
    }
}

/* Seats go in their order. Of the rest, the user's own come first, and then the largest. */
static int compare_measures(gconstpointer first, gconstpointer second)
{
    const TmMeasure *a = first;
    const TmMeasure *b = second;
    if (a->topic != b->topic)
        return a->topic < b->topic ? -1 : 1;
    if (a->own != b->own)
        return a->own ? -1 : 1;
    if (a->topic == TM_TOPIC_WINS || a->variants[TM_AFTER].value == b->variants[TM_AFTER].value)
        return strcmp(a->id, b->id);
    return a->variants[TM_AFTER].value > b->variants[TM_AFTER].value ? -1 : 1;
}

static gint64 round_down(gint64 number, gint64 step)
{
    return number - (number % step + step) % step;
}

static void choose_bins(TmSpread *spread, gint64 lowest, gint64 highest)
{
    static const int steps[] = {1, 2, 5};
    for (gint64 power = 1;; power *= 10) {
        for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
            spread->width = steps[i] * power;
            spread->first = round_down(lowest, spread->width);
            spread->n_bins = (guint)((highest - spread->first) / spread->width + 1);
            if (spread->n_bins <= TM_MAX_SPREAD_BINS)
                return;
        }
    }
}

static void measure_spread(TmSpread *spread, const TmGameTally *tally, double n_scores)
{
    GHashTableIter iter;
    gpointer score;
    gpointer times;
    int lowest = G_MAXINT;
    int highest = G_MININT;
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++) {
        for (g_hash_table_iter_init(&iter, tally->scores[variant]);
             g_hash_table_iter_next(&iter, &score, NULL);) {
            lowest = MIN(lowest, GPOINTER_TO_INT(score));
            highest = MAX(highest, GPOINTER_TO_INT(score));
        }
    }
    choose_bins(spread, lowest, highest);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++) {
        for (g_hash_table_iter_init(&iter, tally->scores[variant]);
             g_hash_table_iter_next(&iter, &score, &times);)
            spread->percent[variant][(GPOINTER_TO_INT(score) - spread->first) / spread->width] +=
                GPOINTER_TO_UINT(times);
        for (guint bin = 0; bin < spread->n_bins; bin++)
            spread->percent[variant][bin] *= 100 / n_scores;
    }
}

void tm_balance_estimate(TmBalance *balance, const TmGameTally *tally)
{
    Sampling sampling = {(double)balance->plan.games, tm_student_reach((double)balance->plan.games - 1)};
    for (TmTopic topic = 0; topic < TM_N_TOPICS; topic++)
        add_topic(balance, sampling, topic, tally->meters[topic]);
    g_array_sort(balance->measures, compare_measures);
    mark_clear_changes(balance->measures, sampling);
    measure_spread(&balance->spread, tally,
                   (double)balance->plan.games * balance->setups[TM_AFTER]->seats->len);
}
