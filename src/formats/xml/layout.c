#include "formats/xml/layout.h"

#include "base/span.h"
#include "formats/xml/scan.h"

#define MOST_TAGS_ON_A_LINE 60

#define FRAGMENT_STEP "  "

static gboolean is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static gboolean is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static gsize line_end_length(const char *c)
{
    return c[0] == '\r' && c[1] == '\n' ? 2 : is_line_end(*c);
}

gboolean tm_xml_starts_line(const TmXmlDocument *document, guint32 offset, guint32 *line_start)
{
    while (offset > 0 && is_blank(document->text[offset - 1]))
        offset--;
    if (offset > 0 && !is_line_end(document->text[offset - 1]))
        return FALSE;
    *line_start = offset;
    return TRUE;
}

static gboolean ends_line(const TmXmlDocument *document, const char *place, guint32 *next_line)
{
    place += strspn(place, " \t");
    *next_line = (guint32)(place + line_end_length(place) - document->text);
    return is_line_end(*place);
}

gboolean tm_xml_element_lines(const TmXmlElement *element, TmXmlRange *lines)
{
    const TmXmlDocument *document = element->document;
    return tm_xml_starts_line(document, element->range.start, &lines->start) &&
           ends_line(document, document->text + element->range.end, &lines->end);
}

/* Moves `line` up to the start of a comment that fills the lines directly above it, if there is one. */
static gboolean take_comment_above(const TmXmlDocument *document, guint32 *line)
{
    const char *text = document->text;
    guint32 end = *line;
    end -= end > 0 && text[end - 1] == '\n';
    end -= end > 0 && text[end - 1] == '\r';
    while (end > 0 && is_blank(text[end - 1]))
        end--;
    if (end < strlen("<!---->") || strncmp(text + end - 3, "-->", 3) != 0)
        return FALSE;
    /* A comment has no “--” inside. */
    guint32 dashes = end - 5;
    while (dashes >= 2 && strncmp(text + dashes, "--", 2) != 0)
        dashes--;
    return dashes >= 2 && strncmp(text + dashes - 2, "<!", 2) == 0 &&
           tm_xml_starts_line(document, dashes - 2, line);
}

gboolean tm_xml_commented_start(const TmXmlElement *element, guint32 *start)
{
    if (!tm_xml_starts_line(element->document, element->range.start, start))
        return FALSE;
    while (take_comment_above(element->document, start))
        continue;
    return TRUE;
}

gboolean tm_xml_commented_lines(const TmXmlElement *element, TmXmlRange *lines)
{
    const char *after = element->document->text + element->range.end;
    after += strspn(after, " \t");
    if (strncmp(after, "<!--", 4) == 0)
        after = strstr(after + 4, "-->") + 3;
    return tm_xml_commented_start(element, &lines->start) && ends_line(element->document, after, &lines->end);
}

char *tm_xml_indent(const TmXmlElement *element)
{
    guint32 start = 0;
    for (; element; element = element->parent)
        if (tm_xml_starts_line(element->document, element->range.start, &start))
            return g_strndup(element->document->text + start, element->range.start - start);
    return g_strdup("");
}

/* One level of indentation, as the root's first child has it. */
static char *indent_step(const TmXmlDocument *document)
{
    g_autofree char *outer = tm_xml_indent(document->root);
    g_autofree char *inner = tm_xml_indent(document->root->first_child);
    return g_strdup(strlen(inner) > strlen(outer) ? inner + strlen(outer) : FRAGMENT_STEP);
}

char *tm_xml_child_indent(const TmXmlElement *parent)
{
    guint32 start = 0;
    if (parent->first_child && tm_xml_starts_line(parent->document, parent->first_child->range.start, &start))
        return tm_xml_indent(parent->first_child);
    g_autofree char *indent = tm_xml_indent(parent);
    g_autofree char *step = indent_step(parent->document);
    return g_strconcat(indent, step, NULL);
}

typedef struct {
    const char *indent, *step, *line_end;
} Style;

/* Turns the spaces at the start of a line from one style into the other, and takes them off `rest`. */
static void reindent(GString *out, TmSpan *rest, Style from, Style to)
{
    tm_span_skip(rest, from.indent);
    g_string_append(out, to.indent);
    while (tm_span_skip(rest, from.step))
        g_string_append(out, to.step);
}

/* Only lines between two tags are indented anew: elsewhere, spaces may be part of someone's words. */
static char *restyle(TmSpan rest, Style from, Style to)
{
    GString *out = g_string_new(NULL);
    char last = 0;
    while (rest.start < rest.end) {
        if (!is_line_end(*rest.start)) {
            if (!is_blank(*rest.start))
                last = *rest.start;
            g_string_append_c(out, *rest.start++);
            continue;
        }
        rest.start += line_end_length(rest.start);
        g_string_append(out, to.line_end);
        if (last == '>' && rest.start[strspn(rest.start, " \t")] == '<')
            reindent(out, &rest, from, to);
    }
    return g_string_free(out, FALSE);
}

char *tm_xml_fit_fragment(const TmXmlDocument *document, const char *xml, const char *indent)
{
    g_autofree char *step = indent_step(document);
    return restyle(tm_span_trim(tm_span_of(xml)), (Style){"", FRAGMENT_STEP, "\n"},
                   (Style){indent, step, document->line_end});
}

char *tm_xml_element_source(const TmXmlElement *element)
{
    const TmXmlDocument *document = element->document;
    g_autofree char *step = indent_step(document);
    g_autofree char *indent = tm_xml_indent(element);
    TmSpan source = {document->text + element->range.start, document->text + element->range.end};
    return restyle(source, (Style){indent, step, document->line_end}, (Style){"", FRAGMENT_STEP, "\n"});
}

gboolean tm_xml_is_crowded(const char *text)
{
    guint tags = 0;
    for (const char *c = strpbrk(text, "<\r\n"); c && tags <= MOST_TAGS_ON_A_LINE;
         c = strpbrk(c + 1, "<\r\n"))
        tags = *c == '<' ? tags + 1 : 0;
    return tags > MOST_TAGS_ON_A_LINE;
}

char *tm_xml_spread(const char *text)
{
    GString *spread = g_string_new(NULL);
    TmXmlScanner scanner = tm_xml_scanner(text);
    const char *copied = text;
    int depth = 0;
    TmXmlTagKind previous = TM_XML_TAG_END;
    for (TmXmlTag tag; tm_xml_scan_tag(&scanner, &tag); copied = tag.whole.end, previous = tag.kind) {
        g_autofree char *between = tm_span_copy((TmSpan){copied, tag.whole.start});
        gboolean closes_words = tag.kind == TM_XML_TAG_END && previous == TM_XML_TAG_START;
        depth = CLAMP(depth - (tag.kind == TM_XML_TAG_END), 0, TM_XML_MAX_DEPTH);
        if (closes_words || tag.whole.start == text || strpbrk(between, "\r\n"))
            g_string_append(spread, between);
        else
            g_string_append_printf(spread, "%s\n%*s", g_strchomp(between), 2 * depth, "");
        g_string_append_len(spread, tag.whole.start, (gssize)tm_span_length(tag.whole));
        depth += tag.kind == TM_XML_TAG_START;
    }
    return g_string_free(g_string_append(spread, copied), FALSE);
}
