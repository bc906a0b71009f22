#include "publish/print/tile-pictures.h"

#include "art/export/encode.h"
#include "art/export/svg.h"
#include "art/tile/tile-art.h"
#include "formats/file.h"
#include "publish/print/faces.h"
#include "publish/print/paths.h"

#include <glib/gi18n-lib.h>

#define SVG_UNITS 1000

static void paint(TmPages *pages, cairo_t *cr, guint page)
{
    cairo_save(cr);
    cairo_scale(cr, pages->size.x, pages->size.y);
    tm_face_paint(cr, pages->set, &(TmPrintPiece){.tile = pages->set->tiles->pdata[page]}, TM_FACE_FRONT, 0);
    cairo_restore(cr);
}

TmPages *tm_tile_pictures_new(TmTileSet *set, double tile_size, GError **error)
{
    if (set->tiles->len == 0) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _("The set has no tiles to print."));
        return NULL;
    }
    TmPages pages = {tm_tile_set_ref(set), {tile_size, tile_size}, set->tiles->len, paint, NULL};
    return g_memdup2(&pages, sizeof pages);
}

/* A layer for each of the painter's, so that a designer can keep some and paint over others. */
static GBytes *write_svg(const TmPages *pictures, guint page)
{
    const TmTile *tile = pictures->set->tiles->pdata[page];
    TmBox square = {0, 0, SVG_UNITS, SVG_UNITS};
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    g_autoptr(TmSvg) svg = tm_svg_new();
    g_autoptr(GString) body = g_string_new(NULL);
    TM_FOREACH_BIT (layer, TM_TILE_LAYER_ALL) {
        cairo_t *cr = tm_svg_begin(square);
        cairo_scale(cr, SVG_UNITS, SVG_UNITS);
        tm_tile_art_paint(art, cr, TM_BIT(layer), TM_TILE_PRINT_PIXELS, 0);
        g_autofree char *elements = tm_svg_end(svg, cr, 1);
        tm_svg_open_layer(body, tm_tile_layer_name(TM_BIT(layer)), "");
        tm_svg_append(body, "%s</g>\n", elements);
    }
    return tm_svg_write(svg, tile->name, pictures->size, "mm", square, body->str);
}

static GBytes *write_png(TmPages *pictures, guint page, guint dpi, GError **error)
{
    int width = (int)round(pictures->size.x / TM_MM_PER_INCH * dpi);
    cairo_t *cr = tm_encode_begin_image(CAIRO_FORMAT_RGB24, width, width);
    cairo_scale(cr, width / pictures->size.x, width / pictures->size.y);
    pictures->paint(pictures, cr, page);
    GBytes *png = tm_encode_opaque(cairo_get_target(cr), "png", 0, dpi, error);
    cairo_destroy(cr);
    return png;
}

/* Ids such as "Cc" and "CC" get names that differ on any disk. */
static GStrv choose_paths(const TmTileSet *set, const char *folder, const char *extension)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GStrv paths = g_new0(char *, set->tiles->len + 1);
    for (guint i = 0; i < set->tiles->len; i++) {
        g_autofree char *stem = tm_safe_file_name(((const TmTile *)set->tiles->pdata[i])->name);
        g_autofree char *wanted = g_strconcat(stem, extension, NULL);
        g_autofree char *name = tm_claim_file_name(taken, wanted);
        paths[i] = g_build_filename(folder, name, NULL);
    }
    return paths;
}

static gboolean check_unused(GStrv paths, GError **error)
{
    for (GStrv path = paths; *path; path++) {
        if (!tm_path_is_taken(*path))
            continue;
        g_autofree char *name = g_filename_display_basename(*path);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                    _("“%s” is already there, and may have been painted over. Choose another folder."), name);
        return FALSE;
    }
    return TRUE;
}

gboolean tm_tile_pictures_save(TmPages *pictures, const char *folder, guint dpi, GCancellable *cancellable,
                               GError **error)
{
    g_auto(GStrv) paths = choose_paths(pictures->set, folder, dpi == TM_DPI_VECTORS ? ".svg" : ".png");
    gboolean ok = check_unused(paths, error) && tm_make_folder(folder, error);
    for (guint i = 0; ok && paths[i]; i++) {
        g_autoptr(GBytes) bytes =
            dpi == TM_DPI_VECTORS ? write_svg(pictures, i) : write_png(pictures, i, dpi, error);
        ok = bytes && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
             tm_file_save_bytes(paths[i], bytes, error);
    }
    return ok;
}
