/* The manual's reference pages, from the grammars. */
#include "formats/course/read.h"
#include "formats/scenario/grammar.h"
#include "formats/tileset/vocabulary.h"
#include "generated.h"

#define ORIGIN                                                                                                \
    "<!-- Written from the grammar’s tables by tests/formats/test-grammar.c. Change those, not this page. " \
    "-->\n"

static void write_list(GString *page, const char *const *names, const char *before, const char *after)
{
    for (const char *const *name = names; *name; name++)
        g_string_append_printf(page, "%s`%s%s%s`", name == names ? "" : ", ", before, *name, after);
}

static void write_values(GString *page, const TmRuleAttribute *row)
{
    static const char *const kinds[TM_ATTRIBUTE_AREA + 1] = {[TM_ATTRIBUTE_FORMULA] =
                                                                 "[Formula](#words-of-formulas)",
                                                             [TM_ATTRIBUTE_PROSE] = "Sentences",
                                                             [TM_ATTRIBUTE_ICON] = "[Icon](#icons)",
                                                             [TM_ATTRIBUTE_PICTURE] = "File",
                                                             [TM_ATTRIBUTE_WORDS] = "List"};
    if (row->type == TM_ATTRIBUTE_NUMBER)
        g_string_append_printf(page, "%d to %d", row->min, row->max);
    else if (row->type == TM_ATTRIBUTE_NAME && row->names == TM_NAME_PLACE)
        g_string_append(page, "[Place](#places)");
    else if (row->type == TM_ATTRIBUTE_NAME || row->type == TM_ATTRIBUTE_NAMES)
        g_string_append_printf(page, row->type == TM_ATTRIBUTE_NAME ? "A %s’s id" : "Ids of %ss",
                               tm_rule_grammar[row->names].name);
    else if (row->choice_help)
        g_string_append(page, "[Players](#players)");
    else if (row->choices)
        write_list(page, row->choices, "", "");
    else
        g_string_append(page, kinds[row->type] ? kinds[row->type] : "");
}

static void write_attribute(GString *page, const TmRuleAttribute *row)
{
    g_string_append_printf(page, "| `%s` | %s", row->name, row->help ? row->help : row->doc);
    if (row->only && *row->only[1]) {
        g_string_append_printf(page, ". Only if `%s` is ", row->only[0]);
        write_list(page, row->only + 1, "", "");
    }
    g_string_append(page, " | ");
    write_values(page, row);
    g_autofree char *usual =
        row->usual ? g_strconcat("`", row->usual, "`", NULL) : g_strdup(row->blank ? row->blank : "");
    g_string_append_printf(page, " | %s |\n",
                           row->required      ? "Required"
                           : row->alternative ? "One of these is required"
                                              : usual);
}

#define HEAD "\n| Attribute | Meaning | Value | If left out |\n|---|---|---|---|\n"

/* Attributes that the page explains once. */
static gboolean is_common(const TmRuleElement *element, const TmRuleAttribute *row)
{
    gboolean selects = tm_rule_attribute_find(element, "where") && !g_str_equal(element->name, "for-each");
    if (row->follows && !g_str_equal(row->follows, "who"))
        return TRUE;
    return element->label &&
           ((selects && row->filter) ||
            g_strv_contains(TM_NAMES("id", "text", "say", "if", "plural", "icon", "picture"), row->name) ||
            (g_str_equal(row->name, "name") && row != element->attributes));
}

static void write_element(GString *page, const TmRuleElement *element)
{
    g_autoptr(GString) common = g_string_new(NULL);
    g_autoptr(GString) rows = g_string_new(NULL);
    TM_FOREACH_ATTRIBUTE (row, element) {
        if (!is_common(element, row))
            write_attribute(rows, row);
        else if (row->follows)
            continue;
        else if (row->filter && row->usual && !g_str_equal(row->name, "whose"))
            g_string_append_printf(common, "%s`%s` (usually `%s`)", common->len ? ", " : "", row->name,
                                   row->usual);
        else
            g_string_append_printf(common, "%s`%s`", common->len ? ", " : "", row->name);
    }
    g_string_append_printf(page, "\n### `<%s>`\n\n%s.", element->name, element->help);
    if (common->len > 0)
        g_string_append_printf(page, " It takes %s.", common->str);
    if (g_strv_contains(element->children, "points")) {
        g_string_append(page, " It holds [effects](#effects).");
    } else if (*element->children) {
        g_string_append(page, " It holds ");
        write_list(page, element->children, "<", ">");
        g_string_append(page, ".");
    }
    if (element->has_more_children || element->has_more_attributes)
        g_string_append_printf(page, " The sets in use add %s.",
                               !element->has_more_attributes ? "elements"
                               : element->has_more_children  ? "elements and attributes"
                                                             : "attributes");
    g_string_append_printf(page, "\n%s%s", rows->len ? HEAD : "", rows->str);
}

