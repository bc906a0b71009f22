#include "publish/lesson/export.h"

gboolean tm_handout_format_from_path(const char *path, TmHandoutFormat *format)
{
    *format = tm_path_has_suffix(path, ".pdf") ? TM_HANDOUT_PDF : TM_HANDOUT_HTML;
    return *format == TM_HANDOUT_PDF || tm_path_has_suffix(path, ".html") || tm_path_has_suffix(path, ".htm");
}

gboolean tm_handout_save(const TmHandout *handout, const char *path, const TmHandoutOptions *options,
                         GCancellable *cancellable, GError **error)
{
    if (handout->format == TM_HANDOUT_PDF) {
        g_autoptr(TmPages) pages = tm_handout_lay_out(handout, options, error);
        return pages && tm_pages_save_pdf(pages, path, cancellable, error);
    }
    g_autofree char *html = tm_handout_write_html(handout, options, cancellable);
    return !g_cancellable_set_error_if_cancelled(cancellable, error) &&
           tm_file_save(path, html, strlen(html), error);
}
