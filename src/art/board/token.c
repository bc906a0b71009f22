#include "art/board/token.h"

#include "art/board/colors.h"
#include "art/board/figure.h"
#include "art/board/lettering.h"
#include "art/tile/artwork.h"
#include "words/glossary.h"

/* Numbers are drawn about 0,0, on a token a hundred units wide. Its picture has room for halo and shadow. */
#define PICTURE_UNITS 120
#define PLAIN_WIDTH 0.36

static const TmPoint middle = {0, 0};

/* Laying out a board asks for each token's many times. Built-in pictures never change, and are few. */
static const TmArtwork *find_picture(const char *kind)
{
    static GMutex lock;
    static GHashTable *pictures;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    gpointer picture = NULL;
    pictures = pictures ? pictures : g_hash_table_new(g_str_hash, g_str_equal);
    if (kind && !g_hash_table_lookup_extended(pictures, kind, NULL, &picture)) {
        const TmNoun *noun = tm_glossary_counter(kind);
        g_autofree char *name = g_strconcat("pieces/", noun && noun->picture ? noun->picture : kind, NULL);
        picture = tm_artwork_get_builtin(name);
        g_hash_table_insert(pictures, (gpointer)g_intern_string(kind), picture);
    }
    return picture;
}

static double width_of(const TmArtwork *picture)
{
    return picture ? picture->width / PICTURE_UNITS : PLAIN_WIDTH;
}

double tm_token_width(const char *kind)
{
    return width_of(find_picture(kind));
}

TmTokenStance tm_token_stance(const char *kind)
{
    const TmArtwork *picture = find_picture(kind);
    return tm_artwork_has_class(picture, "pedestal")  ? TM_TOKEN_PEDESTAL
           : tm_artwork_has_class(picture, "astride") ? TM_TOKEN_ASTRIDE
           : tm_artwork_has_class(picture, "deck")    ? TM_TOKEN_DECK
                                                      : TM_TOKEN_LOOSE;
}

char *tm_token_face_key(TmTokenFace face)
{
    g_autoptr(TmArtwork) own = tm_artwork_get(face.folder, face.picture);
    return g_strdup_printf("%s %" G_GUINT64_FORMAT " %d", face.icon ? face.icon : "", tm_artwork_key(own),
                           face.is_owned ? (int)face.color : -1);
}

static void paint_number(cairo_t *cr, const TmArtwork *picture, int number)
{
    const TmPoint badge = picture ? (TmPoint){0, 14} : (TmPoint){27, 27};
    if (tm_artwork_has_class(picture, "white-number")) {
        tm_letter_number(cr, middle, number, 46, TM_RGB_WHITE);
    } else if (tm_artwork_has_class(picture, "pale-number")) {
        tm_draw_disc(cr, middle, 23, tm_pen(TM_RGB_WHITE, TM_RGB_GREY, 3));
        tm_letter_number(cr, middle, number, 37, TM_RGB_DARK);
    } else {
        tm_draw_disc(cr, badge, 22, tm_pen(TM_RGB_DARK, TM_RGB_WHITE, 3));
        tm_letter_number(cr, badge, number, 34, TM_RGB_WHITE);
    }
}

/* A counter with the set's picture on it, or else with two letters. Its rim is in its owner's colour. */
static void paint_counter(cairo_t *cr, const char *kind, TmTokenFace face)
{
    g_autofree char *icon = g_strconcat("icons/", face.icon ? face.icon : kind, NULL);
    tm_path_ellipse(cr, (TmPoint){3, 5}, 51, 51);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_BLACK), 0.24);
    tm_draw_disc(cr, middle, 48,
                 tm_pen(face.is_owned ? tm_figure_color(face.color) : TM_RGB_PENNANT, TM_RGB_WHITE, 4));
    tm_draw_disc(cr, middle, face.is_owned ? 35 : 41, tm_pen_fill(TM_RGB_PLASTER));
    if (!tm_artwork_paint_named(cr, face.folder, face.picture, icon, middle, face.is_owned ? 62 : 72))
        tm_letter_initials(cr, middle, kind, 2, 40, TM_RGB_PENNANT);
}

void tm_token_paint(cairo_t *cr, const char *kind, int number, TmTokenFace face)
{
    const TmArtwork *picture = find_picture(kind);
    tm_draw_begin(cr, middle, width_of(picture) / 100);
    /* A set's own piece that names no icon has the built-in picture of its id, if there is one. */
    gboolean is_plain = !face.icon || (!face.picture && !face.is_owned && g_str_equal(face.icon, kind));
    if (picture && is_plain && face.is_owned)
        tm_draw_disc(cr, middle, 54, tm_pen(tm_figure_color(face.color), TM_RGB_WHITE, 4));
    if (picture && is_plain)
        tm_artwork_paint(picture, cr, middle, PICTURE_UNITS);
    else
        paint_counter(cr, kind, face);
    if (number)
        paint_number(cr, face.icon ? NULL : picture, number);
    cairo_restore(cr);
}
