#include "engine/option.h"

#include "tiles/notation.h"

gboolean tm_option_parse(const TmOption *option, const char *text, TmOptionValue *value)
{
    TmOptionValue parsed = {.option = option};
    if (option->choices) {
        parsed.values[0] = tm_keyword_index(text, option->choices);
        if (parsed.values[0] < 0)
            return FALSE;
    } else {
        g_auto(GStrv) words = tm_split_words(text);
        if (g_strv_length(words) != option->n_numbers)
            return FALSE;
        for (guint i = 0; i < option->n_numbers; i++)
            if (!tm_int_parse(words[i], option->min, option->max, &parsed.values[i]))
                return FALSE;
    }
    *value = parsed;
    return TRUE;
}

char *tm_option_format(const TmOptionValue *value)
{
    if (value->option->choices)
        return g_strdup(value->option->choices[value->values[0]]);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < value->option->n_numbers; i++)
        g_string_append_printf(text, i > 0 ? " %d" : "%d", value->values[i]);
    return g_string_free(text, FALSE);
}
