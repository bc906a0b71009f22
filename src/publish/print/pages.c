#include "publish/print/pages.h"

#include "art/board/lettering.h"
#include "art/export/encode.h"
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
    g_clear_pointer(&pages->set, tm_tile_set_unref);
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

static cairo_t *begin_pdf(const TmPages *pages)
{
    cairo_t *cr = tm_encode_begin_pdf(pages->size.x * TM_POINTS_PER_MM, pages->size.y * TM_POINTS_PER_MM);
    cairo_surface_t *surface = cairo_get_target(cr);
    if (pages->set->name)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, pages->set->name);
    if (pages->set->author)
        cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, pages->set->author);
    cairo_scale(cr, TM_POINTS_PER_MM, TM_POINTS_PER_MM);
    return cr;
}

gboolean tm_pages_save_pdf(TmPages *pages, const char *path, GCancellable *cancellable, GError **error)
{
    cairo_t *cr = begin_pdf(pages);
    for (guint page = 0; page < pages->count && !g_cancellable_is_cancelled(cancellable); page++) {
        pages->paint(pages, cr, page);
        cairo_show_page(cr);
    }
    g_autoptr(GBytes) pdf = tm_encode_finish(cr, error);
    return pdf && !g_cancellable_set_error_if_cancelled(cancellable, error) &&
           tm_file_save_bytes(path, pdf, error);
}
