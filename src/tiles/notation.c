#include "tiles/notation.h"

#include <math.h>

const char *const tm_side_names[] = {"N", "E", "S", "W", NULL};
const char *const tm_corner_names[] = {"NW", "NE", "SE", "SW", NULL};
const char *const tm_half_edge_names[] = {"NNW", "NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW", NULL};
const char *const tm_color_names[] = {"red", "blue", "green", "yellow", "black", "pink", NULL};
const char *const tm_rotation_names[] = {"0", "90", "180", "270", NULL};

int tm_span_keyword_index(TmSpan word, const char *const *keywords)
{
    for (int i = 0; keywords[i]; i++)
        if (tm_span_is(word, keywords[i]))
            return i;
    return -1;
}

int tm_keyword_index(const char *text, const char *const *keywords)
{
    return tm_span_keyword_index(tm_span_trim(tm_span_of(text)), keywords);
}

GStrv tm_split_words(const char *text)
{
    GPtrArray *words = g_ptr_array_new();
    TmSpan rest = tm_span_of(text);
    for (TmSpan word = tm_span_take_word(&rest); word.start < word.end; word = tm_span_take_word(&rest))
        g_ptr_array_add(words, tm_span_copy(word));
    g_ptr_array_add(words, NULL);
    return (GStrv)g_ptr_array_free(words, FALSE);
}

GStrv tm_split_names(const char *text)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GString) joined = g_string_new(NULL);
    TmSpan rest = tm_span_of(text);
    for (TmSpan name = tm_span_take_name(&rest); name.start < name.end; name = tm_span_take_name(&rest)) {
        g_string_truncate(joined, 0);
        for (TmSpan word = tm_span_take_word(&name); word.start < word.end; word = tm_span_take_word(&name))
            g_string_append_len(joined, word.start, (gssize)tm_span_length(word));
        g_strv_builder_add(names, joined->str);
    }
    return g_strv_builder_end(names);
}

gboolean tm_is_name(const char *text)
{
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        if (c - text >= TM_MAX_NAME_LENGTH || g_unichar_isspace(letter) || g_unichar_iscntrl(letter))
            return FALSE;
    }
    return *text && !strpbrk(text, ",:/");
}

gboolean tm_is_rule_name(const char *text)
{
    if (!g_ascii_isalpha(*text) || !tm_is_name(text))
        return FALSE;
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        gunichar letter = g_utf8_get_char(c);
        /* XML does not take the few letters of Latin-1 that come before “À” in a name. */
        if (!g_ascii_isalnum(*c) && !strchr("-_", *c) && !(letter >= 0xC0 && g_unichar_isalpha(letter)))
            return FALSE;
    }
    return TRUE;
}

gboolean tm_int_parse(const char *text, int min, int max, int *value)
{
    TmSpan rest = tm_span_trim(tm_span_of(text));
    int number = 0;
    if (!tm_span_take_int(&rest, min, max, &number) || rest.start < rest.end)
        return FALSE;
    *value = number;
    return TRUE;
}

gboolean tm_number_parse(const char *text, double *value)
{
    TmSpan span = tm_span_trim(tm_span_of(text));
    gboolean negative = tm_span_take_sign(&span);
    g_autofree char *digits = g_strdelimit(tm_span_copy(span), ",", '.');
    if (!strchr("0123456789.", digits[0]) || digits[strspn(digits, "0123456789.eE+-")])
        return FALSE;
    char *end = NULL;
    double number = g_ascii_strtod(digits, &end);
    if (end == digits || *end || !isfinite(number))
        return FALSE;
    *value = negative ? -number : number;
    return TRUE;
}

gboolean tm_side_parse(const char *text, TmSide *side)
{
    int index = tm_keyword_index(text, tm_side_names);
    if (index >= 0)
        *side = (TmSide)index;
    return index >= 0;
}

gboolean tm_color_parse(const char *text, TmColor *color)
{
    int index = tm_keyword_index(text, tm_color_names);
    if (index >= 0)
        *color = (TmColor)index;
    return index >= 0;
}

gboolean tm_rotation_parse(const char *text, TmRotation *rotation)
{
    int degrees = 0;
    if (!tm_int_parse(text, 0, 270, &degrees) || degrees % 90 != 0)
        return FALSE;
    *rotation = (TmRotation)(degrees / 90);
    return TRUE;
}

gboolean tm_span_take_cell(TmSpan *span, TmCell *cell)
{
    TmSpan rest = *span;
    int x = 0;
    int y = 0;
    if (!tm_span_take_int(&rest, -TM_MAX_COORDINATE, TM_MAX_COORDINATE, &x))
        return FALSE;
    rest = tm_span_trim(rest);
    if (!tm_span_skip(&rest, ",") || !tm_span_take_int(&rest, -TM_MAX_COORDINATE, TM_MAX_COORDINATE, &y))
        return FALSE;
    *cell = (TmCell){(gint16)x, (gint16)y};
    span->start = rest.start;
    return TRUE;
}

gboolean tm_cell_parse(const char *text, TmCell *cell)
{
    TmSpan rest = tm_span_trim(tm_span_of(text));
    TmCell found;
    if (!tm_span_take_cell(&rest, &found) || rest.start < rest.end)
        return FALSE;
    *cell = found;
    return TRUE;
}

char *tm_cell_format(TmCell cell)
{
    return g_strdup_printf("%d,%d", cell.x, cell.y);
}

static void append_word(GString *text, const char *word)
{
    if (text->len > 0)
        g_string_append_c(text, ' ');
    g_string_append(text, word);
}

static char *format_set(guint set, const char *const *names)
{
    GString *text = g_string_new(NULL);
    TM_FOREACH_BIT (i, set)
        append_word(text, names[i]);
    return g_string_free(text, FALSE);
}

char *tm_side_set_format(TmSideSet sides)
{
    return format_set(sides, tm_side_names);
}

char *tm_corner_set_format(TmCornerSet corners)
{
    return format_set(corners, tm_corner_names);
}

char *tm_half_edge_set_format(TmHalfEdgeSet half_edges)
{
    GString *text = g_string_new(NULL);
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        guint on_side = half_edges & tm_side_half_edges(side);
        if (on_side)
            append_word(text, tm_is_single_bit(on_side) ? tm_half_edge_names[tm_first_bit(on_side)]
                                                        : tm_side_names[side]);
    }
    return g_string_free(text, FALSE);
}
