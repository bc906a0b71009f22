#include "publish/print/tile-pictures.h"

#include "formats/file.h"
#include "publish/print/faces.h"
#include "publish/print/paths.h"

#include <cairo-svg.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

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

/* Paints a page on a square surface of that width, and takes the surface over. */
static cairo_t *paint_on(cairo_surface_t *surface, double width, TmPages *pictures, guint page)
{
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, width / pictures->size.x, width / pictures->size.y);
    pictures->paint(pictures, cr, page);
    return cr;
}

static gboolean save_svg(TmPages *pictures, guint page, const char *path, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    double width = pictures->size.x * TM_POINTS_PER_MM;
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(tm_pages_append_bytes, bytes, width, width);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    return tm_pages_finish(paint_on(surface, width, pictures, page), error) &&
           tm_file_save(path, bytes->data, bytes->len, error);
}

/* Cairo cannot record the resolution in a PNG, but gdk-pixbuf can. */
static gboolean save_with_resolution(const GByteArray *png, guint dpi, const char *path, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", error);
    if (!loader || !gdk_pixbuf_loader_write(loader, png->data, png->len, error) ||
        !gdk_pixbuf_loader_close(loader, error))
        return FALSE;
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    g_autofree char *resolution = g_strdup_printf("%u", dpi);
    g_autofree char *data = NULL;
    gsize length = 0;
    return gdk_pixbuf_save_to_buffer(pixbuf, &data, &length, "png", error, "x-dpi", resolution, "y-dpi",
                                     resolution, NULL) &&
           tm_file_save(path, data, length, error);
}

static gboolean save_png(TmPages *pictures, guint page, guint dpi, const char *path, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    int width = (int)round(pictures->size.x / TM_MM_PER_INCH * dpi);
    cairo_t *cr =
        paint_on(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, width), width, pictures, page);
    cairo_surface_write_to_png_stream(cairo_get_target(cr), tm_pages_append_bytes, bytes);
    return tm_pages_finish(cr, error) && save_with_resolution(bytes, dpi, path, error);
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
    for (guint i = 0; ok && paths[i]; i++)
        ok = !g_cancellable_set_error_if_cancelled(cancellable, error) &&
             (dpi == TM_DPI_VECTORS ? save_svg(pictures, i, paths[i], error)
                                    : save_png(pictures, i, dpi, paths[i], error));
    return ok;
}
