#include "reports/sweep.h"

#include "explain/compare.h"
#include "reports/export.h"
#include "reports/words.h"

#include <glib/gi18n-lib.h>

GPtrArray *tm_sweep_new(const GPtrArray *setups, const TmSimulationPlan *plan, TmProgress *progress)
{
    g_autoptr(GPtrArray) sweep = g_ptr_array_new_with_free_func((GDestroyNotify)tm_balance_free);
    for (guint i = 1; i < setups->len; i++) {
        TmBalance *balance = tm_balance_new(setups->pdata[0], setups->pdata[i], plan, progress);
        if (!balance)
            return NULL;
        g_ptr_array_add(sweep, balance);
    }
    return g_steal_pointer(&sweep);
}

/* The first column is the first comparison's `before`, and each other is a comparison's `after`. */
static const TmBalance *balance_of(const GPtrArray *sweep, guint column)
{
    return sweep->pdata[MAX(column, 1) - 1];
}

static GStrv list_values(const GPtrArray *sweep)
{
    GStrv row = g_new0(char *, sweep->len + 3);
    for (guint i = 0; i <= sweep->len; i++) {
        const TmScenario *setup = balance_of(sweep, i)->setups[i > 0];
        const TmOptionValue *value =
            &g_array_index(setup->options, TmWrittenOption, setup->options->len - 1).value;
        row[0] = i == 0 ? tm_setup_option_title(setup, value->option) : row[0];
        row[1 + i] = tm_option_value_title(value);
    }
    return row;
}

static GStrv list_estimates(const GPtrArray *sweep, const TmMeasure *like)
{
    GStrv row = g_new0(char *, sweep->len + 3);
    row[0] = g_strdup(like->title);
    for (guint i = 0; i <= sweep->len; i++) {
        const TmMeasure *measure = tm_balance_find(balance_of(sweep, i), like->topic, like->id);
        g_autofree char *estimate =
            tm_report_estimate(like->topic, measure ? &measure->variants[i > 0] : &(TmEstimate){0});
        row[1 + i] = g_strconcat(estimate, i > 0 && measure && measure->clear ? " *" : "", NULL);
    }
    return row;
}

GPtrArray *tm_sweep_table(const GPtrArray *sweep)
{
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    const GArray *measures = balance_of(sweep, sweep->len)->measures;
    g_ptr_array_add(rows, list_values(sweep));
    for (guint i = 0; i < measures->len; i++) {
        const TmMeasure *measure = &g_array_index(measures, TmMeasure, i);
        const TmTopicWords *words = tm_topic_words(measure->topic);
        if (measure->topic == TM_TOPIC_TILES)
            continue;
        if (i == 0 || measure[-1].topic != measure->topic) {
            g_autofree char *heading = g_strdup_printf("%s (%s)", _(words->title), _(words->axis));
            g_ptr_array_add(rows, g_strdupv((char *[]){heading, NULL}));
        }
        g_ptr_array_add(rows, list_estimates(sweep, measure));
    }
    return rows;
}

const char *tm_sweep_key(void)
{
    /* xgettext:no-c-format */
    return _("± gives the 95% confidence interval, and * marks a clear difference from the first.");
}

char *tm_sweep_to_csv(const GPtrArray *sweep)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < sweep->len; i++) {
        g_autofree char *csv = tm_balance_to_csv(sweep->pdata[i]);
        g_string_append(all, i == 0 ? csv : strchr(csv, '\n') + 1);
    }
    return g_string_free(all, FALSE);
}

char *tm_sweep_to_json(const GPtrArray *sweep)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < sweep->len; i++) {
        g_autofree char *json = tm_balance_to_json(sweep->pdata[i]);
        g_string_append(all, json);
    }
    return g_string_free(all, FALSE);
}
