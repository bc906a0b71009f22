#include "art/board/lettering.h"

#include <string.h>

static void letter(cairo_t *cr, TmPoint center, const char *text, double size, TmRgb color)
{
    tm_draw_text(cr, center, text, &(TmTextStyle){.size = size, .color = color, .bold = TRUE, .align = 0.5});
}

void tm_letter_number(cairo_t *cr, TmPoint center, int number, double size, TmRgb color)
{
    g_autofree char *digits = g_strdup_printf("%d", number);
    letter(cr, center, digits, size * MIN(1, 1.7 / (double)strlen(digits)), color);
}

void tm_letter_initials(cairo_t *cr, TmPoint center, const char *name, guint count, double size, TmRgb color)
{
    g_autofree char *valid = g_utf8_make_valid(name && *name ? name : "?", -1);
    g_autoptr(GString) initials = g_string_new(NULL);
    const char *next = valid;
    for (guint i = 0; i < count && *next; i++, next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        g_string_append_unichar(initials, i == 0 ? g_unichar_totitle(character) : character);
    }
    letter(cr, center, initials->str, size, color);
}

char *tm_letter_shorten(const char *text, glong max_length)
{
    if (!text || !*text)
        return NULL;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (g_utf8_strlen(valid, -1) <= max_length)
        return g_steal_pointer(&valid);
    g_autofree char *start = g_utf8_substring(valid, 0, max_length - 1);
    return g_strconcat(start, "…", NULL);
}
