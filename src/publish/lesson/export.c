#include "publish/lesson/export.h"

gboolean tm_handout_format_from_path(const char *path, TmHandoutFormat *format)
{
    g_autofree char *lower = g_ascii_strdown(path, -1);
    *format = g_str_has_suffix(lower, ".pdf") ? TM_HANDOUT_PDF : TM_HANDOUT_HTML;
    return *format == TM_HANDOUT_PDF || g_str_has_suffix(lower, ".html") || g_str_has_suffix(lower, ".htm");
}

gboolean tm_handout_save(const TmHandout *handout, const char *path, TmHandoutFormat format, TmPaper paper,
                         GCancellable *cancellable, GError **error)
{
    if (format == TM_HANDOUT_PDF) {
        g_autoptr(TmPages) pages = tm_handout_lay_out(handout, paper);
        return tm_pages_save_pdf(pages, path, cancellable, error);
    }
    g_autofree char *html = tm_handout_write_html(handout, cancellable);
    return !g_cancellable_set_error_if_cancelled(cancellable, error) &&
           tm_file_save(path, html, strlen(html), error);
}
