#include "art/board/picture-private.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#define MAX_WORDS_LENGTH 2000
#define MIN_WORDS_WIDTH 440
#define MAX_WORDS_HEIGHT 2000
#define PARAGRAPH_GAP 6
#define MAX_UNSHARED_SVG_TILES 300

G_DEFINE_QUARK(tm - picture - error - quark, tm_picture_error)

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
    return picture;
}

void tm_picture_free(TmPicture *picture)
{
    g_clear_pointer(&picture->stage, tm_stage_free);
    g_free(picture->title);
    g_free(picture->caption);
    g_free(picture);
}

/* Sets the title and the caption from `top` down, and gives their height. With no `cr` it only measures. */
static double set_words(const TmPicture *picture, cairo_t *cr, double top)
{
    const char *texts[] = {picture->title, picture->caption};
    double size = CLAMP(picture->width / 70.0, 15, 40);
    double y = top;
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (!texts[i])
            continue;
        TmTextStyle style = {i == 0 ? 1.2 * size : size, tm_table_ink(picture->table), i == 0, 0,
                             picture->width - 2.0 * TM_PICTURE_MARGIN};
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
    double width = ceil(MAX(picture->body.x, picture->title || picture->caption ? MIN_WORDS_WIDTH : 1));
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

static void paint_with(const TmPicture *picture, cairo_t *cr, TmTileCache *cache)
{
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, picture->width, picture->height);
    cairo_clip(cr);
    if (picture->table != TM_TABLE_NONE) {
        tm_draw_set_color(cr, tm_table_color(picture->table), 1);
        cairo_paint(cr);
    }
    set_words(picture, cr, picture->body.y);
    cairo_translate(cr, floor(MAX(0, picture->width - picture->body.x) / 2), 0);
    picture->paint(picture, cr, cache);
    cairo_restore(cr);
}

void tm_picture_paint(const TmPicture *picture, cairo_t *cr)
{
    paint_with(picture, cr, NULL);
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *create_surface(const TmPicture *picture, TmPictureFormat format, GByteArray *bytes)
{
    cairo_surface_t *surface = NULL;
    if (format == TM_PICTURE_SVG) {
        surface = cairo_svg_surface_create_for_stream(append_bytes, bytes, picture->width, picture->height);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    } else if (format == TM_PICTURE_PDF) {
        surface = cairo_pdf_surface_create_for_stream(append_bytes, bytes, picture->width, picture->height);
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Tilemoot");
    } else {
        surface = cairo_image_surface_create(picture->table == TM_TABLE_NONE ? CAIRO_FORMAT_ARGB32
                                                                             : CAIRO_FORMAT_RGB24,
                                             picture->width, picture->height);
    }
    return surface;
}

/* Cairo 1.16 never lets go of a drawing that an SVG file reuses, so tiles are shared there only on a board
 * large enough for that to matter. */
static TmTileCache *create_cache(const TmPicture *picture, TmPictureFormat format)
{
    if (!picture->stage ||
        (format == TM_PICTURE_SVG && picture->stage->scene->tiles->len <= MAX_UNSHARED_SVG_TILES))
        return NULL;
    return tm_tile_cache_new(format == TM_PICTURE_PNG ? TM_TILE_CACHE_PIXELS : TM_TILE_CACHE_VECTORS);
}

GBytes *tm_picture_export(const TmPicture *picture, TmPictureFormat format, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    g_autoptr(TmTileCache) cache = create_cache(picture, format);
    cairo_surface_t *surface = create_surface(picture, format, bytes);
    cairo_t *cr = cairo_create(surface);
    paint_with(picture, cr, cache);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (status == CAIRO_STATUS_SUCCESS && format == TM_PICTURE_PNG)
        status = cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, TM_PICTURE_ERROR, TM_PICTURE_ERROR_FAILED, _("The picture could not be made: %s."),
                    cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}
