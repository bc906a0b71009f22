#include "art/tile/symbols.h"

#include "art/tile/sprite.h"

#define USUAL_RADIUS .125
#define EMBLEM_RADIUS .11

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

static TmArtwork *find_builtin(const char *kind, const char *name)
{
    g_autofree char *path = g_strconcat(kind, "/", name, NULL);
    return tm_artwork_get_builtin(path);
}

/* Without an icon, a symbol gets the one of its own name, if there is one. */
static TmSymbolLook find_look(const TmTileSet *set, const TmDeclaredSign *sign, const char *name)
{
    const char *icon = sign && sign->icon ? sign->icon : name;
    TmArtwork *own = set && sign ? tm_artwork_get(set->folder, sign->picture) : NULL;
    TmArtwork *artwork = own ? own : find_builtin("symbols", icon);
    artwork = artwork ? artwork : find_builtin("icons", icon);
    gboolean has_badge = !artwork || (sign && sign->has_badge);
    gboolean is_emblem = !artwork || tm_artwork_has_class(artwork, "emblem");
    return (TmSymbolLook){
        .name = g_intern_string(name),
        .artwork = artwork,
        .radius = own || has_badge ? USUAL_RADIUS
                  : is_emblem      ? EMBLEM_RADIUS
                                   : artwork->width / 200,
        .bearing = sign ? sign->bearing : TM_UNSET,
        .is_own = own != NULL,
        .has_badge = has_badge,
        .is_emblem = is_emblem,
        .has_dais =
            is_emblem && !tm_artwork_has_class(artwork, "standing") && (!sign || sign->bearing == TM_UNSET),
        .is_landmark = !has_badge && tm_artwork_has_class(artwork, "landmark"),
        .gathers_roads = tm_artwork_has_class(artwork, "gathers-roads"),
        .grows_when_small = tm_artwork_has_class(artwork, "grows"),
        .is_unseen = tm_artwork_has_class(artwork, "unseen"),
    };
}

TmSymbolLook tm_symbol_look(const TmTileSet *set, const char *name)
{
    return find_look(set, set ? tm_declared_sign_find(set->declared->symbols, name) : NULL, name);
}

void tm_symbol_look_clear(TmSymbolLook *look)
{
    g_clear_pointer(&look->artwork, tm_artwork_unref);
}

void tm_symbol_look_paint(const TmSymbolLook *look, cairo_t *cr, TmPoint center, double size)
{
    static const TmStroke shadow[] = {{"O2 6 8 2.6", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW}, {0}};
    static const TmStroke dais[] = {
        {"O1.6 7 10.6 4.8", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
        {"M-10.2 4.6V6.2C-10.2 12.6 10.2 12.6 10.2 6.2V4.6Z",
         {TM_RGB_STONE_FACE, TM_RGB_STONE_DARK, .35},
         TM_DETAIL_LOW},
        {"O0 4.6 10.2 4.9", {0xFBF5E6, TM_RGB_STONE_DARK, .35}, TM_DETAIL_LOW},
        {"O1.4 5.6 6.6 2.4", TM_FILL(TM_PAINT_SHADOW), TM_DETAIL_LOW},
        {0},
    };
    tm_draw_begin(cr, center, size / 25);
    if (look->has_badge) {
        tm_path_ellipse(cr, (TmPoint){.8, 1.2}, 13, 13);
        tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_SHADOW), .18);
        tm_draw_disc(cr, (TmPoint){0, 0}, 12, tm_pen(TM_RGB_PLASTER, TM_RGB_PENNANT, 1.4));
    }
    if (look->is_emblem && !look->has_badge)
        tm_sprite_paint(cr, look->has_dais ? dais : shadow, 0, TM_DETAIL_FULL);
    if (look->is_emblem && !look->has_badge)
        tm_artwork_paint(look->artwork, cr, (TmPoint){0, -1.8}, 22);
    else if (look->artwork)
        tm_artwork_paint(look->artwork, cr, (TmPoint){0, 0},
                         !look->has_badge  ? 25
                         : look->is_emblem ? 21
                                           : 17);
    else
        paint_letters(cr, look->name);
    cairo_restore(cr);
}

void tm_symbol_paint(cairo_t *cr, const char *name, TmPoint center, double size)
{
    g_auto(TmSymbolLook) look = find_look(NULL, NULL, name);
    look.has_badge |= look.is_emblem;
    tm_symbol_look_paint(&look, cr, center, size);
}

void tm_sign_paint(cairo_t *cr, const TmTileSet *set, const TmDeclaredSign *sign, TmPoint center, double size)
{
    g_auto(TmSymbolLook) look = find_look(set, sign, sign->id);
    look.has_badge |= look.is_emblem;
    tm_symbol_look_paint(&look, cr, center, size);
}

const char *tm_symbol_nth_name(guint index)
{
    static GStrv names;
    if (g_once_init_enter(&names))
        g_once_init_leave(&names, tm_artwork_list_builtin("symbols"));
    return names[index];
}
