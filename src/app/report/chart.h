/* A balance report's charts. One variant is hatched, one hollow and one solid, so that colour is never alone.
 * Each borrows the report, and gives its figures to screen readers. */
#pragma once

#include <gtk/gtk.h>

#include "reports/balance.h"

/* A pair of bars for each measure. NULL if the topic has none. */
GtkWidget *tm_chart_new_topic(const TmBalance *balance, TmTopic topic);
GtkWidget *tm_chart_new_spread(const TmBalance *balance);
/* A sample of the variant's bars, for a legend. */
GtkWidget *tm_chart_new_swatch(guint variant);
