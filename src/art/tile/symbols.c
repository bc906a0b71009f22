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

void tm_symbol_look_paint(const TmSymbolLook *look, cairo_t *cr, TmPoint center, double size)
{
    static const TmStroke roundel[] = {
        {"O.8 1.2 13 13", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
        {"O0 0 12 12", {TM_RGB_PLASTER, TM_RGB_PENNANT, 1.4}, TM_DETAIL_LOW},
        {0},
    };
    if (look->artwork) {
        tm_artwork_paint(look->artwork, cr, center, size);
        return;
    }
    tm_draw_begin(cr, center, size / (200 * look->art->radius));
    if (look->art->has_roundel)
        tm_sprite_paint(cr, roundel, TM_RGB_ROOF, TM_DETAIL_FULL);
    if (look->art->sprite)
        tm_sprite_paint(cr, look->art->sprite, TM_RGB_ROOF, TM_DETAIL_FULL);
    else
        paint_letters(cr, look->name);
    if (look->art->sign)
        tm_sprite_paint(cr, look->art->sign, TM_RGB_ROOF, TM_DETAIL_FULL);
    cairo_restore(cr);
}

void tm_symbol_paint(cairo_t *cr, const char *name, TmPoint center, double size)
{
    tm_symbol_paint_in(cr, NULL, name, center, size);
}

void tm_symbol_paint_in(cairo_t *cr, const TmTileSet *set, const char *name, TmPoint center, double size)
{
    g_auto(TmSymbolLook) look = tm_symbol_look(set, name);
    tm_symbol_look_paint(&look, cr, center, size);
}

void tm_sign_paint(cairo_t *cr, const TmTileSet *set, const TmDeclaredSign *sign, TmPoint center, double size)
{
    g_auto(TmSymbolLook) look = tm_sign_look(set, sign, sign->id);
    tm_symbol_look_paint(&look, cr, center, size);
}
