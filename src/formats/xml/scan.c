#include "formats/xml/scan.h"

static const char *skip_spaces(const char *c)
{
    while (g_ascii_isspace(*c))
        c++;
    return c;
}

static const char *skip_name(const char *c)
{
    while ((guchar)*c > ' ' && *c != '=' && *c != '/' && *c != '>' && *c != '<')
        c++;
    return c;
}

static gboolean starts_with(const char *text, const char *prefix)
{
    return g_ascii_strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static const char *skip_past(const char *c, const char *ending)
{
    gsize length = strlen(ending);
    while (*c && (*c != *ending || strncmp(c, ending, length) != 0))
        c++;
    return *c ? c + length : c;
}

/* Reads `="value"`, or as much of it as is there. */
static const char *scan_value(const char *c, TmSpan *value)
{
    *value = (TmSpan){c, c};
    c = skip_spaces(c);
    if (*c != '=')
        return c;
    c = skip_spaces(c + 1);
    char quote = *c;
    if (quote != '"' && quote != '\'')
        return c;
    value->start = ++c;
    while (*c && *c != quote && *c != '<')
        c++;
    value->end = c;
    return *c == quote ? c + 1 : c;
}

static const char *scan_attributes(const char *c, TmXmlTag *tag)
{
    for (c = skip_spaces(c); *c && *c != '>' && *c != '<'; c = skip_spaces(c)) {
        if (*c == '/' && c[1] == '>')
            tag->kind = TM_XML_TAG_EMPTY;
        TmSpan name = {c, skip_name(c)};
        if (name.end == c) {
            c++;
            continue;
        }
        guint slot = MIN(tag->n_attributes, TM_XML_MAX_ATTRIBUTES - 1);
        tag->n_attributes++;
        tag->attributes[slot].name = name;
        c = scan_value(name.end, &tag->attributes[slot].value);
    }
    return *c == '>' ? c + 1 : c;
}

static const char *find_tag(const char *c)
{
    while (*c) {
        if (*c != '<')
            c++;
        else if (c[1] == '?')
            c = skip_past(c + 2, "?>");
        else if (c[1] == '!' && starts_with(c, "<!--"))
            c = skip_past(c + 4, "-->");
        else if (c[1] == '!' && starts_with(c, "<![CDATA["))
            c = skip_past(c, "]]>");
        else
            break;
    }
    return c;
}

gboolean tm_xml_scan_tag(TmXmlScanner *scanner, TmXmlTag *tag)
{
    const char *start = scanner->at = find_tag(scanner->at);
    if (!*start)
        return FALSE;
    tag->kind = start[1] == '/' ? TM_XML_TAG_END : TM_XML_TAG_START;
    tag->n_attributes = 0;
    tag->name.start = start + (tag->kind == TM_XML_TAG_END ? 2 : 1);
    tag->name.end = skip_name(tag->name.start);
    scanner->at = scan_attributes(tag->name.end, tag);
    tag->whole = (TmSpan){start, scanner->at};
    if (start[1] == '!' && starts_with(start, "<!DOCTYPE"))
        tag->kind = TM_XML_TAG_DOCTYPE;
    return TRUE;
}

static gboolean ends_line(const char *c)
{
    return *c == '\n' || (*c == '\r' && c[1] != '\n');
}

int tm_xml_scan_line(TmXmlScanner *scanner, const char *place)
{
    const char *c = scanner->counted;
    int line = scanner->line;
    for (; c < place; c++)
        line += ends_line(c);
    for (; c > place; c--)
        line -= ends_line(c - 1);
    scanner->counted = c;
    return scanner->line = line;
}

TmSpan tm_xml_scan_declaration(const char *text)
{
    const char *start = skip_spaces(text);
    if (starts_with(start, "<?xml") && g_ascii_isspace(start[5])) {
        const char *last = strpbrk(start + 1, "<>");
        if (last && *last == '>' && last[-1] == '?')
            return (TmSpan){start, last + 1};
    }
    return (TmSpan){text, text};
}

TmSpan tm_xml_scan_encoding(const char *text)
{
    TmSpan declaration = tm_xml_scan_declaration(text);
    TmXmlTag tag = {0};
    if (declaration.start < declaration.end)
        scan_attributes(declaration.start + 1, &tag);
    for (guint i = 0; i < MIN(tag.n_attributes, TM_XML_MAX_ATTRIBUTES); i++)
        /* With a quote missing, the value would run on into the document. */
        if (tm_span_is(tag.attributes[i].name, "encoding") && tag.attributes[i].value.end < declaration.end)
            return tag.attributes[i].value;
    return (TmSpan){text, text};
}
