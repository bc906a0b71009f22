/* tilemoot-cli coverage: the edge patterns that some sets have, and those that they lack. */
#include "reports/coverage.h"
#include "cli/arguments.h"
#include "cli/output.h"

#include <glib/gi18n-lib.h>

static GStrv used;

static const GOptionEntry entries[] = {
    {"use", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &used,
     N_("Count these tile sets, by id or file (default: base)"), N_("SET…")},
    G_OPTION_ENTRY_NULL,
};

#define FOREACH_PATTERN(pattern, coverage)                                                           \
    for (const TmEdgePattern *pattern = &g_array_index((coverage)->patterns, TmEdgePattern, 0);      \
         (pattern) < &g_array_index((coverage)->patterns, TmEdgePattern, (coverage)->patterns->len); \
         (pattern)++)

static const char *tile_name(const TmEdgePattern *pattern, guint index)
{
    return ((const TmTile *)pattern->tiles->pdata[index])->name;
}

static void add_pattern(JsonBuilder *json, const TmEdgePattern *pattern)
{
    json_builder_begin_object(json);
    tm_json_add_string(json, "edges", pattern->letters);
    tm_json_add_int(json, "count", (gint64)pattern->copies);
    tm_json_begin_array(json, "tiles");
    for (guint i = 0; i < pattern->tiles->len; i++)
        json_builder_add_string_value(json, tile_name(pattern, i));
    json_builder_end_array(json);
    json_builder_end_object(json);
}

static void print_json(const TmCoverage *coverage)
{
    g_autoptr(JsonBuilder) json = tm_json_new();
    tm_json_add_int(json, "possible", coverage->patterns->len);
    tm_json_add_int(json, "filled", coverage->n_filled);
    tm_json_begin_array(json, "patterns");
    FOREACH_PATTERN (pattern, coverage) {
        if (pattern->tiles)
            add_pattern(json, pattern);
    }
    json_builder_end_array(json);
    tm_json_begin_array(json, "missing");
    FOREACH_PATTERN (pattern, coverage) {
        if (!pattern->tiles)
            json_builder_add_string_value(json, pattern->letters);
    }
    json_builder_end_array(json);
    tm_cli_json_print(json);
}

static void print_report(const TmCoverage *coverage, const char *summary)
{
    g_autoptr(GString) missing = g_string_new(NULL);
    g_print("%s\n", summary);
    FOREACH_PATTERN (pattern, coverage) {
        if (!pattern->tiles) {
            g_string_append_printf(missing, "%s%s", missing->len > 0 ? " " : "", pattern->letters);
            continue;
        }
        g_print("  %s %4" G_GUINT64_FORMAT " ", pattern->letters, pattern->copies);
        for (guint i = 0; i < pattern->tiles->len; i++)
            g_print(" %s", tile_name(pattern, i));
        g_print("\n");
    }
    if (missing->len > 0)
        g_print(_("Missing: %s\n"), missing->str);
}

static TmExit report_coverage(const TmInvocation *invocation)
{
    g_auto(GStrv) names = tm_cli_list_sets((const char *const *)used, invocation->arguments);
    g_autoptr(TmSetup) setup = tm_cli_read_sets(1, (const char *const *)names);
    if (!setup)
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmCoverage) coverage = tm_coverage_new(setup->sets);
    g_autofree char *summary = tm_coverage_summary(coverage);
    if (!coverage)
        return tm_cli_usage_error("%s", summary);
    if (invocation->json)
        print_json(coverage);
    else
        print_report(coverage, summary);
    return TM_EXIT_OK;
}

const TmCommand tm_command_coverage = {
    .name = "coverage",
    .synopsis = N_("[SET…]"),
    .summary = N_("Count the edge patterns of tile sets, and list those missing"),
    .details = N_("Example:\n  tilemoot-cli coverage base my-tiles.xml"),
    .options = entries,
    .arity = TM_TAKES_ANYTHING,
    .run = report_coverage,
};
