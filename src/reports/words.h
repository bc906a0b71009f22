/* What a report calls things, and how it writes numbers: the same in any locale. */
#pragma once

#include "reports/balance.h"

/* The title and the axis are untranslated; pass them to _(). */
typedef struct {
    const char *name; /* In exports, like the unit */
    const char *unit;
    const char *title;
    const char *axis;
    gboolean percent;
    gboolean by_case; /* It is an average over its cases, and not over games */
} TmTopicWords;

const TmTopicWords *tm_topic_words(TmTopic topic);

/* By the id of its measure; or NULL. */
const TmTile *tm_balance_find_tile(const TmBalance *balance, const char *name);
char *tm_measure_title(const TmBalance *balance, TmTopic topic, const char *id);
char *tm_setup_option_title(const TmScenario *setup, const TmOption *option);
/* NULL if it has no set with that id. */
const TmUse *tm_setup_find_set(const TmScenario *setup, const char *id);
/* What sets one set-up apart from the other: "With Wells". */
char *tm_setup_label(const TmScenario *setup, const TmScenario *other, gboolean is_after);
/* How many games, players and so on, as a sentence. */
char *tm_balance_caption(const TmBalance *balance);

char *tm_report_number(double number, int decimals);
/* "12.3", "0.25" or "48.1%". */
char *tm_report_amount(TmTopic topic, double amount);
/* With half its interval, "12.3 ± 0.4", or a dash. */
char *tm_report_estimate(TmTopic topic, const TmEstimate *estimate);
/* The same with a sign. */
char *tm_report_change(TmTopic topic, const TmEstimate *change);
