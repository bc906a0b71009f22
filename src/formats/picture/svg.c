#include "formats/picture/svg.h"

#include "formats/file.h"
#include "formats/xml/read.h"
#include "formats/xml/scan.h"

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

/* Editors write these, and librsvg leaves them out. */
static const char *find_undrawn(const TmXmlElement *element)
{
    static const char *const names[] = {"flowRoot", "meshgradient", "hatch", "foreignObject", "textPath"};
    const char *parent = element->parent ? tm_svg_local_name(element->parent->name) : "";
    for (guint i = 0; i < G_N_ELEMENTS(names) && !g_str_equal(parent, "switch"); i++)
        if (g_ascii_strcasecmp(names[i], tm_svg_local_name(element->name)) == 0)
            return names[i];
    return NULL;
}

static void judge(TmSvg *svg, TmXmlEdit *edit, const TmXmlElement *element)
{
    const char *name = tm_svg_local_name(element->name);
    if (g_str_equal(name, "include") || (g_str_equal(name, "style") && style_leads_out(element->text)))
        svg->fault = TM_PICTURE_NESTED;
    svg->undrawn = svg->undrawn ? svg->undrawn : find_undrawn(element);
    for (guint i = 0; i < element->n_attributes && !svg->fault; i++) {
        const TmXmlAttribute *attribute = &element->attributes[i];
        if (g_str_equal(tm_svg_local_name(attribute->name), "href"))
            tm_svg_take_in(svg, edit, element, attribute);
        else if (!strchr(attribute->name, ':') && style_leads_out(attribute->value))
            svg->fault = TM_PICTURE_NESTED;
    }
    for (const TmXmlElement *child = element->first_child; child && !svg->fault; child = child->next)
        judge(svg, edit, child);
}

static gboolean has_too_many_tags(const char *text)
{
    guint count = 0;
    for (; *text && count <= 2 * TM_SVG_MAX_WORK; text++)
        count += *text == '<';
    return *text != '\0';
}

static TmPictureFault judge_text(TmSvg *svg, char *text)
{
    if (!blank_prolog(text) || strstr(text, "<?xml-stylesheet"))
        return TM_PICTURE_NESTED;
    if (has_too_many_tags(text))
        return TM_PICTURE_COMPLEX;
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, NULL, NULL, NULL);
    if (!document || !g_str_equal(tm_svg_local_name(document->root->name), "svg"))
        return TM_PICTURE_UNKNOWN;
    if (!tm_svg_is_drawable(document))
        return TM_PICTURE_COMPLEX;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    judge(svg, edit, document->root);
    svg->text = svg->fault ? NULL : tm_xml_edit_apply(edit);
    svg->classes = tm_xml_get_words(document->root, "class");
    return svg->fault;
}

TmSvg tm_svg_admit(GBytes *bytes, const char *folder, const char *path)
{
    TmSvg svg = {.folder = folder, .path = path, .links = g_ptr_array_new_with_free_func(g_free)};
    g_autofree char *text = tm_text_decode(bytes, NULL);
    svg.fault = text ? judge_text(&svg, text) : TM_PICTURE_UNKNOWN;
    return svg;
}

void tm_svg_clear(TmSvg *svg)
{
    g_free(svg->text);
    g_free(svg->broken_link);
    g_strfreev(svg->classes);
    g_ptr_array_unref(svg->links);
}
