/* Text, phrases, sums and the rule reference. */
#include "expansions/registry.h"
#include "support/paths.h"
#include "words/glossary.h"

static void assert_span(const TmText *text, guint index, TmTextSpanKind kind, const char *words)
{
    const TmTextSpan *span = &g_array_index(text->spans, TmTextSpan, index);
    g_autofree char *spanned = g_strndup(tm_text_plain(text) + span->start, span->end - span->start);
    g_assert_cmpint(span->kind, ==, kind);
    g_assert_cmpstr(spanned, ==, words);
}

static void test_prose_finds_cells(void)
{
    g_autoptr(TmText) text = tm_text_new();
    tm_text_append_emphasis(text, "Chloé");
    tm_text_append_prose(text, " goes from -3,2 to (0,-1), not 1,000 or 1,2,3 or 99999,1, then to 4,5.");
    g_assert_cmpuint(text->spans->len, ==, 4);
    assert_span(text, 0, TM_TEXT_EMPHASIS, "Chloé");
    assert_span(text, 1, TM_TEXT_CELL, "-3,2");
    assert_span(text, 2, TM_TEXT_CELL, "0,-1");
    assert_span(text, 3, TM_TEXT_CELL, "4,5");
    g_assert_true(tm_cell_equal(g_array_index(text->spans, TmTextSpan, 1).cell, (TmCell){-3, 2}));
}

static void assert_phrase(TmPhrase phrase, int count, const char *player, const char *expected)
{
    g_autofree char *words = tm_phrase_format(&phrase, count, player);
    g_assert_cmpstr(words, ==, expected);
}

static void test_phrases(void)
{
    TmPhrase fleas = SAY_N(NULL, "{player} has {count} flea", "{player} has {count} fleas");
    assert_phrase(fleas, 1, "Ana", "Ana has 1 flea");
    assert_phrase(fleas, 0, "Ana", "Ana has 0 fleas");
    assert_phrase(fleas, 2, "<b>{count} %s</b>", "<b>{count} %s</b> has 2 fleas");
    assert_phrase(fleas, 2, NULL, "");
    assert_phrase((TmPhrase)SAY("{Player} {"), 1, "élise", "Élise {");
}

static gboolean fill_road(TmText *text, const char *blank, TmCase form, gconstpointer data)
{
    TmPhrase road = {.one = "{die|der|der|die} Straße von {player}"};
    g_autofree char *words = tm_phrase_inflect(&road, 1, "{a|b}", form);
    g_assert_cmpstr(blank, ==, "to.feature");
    tm_text_append(text, words);
    return TRUE;
}

static void test_cases(void)
{
    g_autoptr(TmText) text = tm_text_new();
    TmPhrase phrase = {.one = "{To.feature}, auf {to.feature:3}, {To.feature:2}, {to.feature:9}"};
    g_assert_true(tm_phrase_append(text, &phrase, 1, fill_road, NULL));
    g_assert_cmpstr(
        tm_text_plain(text), ==,
        "Die Straße von {a|b}, auf der Straße von {a|b}, Der Straße von {a|b}, die Straße von {a|b}");
}

static void assert_sum(TmSum sum, const char *expected)
{
    g_autofree char *words = tm_sum_describe(NULL, &sum);
    g_assert_cmpstr(words, ==, expected);
}

static void test_sums(void)
{
    assert_sum((TmSum){1, {{"city", 2, 3, NULL}}}, "2 cities × 3 = 6");
    assert_sum((TmSum){2, {{"tile", 4, 2, NULL}, {"pennant", 1, 2, NULL}}},
               "4 tiles × 2 + 1 pennant × 2 = 10");
    assert_sum((TmSum){2, {{"tile", 2, 2, NULL}, {"pennant", 0, 2, NULL}}}, "2 tiles × 2 = 4");
    assert_sum((TmSum){1, {{"city", 0, 3, NULL}}}, "0 cities × 3 = 0");
    assert_sum((TmSum){1, {{"tile", 5, -1, NULL}}}, "5 tiles × −1 = −5");
    assert_sum((TmSum){0}, "0");
}

