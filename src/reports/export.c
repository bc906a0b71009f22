#include "reports/export.h"

#include "reports/words.h"

#include <glib/gi18n-lib.h>

#define DECIMALS 6

static const char *const variant_names[TM_N_VARIANTS] = {"before", "after"};

static gint64 bin_start(const TmSpread *spread, guint bin)
{
    return spread->first + bin * spread->width;
}

/* CSV */

/* An apostrophe keeps a spreadsheet from taking text for a formula. */
static void put_text(GString *csv, const char *text)
{
    char first = text[strspn(text, " \t\r\n")];
    g_string_append(csv, first && strchr("=+-@", first) ? "\"'" : "\"");
    for (; *text; text++) {
        if (*text == '"')
            g_string_append_c(csv, '"');
        g_string_append_c(csv, *text);
    }
    g_string_append(csv, "\",");
}

static void put_number(GString *csv, gboolean known, double number)
{
    g_autofree char *digits = tm_report_number(number, DECIMALS);
    g_string_append_printf(csv, "%s,", known ? digits : "");
}

/* TM_N_VARIANTS stands for the change. */
static void put_measure(GString *csv, const TmBalance *balance, const TmMeasure *measure, guint variant)
{
    gboolean is_change = variant == TM_N_VARIANTS;
    const TmEstimate *estimate = is_change ? &measure->change : &measure->variants[variant];
    g_string_append_printf(csv, "%s,", tm_topic_words(measure->topic)->name);
    put_text(csv, measure->id);
    put_text(csv, measure->title);
    g_string_append_printf(csv, "%s,%s,", tm_topic_words(measure->topic)->unit,
                           is_change ? "change" : variant_names[variant]);
    put_text(csv, is_change ? "" : balance->labels[variant]);
    put_number(csv, estimate->known, estimate->value);
    put_number(csv, estimate->known, estimate->low);
    put_number(csv, estimate->known, estimate->high);
    if (is_change)
        g_string_append(csv, measure->clear ? "yes" : "no");
    g_string_append(csv, "\r\n");
}

static void put_bin(GString *csv, const TmBalance *balance, guint bin, guint variant)
{
    gint64 start = bin_start(&balance->spread, bin);
    g_autofree char *title =
        g_strdup_printf(_("Scores from %1$d to %2$d"), (int)start, (int)(start + balance->spread.width - 1));
    g_string_append_printf(csv, "spread,%" G_GINT64_FORMAT ",", start);
    put_text(csv, title);
    g_string_append_printf(csv, "percent,%s,", variant_names[variant]);
    put_text(csv, balance->labels[variant]);
    put_number(csv, TRUE, balance->spread.percent[variant][bin]);
    g_string_append(csv, ",,\r\n");
}

char *tm_balance_to_csv(const TmBalance *balance)
{
    GString *csv = g_string_new("topic,id,title,unit,variant,label,value,low,high,clear\r\n");
    for (guint i = 0; i < balance->measures->len; i++)
        for (guint variant = 0; variant <= TM_N_VARIANTS; variant++)
            put_measure(csv, balance, &g_array_index(balance->measures, TmMeasure, i), variant);
    for (guint bin = 0; bin < balance->spread.n_bins; bin++)
        for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
            put_bin(csv, balance, bin, variant);
    return g_string_free(csv, FALSE);
}

/* JSON. Every value is written with a comma after it, which the closing bracket takes back. */

static void put_key(GString *json, const char *name)
{
    if (name)
        g_string_append_printf(json, "\"%s\":", name);
}

static void begin(GString *json, const char *name, char bracket)
{
    put_key(json, name);
    g_string_append_c(json, bracket);
}

static void end(GString *json, char bracket)
{
    g_string_truncate(json, json->len - (json->str[json->len - 1] == ','));
    g_string_append_printf(json, "%c,", bracket);
}

static void put_literal(GString *json, const char *name, const char *literal)
{
    put_key(json, name);
    g_string_append_printf(json, "%s,", literal);
}

static void put_string(GString *json, const char *name, const char *text)
{
    begin(json, name, '"');
    for (; *text; text++) {
        if ((guchar)*text < ' ' || *text == '"' || *text == '\\')
            g_string_append_printf(json, "\\u%04x", (guint)*text);
        else
            g_string_append_c(json, *text);
    }
    g_string_append(json, "\",");
}

