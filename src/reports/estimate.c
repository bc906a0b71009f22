/* From sums to estimates. Every measure is a ratio of two sums over games, and its variance comes from the
 * delta method. A change is measured game by game, so that luck which both variants share cancels out. */
#include "reports/private.h"
#include "reports/words.h"

#include <math.h>

#define Z_95 1.959964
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

/* Of the variants' ratios, each times its weight. */
static TmEstimate combine(const TmMeter *meter, double games, const double weights[TM_N_VARIANTS])
{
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
    double reach = Z_95 * sqrt(MAX(variance, 0) * games / (games - 1));
    return (TmEstimate){TRUE, value, value - reach, value + reach};
}

static TmEstimate keep_possible(TmEstimate estimate, TmTopic topic)
{
    if (topic != TM_TOPIC_SCORES && topic != TM_TOPIC_POINTS)
        estimate.low = MAX(estimate.low, 0);
    if (tm_topic_words(topic)->percent)
        estimate.high = MIN(estimate.high, 100);
    return estimate;
}

static void add_measure(TmBalance *balance, TmTopic topic, const char *id, TmMeter meter)
{
    double games = (double)balance->plan.games;
    if (topic != TM_TOPIC_COMPLETION)
        divide_by_games(&meter, games);
    TmMeasure measure = {
        .topic = topic,
        .id = id,
        .title = tm_measure_title(balance, topic, id),
        .variants = {keep_possible(combine(&meter, games, (double[]){1, 0}), topic),
                     keep_possible(combine(&meter, games, (double[]){0, 1}), topic)},
        .change = combine(&meter, games, (double[]){-1, 1}),
    };
    g_array_append_val(balance->measures, measure);
}

/* Bonferroni's correction. */
static gboolean is_clear(const TmEstimate *change, guint n_measures)
{
    if (!change->known || fabs(change->value) < ROUNDING)
        return FALSE;
    double error = MAX((change->high - change->value) / Z_95, ROUNDING);
    return erfc(fabs(change->value) / error / G_SQRT2) < FALSE_ALARM_RATE / n_measures;
}

/* Seats go in their order, and the rest from the largest. */
static int compare_measures(gconstpointer first, gconstpointer second)
{
    const TmMeasure *a = first;
    const TmMeasure *b = second;
    if (a->topic != b->topic)
        return a->topic < b->topic ? -1 : 1;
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
    GHashTableIter iter;
    gpointer id;
    gpointer meter;
    for (TmTopic topic = 0; topic < TM_N_TOPICS; topic++)
        for (g_hash_table_iter_init(&iter, tally->meters[topic]); g_hash_table_iter_next(&iter, &id, &meter);)
            add_measure(balance, topic, id, *(TmMeter *)meter);
    g_array_sort(balance->measures, compare_measures);
    for (guint i = 0; i < balance->measures->len; i++) {
        TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        measure->clear = is_clear(&measure->change, balance->measures->len);
    }
    measure_spread(&balance->spread, tally,
                   (double)balance->plan.games * balance->setups[TM_AFTER]->seats->len);
}