static void test_names(void)
{
    TmCast cast = {.colors = {TM_COLOR_PINK, TM_COLOR_BLUE, TM_COLOR_BLACK}, {NULL, "Ben", ""}};
    g_assert_cmpstr(tm_cast_name(&cast, 0), ==, "Pink");
    g_assert_cmpstr(tm_cast_name(&cast, 1), ==, "Ben");
    g_assert_cmpstr(tm_cast_name(&cast, 2), ==, "Black");
    g_assert_cmpstr(tm_figure_title("follower"), ==, "Follower");
    g_assert_cmpstr(tm_expansion_title("wagon"), ==, "Abbey & Mayor");
    g_assert_cmpstr(tm_expansion_title("wells"), ==, "wells");
    for (const char *const *type = tm_rules_words(TM_WORDS_FIGURES); *type; type++)
        g_assert_cmpstr(tm_figure_title(*type), !=, *type);
    for (const char *const *module = tm_rules_words(TM_WORDS_RULES); *module; module++) {
        g_assert_cmpstr(tm_expansion_title(*module), !=, *module);
        g_assert_nonnull(tm_module_title(*module));
    }
    for (const TmTerrain *const *terrain = tm_terrains; *terrain; terrain++)
        g_assert_cmpstr(tm_terrain_title(*terrain), !=, (*terrain)->name);
}

static char *read_page(const char *relative)
{
    g_autofree char *path = tm_test_source_path(relative);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void test_every_symbol_has_a_title(void)
{
    for (const char *const *name = tm_rules_words(TM_WORDS_SYMBOLS); *name; name++)
        if (!tm_glossary_symbol(*name))
            g_test_fail_printf("The symbol %s has no title", *name);
}

static void test_every_option_is_explained(void)
{
    for (const char *const *name = tm_rules_words(TM_WORDS_OPTIONS); *name; name++) {
        const TmOptionEntry *entry = tm_reference_find_option(*name);
        const char *const *choices = tm_rules_find_option(*name)->choices;
        g_assert_cmpstr(entry ? entry->name : NULL, ==, *name);
        for (guint i = 0; entry && choices && choices[i]; i++)
            g_assert_cmpstr(entry->meanings[i].value, ==, choices[i]);
    }
}

static void test_every_rule_is_explained(void)
{
    g_autofree char *page = read_page("docs/contributing/events.md");
    g_autoptr(GRegex) pattern = g_regex_new("`([a-z]+\\.[a-z-]{2,})`", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(pattern, page, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *id = g_match_info_fetch(match, 1);
        if (!tm_reference_find_rule(id))
            g_test_fail_printf("The reference lacks %s", id);
    }
    g_assert_cmpstr(tm_reference_rule_expansion("barn.final")->id, ==, "abbey-mayor");
    g_assert_null(tm_reference_find_rule("barn.fire"));
}

static void assert_rows_have_rules(const TmWording *rows)
{
    for (const TmWording *row = rows; row && row->rule; row++) {
        g_assert_nonnull(row->title.one);
        g_assert_nonnull(row->text[0].one);
        if (!strchr(row->rule, '*') && !tm_reference_find_rule(row->rule))
            g_test_fail_printf("The reference lacks %s", row->rule);
    }
}

static void test_glossaries_agree(void)
{
    for (guint i = 0; i < tm_reference_n_expansions(); i++) {
        assert_rows_have_rules(tm_glossaries()[i]->events);
        assert_rows_have_rules(tm_glossaries()[i]->refusals);
        for (const TmRuleEntry *rule = tm_reference_expansion(i)->rules; rule->id; rule++) {
            g_assert_true(tm_reference_find_rule(rule->id) == rule);
            for (const char *const *option = rule->options; *option; option++)
                g_assert_nonnull(tm_rules_find_option(*option));
        }
    }
}

static void test_sum_with_deduction(void)
{
    TmSum sum = {2, {{"tile", 5, 1, NULL}, {"point", 1, -2, "witch.value"}}};
    g_autofree char *words = tm_sum_describe(NULL, &sum);
    g_assert_cmpstr(words, ==, "5 tiles × 1 − 2 = 3");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/prose-finds-cells", test_prose_finds_cells);
    g_test_add_func("/words/phrases", test_phrases);
    g_test_add_func("/words/cases", test_cases);
    g_test_add_func("/words/sums", test_sums);
    g_test_add_func("/words/names", test_names);
    g_test_add_func("/reference/every-symbol", test_every_symbol_has_a_title);
    g_test_add_func("/reference/every-option", test_every_option_is_explained);
    g_test_add_func("/reference/every-rule", test_every_rule_is_explained);
    g_test_add_func("/reference/glossaries-agree", test_glossaries_agree);
    g_test_add_func("/words/sum-with-deduction", test_sum_with_deduction);
    return g_test_run();
}