static void put_real(GString *json, const char *name, double number)
{
    put_key(json, name);
    put_number(json, TRUE, number);
}

static void put_integer(GString *json, const char *name, gint64 number)
{
    put_key(json, name);
    g_string_append_printf(json, "%" G_GINT64_FORMAT ",", number);
}

static void describe_estimate(GString *json, const char *name, const TmEstimate *estimate)
{
    if (!estimate->known) {
        put_literal(json, name, "null");
        return;
    }
    begin(json, name, '{');
    put_real(json, "value", estimate->value);
    put_real(json, "low", estimate->low);
    put_real(json, "high", estimate->high);
    end(json, '}');
}

static void describe_measure(GString *json, const TmMeasure *measure)
{
    begin(json, NULL, '{');
    put_string(json, "topic", tm_topic_words(measure->topic)->name);
    put_string(json, "id", measure->id);
    put_string(json, "title", measure->title);
    put_string(json, "unit", tm_topic_words(measure->topic)->unit);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        describe_estimate(json, variant_names[variant], &measure->variants[variant]);
    describe_estimate(json, "change", &measure->change);
    put_literal(json, "clear", measure->clear ? "true" : "false");
    end(json, '}');
}

static void describe_variant(GString *json, const TmBalance *balance, guint variant)
{
    const TmScenario *setup = balance->setups[variant];
    begin(json, variant_names[variant], '{');
    put_string(json, "label", balance->labels[variant]);
    begin(json, "sets", '[');
    for (guint i = 0; i < setup->uses->len; i++)
        put_string(json, NULL, g_array_index(setup->uses, TmUse, i).set->id);
    end(json, ']');
    begin(json, "options", '[');
    for (guint i = 0; i < setup->options->len; i++) {
        const TmOptionValue *value = &g_array_index(setup->options, TmWrittenOption, i).value;
        g_autofree char *text = tm_option_format(value);
        g_autofree char *assignment = g_strconcat(value->option->name, "=", text, NULL);
        put_string(json, NULL, assignment);
    }
    end(json, ']');
    end(json, '}');
}

static void describe_bin(GString *json, const TmSpread *spread, guint bin)
{
    begin(json, NULL, '{');
    put_integer(json, "from", bin_start(spread, bin));
    put_integer(json, "to", bin_start(spread, bin + 1) - 1);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        put_real(json, variant_names[variant], spread->percent[variant][bin]);
    end(json, '}');
}

static void describe_notable(GString *json, const TmNotable *notable)
{
    begin(json, NULL, '{');
    put_string(json, "id", notable->id);
    put_string(json, "title", notable->title);
    put_string(json, "text", notable->text);
    put_string(json, "variant", variant_names[notable->moment.variant]);
    put_integer(json, "game", (gint64)notable->moment.game + 1);
    end(json, '}');
}

static void describe_plan(GString *json, const TmBalance *balance)
{
    put_integer(json, "games", (gint64)balance->plan.games);
    g_string_append_printf(json, "\"seed\":\"%" G_GUINT64_FORMAT "\",", balance->plan.seed);
    put_integer(json, "players", balance->setups[TM_AFTER]->seats->len);
    put_string(json, "bot", tm_bot_names[balance->plan.bot]);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        describe_variant(json, balance, variant);
}

char *tm_balance_to_json(const TmBalance *balance)
{
    GString *json = g_string_new("{");
    describe_plan(json, balance);
    begin(json, "findings", '[');
    for (guint i = 0; i < balance->findings->len; i++)
        put_string(json, NULL, balance->findings->pdata[i]);
    end(json, ']');
    begin(json, "measures", '[');
    for (guint i = 0; i < balance->measures->len; i++)
        describe_measure(json, &g_array_index(balance->measures, TmMeasure, i));
    end(json, ']');
    begin(json, "spread", '[');
    for (guint bin = 0; bin < balance->spread.n_bins; bin++)
        describe_bin(json, &balance->spread, bin);
    end(json, ']');
    begin(json, "notable", '[');
    for (guint i = 0; i < balance->notables->len; i++)
        describe_notable(json, &g_array_index(balance->notables, TmNotable, i));
    end(json, ']');
    end(json, '}');
    json->str[json->len - 1] = '\n';
    return g_string_free(json, FALSE);
}
