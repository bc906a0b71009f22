#include "art/board/picture-private.h"

#include <glib/gi18n-lib.h>

#define MAX_WORDS_LENGTH 2000
#define MIN_WORDS_WIDTH 440
#define MAX_WORDS_HEIGHT 2000
#define PARAGRAPH_GAP 6
#define PRINT_DPI 300
#define PRINT_PIXELS 2000.0

gboolean tm_picture_format_from_path(const char *path, TmPictureFormat *format, GError **error)
{
    static const char *const extensions[] = {
        [TM_PICTURE_PNG] = ".png", [TM_PICTURE_SVG] = ".svg", [TM_PICTURE_PDF] = ".pdf"};
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (guint i = 0; i < G_N_ELEMENTS(extensions); i++) {
        if (g_str_has_suffix(lower, extensions[i])) {
            *format = i;
            return TRUE;
        }
    }
    g_set_error_literal(error, TM_PICTURE_ERROR, TM_PICTURE_ERROR_FORMAT,
                        _("The name of a picture must end in .png, .svg or .pdf."));
    return FALSE;
}

TmPicture *tm_picture_new(const TmPictureOptions *options, double default_tile_size)
{
    static const TmPictureOptions defaults = {0};
    if (!options)
        options = &defaults;
    TmPicture *picture = g_new0(TmPicture, 1);
    picture->table = options->table;
    picture->tile_size =
        options->tile_size > 0 ? MIN(options->tile_size, TM_PICTURE_MAX_SIDE) : default_tile_size;
    picture->has_rulers = !options->hide_coordinates;
    picture->title = tm_letter_shorten(options->title, MAX_WORDS_LENGTH);
    picture->caption = tm_letter_shorten(options->caption, MAX_WORDS_LENGTH);
    if (options->standing)
        picture->standing = *options->standing;
    if (options->coming)
        picture->coming = *options->coming;
    return picture;
}

void tm_picture_free(TmPicture *picture)
{
    g_clear_pointer(&picture->stage, tm_stage_free);
    g_free(picture->title);
    g_free(picture->caption);
    g_free(picture);
}

double tm_picture_get_font_size(const TmPicture *picture)
{
    return CLAMP(picture->width / 60.0, 15, 40);
}

/* Sets the standing, the title and the caption from `top` down, and gives their height. With no `cr` it only
 * measures. */
static double set_words(const TmPicture *picture, cairo_t *cr, double top)
{
    const char *texts[] = {picture->title, picture->caption};
    double size = tm_picture_get_font_size(picture);
    double y = top + tm_picture_set_standing(picture, cr, top);
    y += tm_picture_set_coming(picture, cr, y);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (!texts[i])
            continue;
        TmTextStyle style = {i == 0 ? 1.2 * size : size, tm_table_ink(picture->table), i == 0,
                             .max_width = picture->width - 2.0 * TM_PICTURE_MARGIN};
        double height = tm_text_measure(texts[i], &style).y;
        if (cr)
            tm_draw_text(cr, (TmPoint){TM_PICTURE_MARGIN, y + height / 2}, texts[i], &style);
        y += height + PARAGRAPH_GAP;
    }
    return y > top ? MIN(y - top - PARAGRAPH_GAP + TM_PICTURE_MARGIN, MAX_WORDS_HEIGHT) : 0;
}

/* How many times too large the picture is. */
static double measure(TmPicture *picture)
{
    gboolean has_words = picture->title || picture->caption || picture->standing.n_players > 0;
    double width = ceil(MAX(picture->body.x, has_words ? MIN_WORDS_WIDTH : 1));
    picture->width = (int)MIN(width, TM_PICTURE_MAX_SIDE);
    double height = ceil(picture->body.y + set_words(picture, NULL, 0));
    picture->height = (int)MIN(height, MIN(TM_PICTURE_MAX_SIDE, TM_PICTURE_MAX_PIXELS / picture->width));
    return fmax(fmax(width, height) / TM_PICTURE_MAX_SIDE, sqrt(width * height / TM_PICTURE_MAX_PIXELS));
}

void tm_picture_fit(TmPicture *picture, TmPictureLayOut lay_out)
{
    for (guint attempt = 0; attempt < 20; attempt++) {
        if (picture->tile_size > 1)
            picture->tile_size = floor(picture->tile_size);
        lay_out(picture);
        double excess = measure(picture);
        if (excess <= 1)
            break;
        picture->tile_size /= 1.02 * excess;
    }
}

int tm_picture_get_width(const TmPicture *picture)
{
    return picture->width;
}

int tm_picture_get_height(const TmPicture *picture)
{
    return picture->height;
}

double tm_picture_get_inset(const TmPicture *picture)
{
    return floor(MAX(0, picture->width - picture->body.x) / 2);
}

void tm_picture_paint_footer(const TmPicture *picture, cairo_t *cr)
{
    set_words(picture, cr, picture->body.y);
}

static void paint_with(const TmPicture *picture, cairo_t *cr, TmTileCache *cache)
{
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, picture->width, picture->height);
    cairo_clip(cr);
    if (picture->table != TM_TABLE_NONE) {
        tm_draw_set_color(cr, tm_table_color(picture->table), 1);
        cairo_paint(cr);
    }
    tm_picture_paint_footer(picture, cr);
    tm_picture_paint_hand(picture, cr);
    if (picture->stage)
        tm_picture_paint_rulers(picture, cr);
    cairo_translate(cr, tm_picture_get_inset(picture), 0);
    picture->paint(picture, cr, cache);
    cairo_restore(cr);
}

void tm_picture_paint(const TmPicture *picture, cairo_t *cr)
{
    paint_with(picture, cr, NULL);
}

static GBytes *export_for_print(const TmPicture *picture, GError **error)
{
    int scale = (int)ceil(PRINT_PIXELS / MAX(picture->width, picture->height));
    cairo_t *cr = tm_encode_begin_image(CAIRO_FORMAT_RGB24, scale * picture->width, scale * picture->height);
    g_autoptr(TmTileCache) cache = tm_tile_cache_new(TM_TILE_CACHE_PIXELS);
    tm_tile_cache_begin_frame(cache, scale, TM_UNLIMITED_TIME);
    cairo_scale(cr, scale, scale);
    paint_with(picture, cr, cache);
    GBytes *png = tm_encode_opaque(cairo_get_target(cr), "png", 0, PRINT_DPI, error);
    cairo_destroy(cr);
    return png;
}

GBytes *tm_picture_export(const TmPicture *picture, TmPictureFormat format, GError **error)
{
    if (format == TM_PICTURE_SVG)
        return tm_pictures_animate(&picture, 1, 0);
    if (format == TM_PICTURE_PNG && picture->for_print && picture->table != TM_TABLE_NONE)
        return export_for_print(picture, error);
    gboolean is_pdf = format == TM_PICTURE_PDF;
    g_autoptr(TmTileCache) cache = tm_tile_cache_new(is_pdf ? TM_TILE_CACHE_VECTORS : TM_TILE_CACHE_PIXELS);
    cairo_format_t pixels = picture->table == TM_TABLE_NONE ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24;
    cairo_t *cr = is_pdf ? tm_encode_begin_pdf(picture->width, picture->height)
                         : tm_encode_begin_image(pixels, picture->width, picture->height);
    paint_with(picture, cr, cache);
    return tm_encode_finish(cr, error);
}
