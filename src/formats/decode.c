/* The part of file.h that makes text of bytes, and tells what it is. */
#include "formats/bga/read.h"
#include "formats/file.h"

#include "formats/xml/scan.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <libxml/encoding.h>

#define UTF8_MARK "\xEF\xBB\xBF"
#define GZIP_MARK "\x1F\x8B"

typedef struct {
    int line;
} TmEncodingErrorPrivate;

static void tm_encoding_error_private_init(TmEncodingErrorPrivate *details)
{
}

static void tm_encoding_error_private_copy(const TmEncodingErrorPrivate *from, TmEncodingErrorPrivate *to)
{
    *to = *from;
}

static void tm_encoding_error_private_clear(TmEncodingErrorPrivate *details)
{
}

GQuark tm_encoding_error_quark(void);
G_DEFINE_EXTENDED_ERROR(TmEncodingError, tm_encoding_error)

int tm_error_line(const GError *error)
{
    return error->domain == tm_encoding_error_quark() ? tm_encoding_error_get_private(error)->line : 0;
}

/* `good` is the text before the fault. */
static void refuse(GError **error, const char *encoding, const char *good, gsize length)
{
    int line = 1;
    for (gsize i = 0; i < length; i++)
        line += good[i] == '\n' || (good[i] == '\r' && good[i + 1] != '\n');
    GError *refusal =
        g_error_new(tm_encoding_error_quark(), 0,
                    _("Line %1$d is not in the encoding %2$s. Save the file as UTF-8 in a text editor, or "
                      "start it with a line "
                      "that names its encoding, such as <?xml version=\"1.0\" encoding=\"windows-1250\"?>."),
                    line, encoding);
    tm_encoding_error_get_private(refusal)->line = line;
    g_propagate_error(error, refusal);
}

/* What the byte-order mark says; or else, unless the bytes are UTF-8, what the declaration does. */
static char *find_encoding(const char *bytes, gsize length)
{
    xmlCharEncoding marked = xmlDetectCharEncoding((const guchar *)bytes, (int)MIN(length, 4));
    if (marked == XML_CHAR_ENCODING_UTF16LE || marked == XML_CHAR_ENCODING_UTF16BE)
        return g_strdup(marked == XML_CHAR_ENCODING_UTF16LE ? "UTF-16LE" : "UTF-16BE");
    TmSpan declared = tm_xml_scan_encoding(bytes);
    if (declared.start == declared.end || g_utf8_validate_len(bytes, length, NULL))
        return NULL;
    /* Windows programs write their curly quotes and “Š” under this name, and browsers read it so too. */
    return tm_span_is(declared, "ISO-8859-1")
               ? g_strdup("windows-1252")
               : g_utf8_make_valid(declared.start, declared.end - declared.start);
}

char *tm_text_decode_take(char *bytes, gsize length, GError **error)
{
    g_autofree char *text = bytes;
    if (g_str_has_prefix(bytes, GZIP_MARK)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("This file was saved by JCloisterZone 4 or earlier. Only games of version 5 "
                              "and later can be opened."));
        return NULL;
    }
    g_autofree char *encoding = find_encoding(bytes, length);
    if (encoding) {
        g_autofree char *raw = g_steal_pointer(&text);
        gsize read = 0;
        gsize size = length;
        text = g_convert(raw, (gssize)size, "UTF-8", encoding, &read, &length, NULL);
        /* A declaration that can be read as ASCII cannot be true if it names UTF-16. */
        if (!text || read < size || (*raw == '<' && *text != '<')) {
            if (!text)
                text = g_convert(raw, (gssize)read, "UTF-8", encoding, NULL, &length, NULL);
            refuse(error, encoding, text, text ? length : 0);
            return NULL;
        }
    }
    const char *end = NULL;
    if (strlen(text) < length) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("This is not a text file, or its encoding is not known. Save it as UTF-8."));
        return NULL;
    }
    if (!g_utf8_validate_len(text, length, &end)) {
        refuse(error, "UTF-8", text, (gsize)(end - text));
        return NULL;
    }
    if (g_str_has_prefix(text, UTF8_MARK))
        memmove(text, text + strlen(UTF8_MARK), strlen(text) - strlen(UTF8_MARK) + 1);
    return g_steal_pointer(&text);
}

char *tm_text_decode(GBytes *bytes, GError **error)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    return tm_text_decode_take(g_string_free(g_string_new_len(data, (gssize)length), FALSE), length, error);
}

TmFileKind tm_file_kind(const char *text)
{
    if (text[strspn(text, " \t\r\n")] == '{' || tm_bga_is_link(text))
        return TM_FILE_JCZ_GAME;
    TmXmlScanner scanner = tm_xml_scanner(text);
    for (TmXmlTag tag; tm_xml_scan_tag(&scanner, &tag);) {
        if (*tag.name.start == '!')
            continue;
        if (tm_span_is(tag.name, "tileset"))
            return TM_FILE_TILE_SET;
        if (tm_span_is(tag.name, "course"))
            return TM_FILE_COURSE;
        if (tm_span_is(tag.name, "scenario"))
            return TM_FILE_SCENARIO;
        if (tm_span_is(tag.name, "defs"))
            return TM_FILE_JCZ_TILES;
        break;
    }
    return tm_bga_is_log(text) ? TM_FILE_JCZ_GAME : TM_FILE_UNKNOWN;
}
