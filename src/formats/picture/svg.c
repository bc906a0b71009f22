#include "formats/picture/svg.h"

#include "formats/file.h"
#include "formats/xml/scan.h"

#define JPEG_MARKER 0xFF

/* Blanks what comes before the root. A DOCTYPE that declares anything stays, and gives FALSE. */
static gboolean blank_prolog(char *text)
{
    TmXmlScanner scanner = tm_xml_scanner(text);
    TmXmlTag tag;
    if (!tm_xml_scan_tag(&scanner, &tag))
        return TRUE;
    gboolean is_doctype = tag.kind == TM_XML_TAG_DOCTYPE;
    memset(text, ' ', (gsize)((is_doctype ? tag.whole.end : tag.whole.start) - text));
    return !is_doctype || !g_str_has_prefix(tag.whole.end, "<!") || g_str_has_prefix(tag.whole.end, "<!--");
}

/* The longer side that its frames state, or 0. */
static guint jpeg_side(const guchar *bytes, gsize length)
{
    guint side = 0;
    for (gsize at = 2; at + 9 <= length;) {
        guchar kind = bytes[at + 1];
        if (bytes[at] != JPEG_MARKER || kind < 0xC0 || (kind >= 0xD0 && kind <= 0xD9))
            return 0;
        if (kind == 0xDA) /* The image's data */
            return side;
        if (kind <= 0xCF && kind != 0xC4 && kind != 0xC8 && kind != 0xCC)
            side =
                MAX(side, (guint)MAX(bytes[at + 5] << 8 | bytes[at + 6], bytes[at + 7] << 8 | bytes[at + 8]));
        at += kind == JPEG_MARKER ? 1 : 2 + (gsize)(bytes[at + 2] << 8 | bytes[at + 3]);
    }
    return 0;
}

/* librsvg loads nothing but data: addresses, whose scheme may have blanks anywhere in it. */
static TmPictureFault judge_address(const char *address)
{
    const char *c = address;
    for (const char *wanted = "data:"; *wanted; wanted++, c++) {
        while (*c && (guchar)*c <= ' ')
            c++;
        if (g_ascii_tolower(*c) != *wanted)
            return TM_PICTURE_SOUND;
    }
    TmSpan rest = tm_span_of(c);
    if (!tm_span_skip(&rest, "image/png;base64,") && !tm_span_skip(&rest, "image/jpeg;base64,") &&
        !tm_span_skip(&rest, "image/jpg;base64,"))
        return TM_PICTURE_NESTED;
    gsize length = 0;
    g_autofree guchar *bytes = g_base64_decode(rest.start, &length);
    gboolean is_jpeg = length > 2 && bytes[0] == JPEG_MARKER && bytes[1] == 0xD8;
    guint side = is_jpeg ? jpeg_side(bytes, length) : tm_png_side(bytes, length);
    if (side == 0 || strchr(rest.start, '%'))
        return TM_PICTURE_NESTED;
    return side > TM_MAX_PICTURE_PIXELS ? TM_PICTURE_TOO_WIDE : TM_PICTURE_SOUND;
}

/* Whether a style imports another, refers into an embedded document, or could hide either behind escapes. */
static gboolean style_leads_out(const char *style)
{
    if (!strpbrk(style, "(@"))
        return FALSE;
    g_autofree char *lower = g_ascii_strdown(style, -1);
    for (const char *c = lower; *c; c++) {
        if (*c == '\\' || strncmp(c, "@import", 7) == 0)
            return TRUE;
        if (strncmp(c, "url(", 4) != 0)
            continue;
        const char *address = c + 4 + strspn(c + 4, " \t\r\n");
        gboolean quoted = *address == '"' || *address == '\'';
        const char ends[] = {quoted ? *address : ')', '#', '\\', '\0'};
        gsize length = strcspn(address + quoted, ends) + (gsize)quoted;
        c = address + length - 1;
        if (address[length] == '#' && memchr(address, ':', length))
            return TRUE;
    }
    return FALSE;
}

static TmPictureFault judge(const TmXmlElement *element)
{
    const char *name = tm_svg_local_name(element->name);
    if (g_str_equal(name, "include") || (g_str_equal(name, "style") && style_leads_out(element->text)))
        return TM_PICTURE_NESTED;
    TmPictureFault fault = TM_PICTURE_SOUND;
    for (guint i = 0; i < element->n_attributes && !fault; i++) {
        const TmXmlAttribute *attribute = &element->attributes[i];
        if (g_str_equal(tm_svg_local_name(attribute->name), "href"))
            fault = judge_address(attribute->value);
        else if (!strchr(attribute->name, ':') && style_leads_out(attribute->value))
            fault = TM_PICTURE_NESTED;
    }
    for (const TmXmlElement *child = element->first_child; child && !fault; child = child->next)
        fault = judge(child);
    return fault;
}

static gboolean has_too_many_tags(const char *text)
{
    guint count = 0;
    for (; *text && count <= 2 * TM_SVG_MAX_WORK; text++)
        count += *text == '<';
    return *text != '\0';
}

static TmPictureFault judge_text(char *text)
{
    if (!blank_prolog(text) || strstr(text, "<?xml-stylesheet"))
        return TM_PICTURE_NESTED;
    if (has_too_many_tags(text))
        return TM_PICTURE_COMPLEX;
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, NULL, NULL, NULL);
    if (!document || !g_str_equal(tm_svg_local_name(document->root->name), "svg"))
        return TM_PICTURE_UNKNOWN;
    TmPictureFault fault = judge(document->root);
    return fault || tm_svg_is_drawable(document) ? fault : TM_PICTURE_COMPLEX;
}

char *tm_svg_admit(GBytes *bytes, TmPictureFault *fault)
{
    g_autofree char *text = tm_text_decode(bytes, NULL);
    *fault = text ? judge_text(text) : TM_PICTURE_UNKNOWN;
    return *fault ? NULL : g_steal_pointer(&text);
}
