/* The part of file.h that makes text of bytes, and tells what it is. */
#include "formats/file.h"

#include "formats/xml/scan.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define UTF8_MARK "\xEF\xBB\xBF"
#define DOS_END_OF_FILE 0x1A

/* The encoding of text with more than one byte to each character, or NULL. Without a byte-order mark, its
 * zero bytes tell: our files start with ASCII. */
static const char *find_wide_encoding(const guchar *bytes, gsize length)
{
    if (length < 2)
        return NULL;
    gboolean little = (bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]);
    if (little)
        return length >= 4 && !bytes[2] && !bytes[3] ? "UTF-32LE" : "UTF-16LE";
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]))
        return "UTF-16BE";
    return bytes[0] ? NULL : "UTF-32BE";
}

static gunichar from_windows_1252(guchar byte)
{
    static const guint16 from_0x80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

static gboolean starts_utf8_letter(const char *c)
{
    return (guchar)*c >= 0x80 && g_utf8_get_char_validated(c, -1) < (gunichar)-2;
}

/* True of UTF-8 into which a few Windows-1252 letters were pasted. */
static gboolean is_mostly_utf8(const char *c)
{
    gssize lead = 0;
    while (*c) {
        gboolean valid = starts_utf8_letter(c);
        lead += valid ? 1 : -((guchar)*c >= 0x80);
        c = valid ? g_utf8_next_char(c) : c + 1;
    }
    return lead >= 0;
}

static char *decode_windows_1252(const char *c)
{
    gboolean keep_utf8 = is_mostly_utf8(c);
    GString *text = g_string_new(NULL);
    while (*c) {
        gboolean kept = keep_utf8 && starts_utf8_letter(c);
        g_string_append_unichar(text, kept ? g_utf8_get_char(c) : from_windows_1252((guchar)*c));
        c = kept ? g_utf8_next_char(c) : c + 1;
    }
    return g_string_free(text, FALSE);
}

/* Text that is not UTF-8 is in the encoding that it declares, if that can be true; else in Windows-1252,
 * which is also what files marked as ISO-8859-1 are in. */
static char *decode_narrow(const char *bytes)
{
    TmSpan declared = tm_xml_scan_encoding(bytes);
    if (declared.start < declared.end && !tm_span_is(declared, "ISO-8859-1") &&
        !tm_span_is(declared, "latin1")) {
        g_autofree char *encoding = tm_span_copy(declared);
        g_autofree char *text = g_convert(bytes, -1, "UTF-8", encoding, NULL, NULL, NULL);
        if (text && g_utf8_validate(text, -1, NULL) && tm_span_is(tm_xml_scan_encoding(text), encoding))
            return g_steal_pointer(&text);
    }
    return decode_windows_1252(bytes);
}

/* Drops byte-order marks, and the padding that old programs leave at the end. Fails on any other zero byte.
 */
static gboolean trim_in_place(char *text, gsize length)
{
    TmSpan span = {text, text + length};
    while (tm_span_skip(&span, UTF8_MARK))
        continue;
    while (span.start < span.end && (span.end[-1] == '\0' || span.end[-1] == DOS_END_OF_FILE))
        span.end--;
    length = tm_span_length(span);
    memmove(text, span.start, length);
    text[length] = '\0';
    return strlen(text) == length;
}

char *tm_text_decode_take(char *bytes, gsize length, GError **error)
{
    g_autofree char *text = bytes;
    const char *wide = find_wide_encoding((const guchar *)bytes, length);
    if (wide) {
        text = g_convert(bytes, (gssize)length, "UTF-8", wide, NULL, &length, NULL);
        g_free(bytes);
    }
    if (!text || !trim_in_place(text, length)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            _("This is not a text file, or it is damaged."));
        return NULL;
    }
    return g_utf8_validate(text, -1, NULL) ? g_steal_pointer(&text) : decode_narrow(text);
}

char *tm_text_decode(GBytes *bytes, GError **error)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    return tm_text_decode_take(g_string_free(g_string_new_len(data, (gssize)length), FALSE), length, error);
}

TmFileKind tm_file_kind(const char *text)
{
    if (text[strspn(text, " \t\r\n")] == '{')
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
        return tm_span_is(tag.name, "defs") ? TM_FILE_JCZ_TILES : TM_FILE_UNKNOWN;
    }
    return TM_FILE_UNKNOWN;
}
