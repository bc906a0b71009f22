#include "app/position/forms.h"

#include <glib/gi18n-lib.h>

#include "app/position/words.h"
#include "formats/catalog.h"

/* The index of "yes" for a yes-or-no option; otherwise -1. */
static int index_of_yes(const TmOption *option)
{
    if (!option->choices || g_strv_length((char **)option->choices) != 2 ||
        !g_strv_contains(option->choices, "no"))
        return -1;
    return tm_keyword_index("yes", option->choices);
}

TmOptionValue tm_field_option_value(const TmField *field)
{
    TmOptionValue value = {.option = field->subject};
    memcpy(value.values, field->numbers, sizeof value.values);
    int yes = index_of_yes(value.option);
    if (yes >= 0)
        value.values[0] = field->numbers[0] ? yes : 1 - yes;
    return value;
}

static const TmOptionMeaning *meaning_of(const TmOptionEntry *entry, const char *value)
{
    for (guint i = 0; entry->meanings[i].value; i++)
        if (g_str_equal(entry->meanings[i].value, value))
            return &entry->meanings[i];
    return NULL;
}

static char *explain(const TmOption *option, const TmOptionEntry *entry, int value)
{
    const TmOptionMeaning *meaning = option->choices ? meaning_of(entry, option->choices[value]) : NULL;
    return entry->text ? g_strjoin(" ", entry->text, meaning ? meaning->text : NULL, NULL) : NULL;
}

static GStrv choice_titles(const TmOption *option, const TmOptionEntry *entry)
{
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();
    for (const char *const *choice = option->choices; *choice; choice++) {
        const TmOptionMeaning *meaning = meaning_of(entry, *choice);
        g_autofree char *title = tm_text_capitalize(meaning ? meaning->title : *choice);
        g_strv_builder_add(titles, title);
    }
    return g_strv_builder_end(titles);
}

void tm_form_option(TmForm *form, TmWorkbench *bench, const TmOption *option, TmField field)
{
    TmOptionEntry entry = tm_option_describe(bench->rules, option);
    g_autofree char *title = tm_text_capitalize(entry.title);
    g_autofree char *text = explain(option, &entry, field.numbers[0]);
    field.title = title;
    field.text = text ? text : field.text;
    field.subject = option;
    if (index_of_yes(option) >= 0) {
        field.numbers[0] = field.numbers[0] == index_of_yes(option);
        tm_form_switch(form, option->name, field);
    } else if (option->choices) {
        g_auto(GStrv) choices = choice_titles(option, &entry);
        tm_form_choice(form, option->name, field, (const char *const *)choices);
    } else {
        tm_form_numbers(form, option->name, field, option->n_numbers, option->min, option->max);
    }
}