static void write_common(GString *page)
{
    g_string_append(page, "\n## Attributes of many elements\n\nThose that select things are under "
                          "[`<for-each>`](#for-each).\n" HEAD);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (const TmRuleElement *element = tm_rule_grammar; element->name; element++)
        TM_FOREACH_ATTRIBUTE (row, element)
            if (is_common(element, row) && !row->filter && g_hash_table_add(seen, (gpointer)row->name))
                write_attribute(page, row);
}

static void write_words(GString *page)
{
    g_string_append(
        page,
        "\n## Moments\n\n| A trigger’s `when` | It runs | “It” is | Its usual `for` |\n|---|---|---|---|\n");
    const TmRuleAttribute *when = tm_rule_attribute_find(&tm_rule_grammar[TM_CLAUSE_TRIGGER], "when");
    const TmRuleAttribute *players = tm_rule_attribute_find(&tm_rule_grammar[TM_CLAUSE_TRIGGER], "for");
    static const char *const things[] = {"The tile", "The feature", "The part of a tile", "The figure",
                                         "",         "Nothing"};
    for (TmWhen moment = 0; moment < TM_N_MOMENTS; moment++)
        g_string_append_printf(page, "| `%s` | %s | %s | `%s` |\n", when->choices[moment],
                               when->choice_labels[moment], things[tm_moment_subject(moment)],
                               players->choices[tm_moment_audience(moment)]);
    g_string_append(page,
                    "\n## Players\n\nA trigger runs once for each player that its `for` names, who is then "
                    "*the player*. Only an effect can be for `opponents`.\n\n"
                    "| `for` | In a sentence | Who that is |\n|---|---|---|\n");
    for (guint i = 0; players->choices[i]; i++)
        g_string_append_printf(page, "| `%s` | %s | %s |\n", players->choices[i], players->choice_labels[i],
                               players->choice_help[i]);
    g_string_append(page, "\n## Places\n\nThe id of an `<area>`, a `<select>` or a `<neutral>` is a place "
                          "too.\n\n| Place | Holds |\n|---|---|\n");
    for (TmPlaceKind place = TM_PLACE_IT; place < TM_PLACE_DECLARED; place++)
        g_string_append_printf(page, "| `%s` | %s |\n", tm_places[place].name, tm_places[place].help);
    g_string_append(page, "\n## Words of formulas\n\nA statement counts as 1 if it holds, and as 0 if not."
                          "\n\n| Word | Stands for |\n|---|---|\n");
    for (const TmQuantityRow *row = tm_quantities; row < tm_quantities + TM_N_QUANTITIES; row++)
        g_string_append_printf(page, row->example ? "| `%2$s(%3$s)` | %1$s |\n" : "| `%2$s` | %1$s |\n",
                               row->help, row->name, row->example);
    g_string_append(page, "\n## Icons\n\n");
    write_list(page, tm_icon_names, "", "");
    g_string_append(page, "\n");
}

char *write_language_reference(void)
{
    static const char *const groups[] = {"Inside other elements", "Components", "Areas and selections",
                                         "Rules", "Effects"};
    GString *page = g_string_new("# Reference: the rule language\n\n" ORIGIN
                                 "\n[Rules in a tile set](../declared-rules.md) explains it, and [the "
                                 "recipes](../recipes.md) show it at work.\n");
    write_common(page);
    for (gsize i = 1; i <= G_N_ELEMENTS(groups); i++) {
        g_string_append_printf(page, "\n## %s\n", groups[i % G_N_ELEMENTS(groups)]);
        for (const TmRuleElement *element = tm_rule_grammar; element->name; element++)
            if (element->group == i % G_N_ELEMENTS(groups))
                write_element(page, element);
    }
    write_words(page);
    return g_string_free(page, FALSE);
}

static void write_format(GString *page, const char *heading, const TmRuleElement *grammar)
{
    g_string_append_printf(page, "\n## %s\n", heading);
    for (const TmRuleElement *element = grammar; element->name; element++)
        write_element(page, element);
}

char *write_file_reference(void)
{
    GString *page = g_string_new(
        "# Reference: the files\n\n" ORIGIN
        "\nThe elements of [tile sets](tileset-format.md), [scenarios](scenario-format.md) and "
        "[courses](../lessons.md). Those that\ndeclare rules have [their own page](rule-reference.md).\n");
    write_format(page, "Tile sets", tm_tile_grammar);
    write_format(page, "Scenarios", tm_scenario_grammar);
    write_format(page, "Courses", tm_course_grammar);
    return g_string_free(page, FALSE);
}
