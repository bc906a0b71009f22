#include "art/tile/symbols.h"

#include "art/tile/symbol-table.h"

static char *abbreviate(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *letters = g_string_new(NULL);
    const char *next = valid;
    for (guint i = 0; i < 2 && *next; i++, next = g_utf8_next_char(next))
        g_string_append_unichar(letters,
                                (i == 0 ? g_unichar_totitle : g_unichar_tolower)(g_utf8_get_char(next)));
    return g_string_free(letters, FALSE);
}

static void paint_letters(cairo_t *cr, const char *name)
{
    const double max_width = 18;
    g_autofree char *letters = abbreviate(name);
    TmTextStyle style = {.size = 12.5, .color = TM_RGB_PENNANT, .bold = TRUE, .align = .5};
    style.size *= max_width / fmax(max_width, tm_text_measure(letters, &style).x);
    tm_draw_text(cr, (TmPoint){0, 0}, letters, &style);
}

void tm_symbol_paint(cairo_t *cr, const char *name, TmPoint center, double size)
{
    const TmSymbolArt *art = tm_symbol_art(name);
    tm_draw_begin(cr, center, size / (200 * art->radius));
    tm_sprite_paint(cr, art->sprite, TM_RGB_ROOF, TM_DETAIL_FULL);
    if (!art->name)
        paint_letters(cr, name);
    cairo_restore(cr);
}
