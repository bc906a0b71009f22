#include "reports/export.h"

#include "formats/json.h"
#include "reports/words.h"

#include <glib/gi18n-lib.h>

#define DECIMALS 6

static const char *const variant_names[TM_N_VARIANTS] = {"before", "after", "tiles_only"};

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
    /* Programs read it, so it has a full stop in every language. */
    g_autofree char *digits = g_strdelimit(tm_report_number(number, DECIMALS), ",", '.');
    g_string_append_printf(csv, "%s,", known ? digits : "");
}

/* `clear` is NULL where nothing is tested. */
static void put_row(GString *csv, const TmMeasure *measure, const char *variant, const char *label,
                    const TmEstimate *estimate, const char *clear)
{
    g_string_append_printf(csv, "%s,", tm_topic_words(measure->topic)->name);
    put_text(csv, measure->id);
    put_text(csv, measure->title);
    g_string_append_printf(csv, "%s,%s,", tm_topic_words(measure->topic)->unit, variant);
    put_text(csv, label);
    put_number(csv, estimate->known, estimate->value);
    put_number(csv, estimate->known, estimate->low);
    put_number(csv, estimate->known, estimate->high);
    g_string_append_printf(csv, "%s\r\n", clear ? clear : "");
}

static void put_measure(GString *csv, const TmBalance *balance, const TmMeasure *measure)
{
    for (guint variant = 0; variant < MIN(balance->n_variants, TM_N_VARIANTS); variant++)
        put_row(csv, measure, variant_names[variant], balance->labels[variant], &measure->variants[variant],
                NULL);
    put_row(csv, measure, "change", "", &measure->change, measure->clear ? "yes" : "no");
    if (balance->n_variants > TM_TILES_ONLY) {
        put_row(csv, measure, "by_tiles", "", &measure->by_tiles, NULL);
        put_row(csv, measure, "by_rules", "", &measure->by_rules, NULL);
    }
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
    /* Without a byte-order mark, a spreadsheet takes the text for its system's old encoding. */
    GString *csv = g_string_new("\uFEFFtopic,id,title,unit,variant,label,value,low,high,clear\r\n");
    for (guint i = 0; i < balance->measures->len; i++)
        put_measure(csv, balance, &g_array_index(balance->measures, TmMeasure, i));
    for (guint bin = 0; bin < balance->spread.n_bins; bin++)
        for (guint variant = 0; variant < MIN(balance->n_variants, TM_N_VARIANTS); variant++)
            put_bin(csv, balance, bin, variant);
    return g_string_free(csv, FALSE);
}

/* JSON */

static void describe_estimate(JsonBuilder *json, const char *name, const TmEstimate *estimate)
{
    if (!estimate->known) {
        tm_json_add_string(json, name, NULL);
        return;
    }
    tm_json_begin_object(json, name);
    tm_json_add_double(json, "value", estimate->value);
    tm_json_add_double(json, "low", estimate->low);
    tm_json_add_double(json, "high", estimate->high);
    json_builder_end_object(json);
}

static void describe_measure(JsonBuilder *json, const TmMeasure *measure)
{
    tm_json_begin_object(json, NULL);
    tm_json_add_string(json, "topic", tm_topic_words(measure->topic)->name);
    tm_json_add_string(json, "id", measure->id);
    tm_json_add_string(json, "title", measure->title);
    tm_json_add_string(json, "unit", tm_topic_words(measure->topic)->unit);
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        describe_estimate(json, variant_names[variant], &measure->variants[variant]);
    describe_estimate(json, "change", &measure->change);
    describe_estimate(json, "by_tiles", &measure->by_tiles);
    describe_estimate(json, "by_rules", &measure->by_rules);
    tm_json_add_boolean(json, "clear", measure->clear);
    json_builder_end_object(json);
}

static void describe_variant(JsonBuilder *json, const TmBalance *balance, guint variant)
{
    const TmScenario *setup = balance->setups[variant];
    tm_json_begin_object(json, variant_names[variant]);
    tm_json_add_string(json, "label", balance->labels[variant]);
    tm_json_begin_array(json, "sets");
    for (guint i = 0; i < setup->uses->len; i++)
        tm_json_add_string(json, NULL, g_array_index(setup->uses, TmUse, i).set->id);
    json_builder_end_array(json);
    tm_json_begin_array(json, "options");
    for (guint i = 0; i < setup->options->len; i++) {
        const TmOptionValue *value = &g_array_index(setup->options, TmWrittenOption, i).value;
        g_autofree char *text = tm_option_format(value);
        g_autofree char *assignment = g_strconcat(value->option->name, "=", text, NULL);
        tm_json_add_string(json, NULL, assignment);
    }
    json_builder_end_array(json);
    json_builder_end_object(json);
}

static void describe_bin(JsonBuilder *json, const TmSpread *spread, guint n_variants, guint bin)
{
    tm_json_begin_object(json, NULL);
    tm_json_add_int(json, "from", bin_start(spread, bin));
    tm_json_add_int(json, "to", bin_start(spread, bin + 1) - 1);
    for (guint variant = 0; variant < MIN(n_variants, TM_N_VARIANTS); variant++)
        tm_json_add_double(json, variant_names[variant], spread->percent[variant][bin]);
    json_builder_end_object(json);
}

static void describe_notable(JsonBuilder *json, const TmNotable *notable)
{
    tm_json_begin_object(json, NULL);
    tm_json_add_string(json, "id", notable->id);
    tm_json_add_string(json, "title", notable->title);
    tm_json_add_string(json, "text", notable->text);
    tm_json_add_string(json, "variant", variant_names[notable->moment.variant]);
    tm_json_add_int(json, "game", (gint64)notable->moment.game + 1);
    json_builder_end_object(json);
}

static void describe_plan(JsonBuilder *json, const TmBalance *balance)
{
    tm_json_add_int(json, "games", (gint64)balance->plan.games);
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, balance->plan.seed);
    tm_json_add_string(json, "seed", seed);
    tm_json_add_int(json, "players", balance->setups[TM_AFTER]->seats->len);
    g_autofree char *bot = tm_bot_spec_format(&balance->plan.bot);
    tm_json_add_string(json, "bot", bot);
    for (guint variant = 0; variant < MIN(balance->n_variants, TM_N_VARIANTS); variant++)
        describe_variant(json, balance, variant);
}

char *tm_balance_to_json(const TmBalance *balance)
{
    g_autoptr(JsonBuilder) json = tm_json_new();
    describe_plan(json, balance);
    tm_json_begin_array(json, "findings");
    for (guint i = 0; i < balance->findings->len; i++)
        tm_json_add_string(json, NULL, balance->findings->pdata[i]);
    json_builder_end_array(json);
    tm_json_begin_array(json, "measures");
    for (guint i = 0; i < balance->measures->len; i++)
        describe_measure(json, &g_array_index(balance->measures, TmMeasure, i));
    json_builder_end_array(json);
    tm_json_begin_array(json, "spread");
    for (guint bin = 0; bin < balance->spread.n_bins; bin++)
        describe_bin(json, &balance->spread, balance->n_variants, bin);
    json_builder_end_array(json);
    tm_json_begin_array(json, "notable");
    for (guint i = 0; i < balance->notables->len; i++)
        describe_notable(json, &g_array_index(balance->notables, TmNotable, i));
    json_builder_end_array(json);
    g_autofree char *line = tm_json_finish(json);
    return g_strconcat(line, "\n", NULL);
}
