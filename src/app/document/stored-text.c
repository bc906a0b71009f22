#include "app/document/stored-text.h"

#include "formats/file.h"

#include <string.h>

void tm_stored_text_clear(TmStoredText *stored)
{
    g_clear_pointer(&stored->bytes, g_bytes_unref);
    g_clear_pointer(&stored->text, g_free);
}

void tm_stored_text_move(TmStoredText *to, TmStoredText *from)
{
    tm_stored_text_clear(to);
    *to = *from;
    *from = (TmStoredText){0};
}

static gboolean has_only_crlf(const char *text)
{
    for (const char *end = strpbrk(text, "\r\n"); end; end = strpbrk(end + 2, "\r\n"))
        if (end[0] != '\r' || end[1] != '\n')
            return FALSE;
    return strchr(text, '\n') != NULL;
}

static char *with_line_ends(const char *text, gboolean crlf)
{
    GString *result = g_string_sized_new(strlen(text));
    for (const char *c = text; *c; c++) {
        if (c[0] == '\r' && c[1] == '\n')
            continue;
        if (crlf && *c == '\n')
            g_string_append_c(result, '\r');
        g_string_append_c(result, *c);
    }
    return g_string_free(result, FALSE);
}

gboolean tm_stored_text_read(TmStoredText *stored, const char *path, GError **error)
{
    stored->bytes = tm_file_read_bytes(path, error);
    g_autofree char *text = stored->bytes ? tm_text_decode(stored->bytes, error) : NULL;
    if (!text)
        return FALSE;
    stored->crlf = has_only_crlf(text);
    stored->text = stored->crlf ? with_line_ends(text, FALSE) : g_steal_pointer(&text);
    return TRUE;
}

gboolean tm_stored_text_write(TmStoredText *stored, const char *path, const char *text, GError **error)
{
    if (stored->bytes && g_strcmp0(text, stored->text) == 0)
        return tm_file_save(path, g_bytes_get_data(stored->bytes, NULL), g_bytes_get_size(stored->bytes),
                            error);

    g_autofree char *converted = stored->crlf ? with_line_ends(text, TRUE) : NULL;
    if (!tm_file_save_xml(path, converted ? converted : text, error))
        return FALSE;
    tm_stored_text_clear(stored);
    /* Read back, because saving may have corrected the declared encoding. */
    stored->bytes = tm_file_read_bytes(path, NULL);
    stored->text = g_strdup(text);
    return TRUE;
}

char *tm_stored_text_checksum(const TmStoredText *stored)
{
    return stored->bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, stored->bytes) : g_strdup("");
}
