#include "reports/private.h"

TmGameTally *tm_game_tally_new(void)
{
    TmGameTally *tally = g_new0(TmGameTally, 1);
    for (TmTopic topic = 0; topic < TM_N_TOPICS; topic++)
        tally->meters[topic] = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        tally->scores[variant] = g_hash_table_new(NULL, NULL);
    return tally;
}

void tm_game_tally_free(TmGameTally *tally)
{
    for (TmTopic topic = 0; topic < TM_N_TOPICS; topic++)
        g_hash_table_unref(tally->meters[topic]);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        g_hash_table_unref(tally->scores[variant]);
    g_free(tally);
}

TmMeter *tm_game_tally_meter(TmGameTally *tally, TmTopic topic, const char *id)
{
    TmMeter *meter = g_hash_table_lookup(tally->meters[topic], id);
    if (!meter) {
        meter = g_new0(TmMeter, 1);
        g_hash_table_insert(tally->meters[topic], (gpointer)id, meter);
    }
    return meter;
}

void tm_game_tally_count_score(TmGameTally *tally, guint variant, int score, guint times)
{
    guint before = GPOINTER_TO_UINT(g_hash_table_lookup(tally->scores[variant], GINT_TO_POINTER(score)));
    g_hash_table_insert(tally->scores[variant], GINT_TO_POINTER(score), GUINT_TO_POINTER(before + times));
}

static void close_meter(gpointer id, gpointer value, gpointer data)
{
    TmMeter *meter = value;
    for (guint i = 0; i < TM_N_READINGS; i++) {
        meter->sums[i] += meter->readings[i];
        for (guint k = 0; k < TM_N_READINGS; k++)
            meter->products[i][k] += meter->readings[i] * meter->readings[k];
    }
    memset(meter->readings, 0, sizeof meter->readings);
}

void tm_game_tally_close_game(TmGameTally *tally)
{
    for (TmTopic topic = 0; topic < TM_N_TOPICS; topic++)
        g_hash_table_foreach(tally->meters[topic], close_meter, NULL);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        tally->differs[variant] |= tally->courses[variant] != tally->courses[TM_AFTER];
}

void tm_record_challenge(TmRecord *record, TmRecord challenger)
{
    if (challenger.size > record->size)
        *record = challenger;
}

static void merge_meter(TmMeter *meter, const TmMeter *later)
{
    for (guint i = 0; i < TM_N_READINGS; i++) {
        meter->sums[i] += later->sums[i];
        for (guint k = 0; k < TM_N_READINGS; k++)
            meter->products[i][k] += later->products[i][k];
    }
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        tm_record_challenge(&meter->first[variant], later->first[variant]);
    meter->title = meter->title ? meter->title : later->title;
}

void tm_game_tally_merge(TmGameTally *tally, const TmGameTally *later)
{
    GHashTableIter iter;
    gpointer key;
    gpointer value;
    for (TmTopic topic = 0; topic < TM_N_TOPICS; topic++)
        for (g_hash_table_iter_init(&iter, later->meters[topic]);
             g_hash_table_iter_next(&iter, &key, &value);)
            merge_meter(tm_game_tally_meter(tally, topic, key), value);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        for (g_hash_table_iter_init(&iter, later->scores[variant]);
             g_hash_table_iter_next(&iter, &key, &value);)
            tm_game_tally_count_score(tally, variant, GPOINTER_TO_INT(key), GPOINTER_TO_UINT(value));
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        tally->differs[variant] |= later->differs[variant];
    tm_record_challenge(&tally->swing, later->swing);
    tm_record_challenge(&tally->highest, later->highest);
}
