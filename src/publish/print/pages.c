#include "publish/print/pages.h"

#include "art/board/lettering.h"
#include "formats/file.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

#define LABEL_SIZE 2.8
#define LABEL_COLOR 0x555555
#define MAX_LABEL_LENGTH 50

const char *const tm_paper_names[] = {"a4", "letter", NULL};

TmPoint tm_paper_size(TmPaper paper)
{
    return paper == TM_PAPER_A4 ? (TmPoint){210, 297} : (TmPoint){8.5 * TM_MM_PER_INCH, 11 * TM_MM_PER_INCH};
}

void tm_pages_free(TmPages *pages)
{
    if (pages->clear)
        pages->clear(pages);
    tm_tile_set_unref(pages->set);
    g_free(pages);
}

void tm_pages_paint_label(const TmPages *pages, cairo_t *cr, guint page, TmPoint left)
{
    g_autofree char *name = tm_letter_shorten(pages->set->name, MAX_LABEL_LENGTH);
    g_autofree char *number = g_strdup_printf(_("Page %1$u of %2$u"), page + 1, pages->count);
    if (name)
        tm_draw_text(cr, left, g_strdelimit(name, "\r\n", ' '),
                     &(TmTextStyle){.size = LABEL_SIZE, .color = LABEL_COLOR, .bold = TRUE});
    tm_draw_text(cr, (TmPoint){pages->size.x - left.x, left.y}, number,
                 &(TmTextStyle){.size = LABEL_SIZE, .color = LABEL_COLOR, .align = 1});
}

cairo_status_t tm_pages_append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

gboolean tm_pages_finish(cairo_t *cr, GError **error)
{
    cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be made: %s."),
                    cairo_status_to_string(status));
    return status == CAIRO_STATUS_SUCCESS;
}

static cairo_t *begin_pdf(const TmPages *pages, GByteArray *bytes)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
        tm_pages_append_bytes, bytes, pages->size.x * TM_POINTS_PER_MM, pages->size.y * TM_POINTS_PER_MM);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Tilemoot");
    if (pages->set->name)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, pages->set->name);
    if (pages->set->author)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, pages->set->author);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, TM_POINTS_PER_MM, TM_POINTS_PER_MM);
    return cr;
}

gboolean tm_pages_save_pdf(TmPages *pages, const char *path, GCancellable *cancellable, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    cairo_t *cr = begin_pdf(pages, bytes);
    for (guint page = 0; page < pages->count && !g_cancellable_is_cancelled(cancellable); page++) {
        pages->paint(pages, cr, page);
        cairo_show_page(cr);
    }
    return tm_pages_finish(cr, error) && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
           tm_file_save(path, bytes->data, bytes->len, error);
}
