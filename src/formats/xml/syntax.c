#include "formats/xml/syntax.h"

#include "formats/file.h"
#include "formats/xml/scan.h"

#include <glib/gi18n-lib.h>
#include <libxml/xmlerror.h>

#define MAX_LIMITS 10

static char *limit_message(const char *message, guint max)
{
    g_autofree char *number = g_strdup_printf("%u", max);
    GString *text = g_string_new(_(message));
    g_string_replace(text, "{max}", number, 1);
    return g_string_free(text, FALSE);
}

static char *check_general_limits(const TmXmlTag *tag, guint depth, const TmXmlCounts *counts)
{
    if (tag->kind == TM_XML_TAG_DOCTYPE)
        return g_strdup(_("A DOCTYPE is not allowed, as it can pull in other files. Remove it."));
    if (tag->n_attributes > TM_XML_MAX_ATTRIBUTES)
        return limit_message(N_("An element can have at most {max} attributes."), TM_XML_MAX_ATTRIBUTES);
    if (depth > TM_XML_MAX_DEPTH)
        return limit_message(N_("Elements are nested more than {max} deep. Are closing tags missing?"),
                             TM_XML_MAX_DEPTH);
    if (counts->elements > TM_XML_MAX_ELEMENTS)
        return limit_message(N_("A file can have at most {max} elements."), TM_XML_MAX_ELEMENTS);
    return NULL;
}

static char *check_own_limits(const TmXmlTag *tag, const TmXmlLimit *limits, guint seen[MAX_LIMITS])
{
    for (guint i = 0; limits && i < tag->n_attributes; i++)
        if (tm_span_length(tag->attributes[i].value) > TM_XML_MAX_VALUE_BYTES)
            return limit_message(N_("An attribute’s value can be at most {max} bytes long."),
                                 TM_XML_MAX_VALUE_BYTES);
    for (guint i = 0; limits && i < MAX_LIMITS && limits[i].element; i++)
        if ((*limits[i].element == '*' || tm_span_is(tag->name, limits[i].element)) &&
            ++seen[i] > limits[i].max)
            return limit_message(limits[i].message, limits[i].max);
    return NULL;
}

gboolean tm_xml_count_within_limits(const char *text, const char *file, const TmXmlLimit *limits,
                                    TmProblems *problems, TmXmlCounts *counts)
{
    *counts = (TmXmlCounts){0};
    g_autoptr(GError) error = NULL;
    if (!tm_file_check_size(strlen(text), &error)) {
        tm_problems_add(problems, TM_SEVERITY_ERROR, file, 0, "%s", error->message);
        return FALSE;
    }
    TmXmlScanner scanner = tm_xml_scanner(text);
    guint seen[MAX_LIMITS] = {0};
    guint depth = 0;
    for (TmXmlTag tag; tm_xml_scan_tag(&scanner, &tag);) {
        if (tag.kind == TM_XML_TAG_END) {
            depth -= depth > 0;
            continue;
        }
        counts->elements++;
        counts->attributes += tag.n_attributes;
        g_autofree char *message = check_general_limits(&tag, depth + 1, counts);
        if (message || (message = check_own_limits(&tag, limits, seen))) {
            int line = tm_xml_scan_line(&scanner, tag.whole.start);
            tm_problems_add(problems, TM_SEVERITY_ERROR, file, line, "%s", message);
            return FALSE;
        }
        depth += tag.kind == TM_XML_TAG_START;
    }
    return TRUE;
}

static TmProblem *report(const TmXmlDocument *document, TmSpan span, const char *message)
{
    TmXmlScanner scanner = tm_xml_scanner(document->text);
    TmProblem *problem = tm_problems_add(document->problems, TM_SEVERITY_ERROR, document->file,
                                         tm_xml_scan_line(&scanner, span.start), "%s", message);
    if (problem) {
        problem->start = (gsize)(span.start - document->text);
        problem->end = (gsize)(span.end - document->text);
    }
    return problem;
}

static TmSpan start_tag(const TmXmlElement *element)
{
    const char *text = element->document->text;
    return (TmSpan){text + element->range.start, text + element->content.start};
}

/* The last tag that starts before `place`, or an empty one. */
static void find_tag_before(const char *text, const char *place, TmXmlTag *found)
{
    const char *start = NULL;
    TmXmlScanner scanner = tm_xml_scanner(text);
    while (tm_xml_scan_tag(&scanner, found) && found->whole.start < place)
        start = found->whole.start;
    scanner.at = start;
    if (!start || !tm_xml_scan_tag(&scanner, found))
        found->whole = found->name = (TmSpan){place, place};
}

static void report_unclosed(const TmXmlElement *open)
{
    g_autofree char *message = g_strdup_printf(
        _("This <%s> is never closed. End it with “/>”, or add “</%s>”."), open->name, open->name);
    report(open->document, start_tag(open), message);
}

static void report_mismatch(const TmXmlElement *open, const TmXmlTag *tag)
{
    for (const TmXmlElement *outer = open->parent; outer; outer = outer->parent)
        if (tm_span_is(tag->name, outer->name) && !tm_span_is(tag->name, open->name)) {
            report_unclosed(open);
            return;
        }
    g_autofree char *closing = tm_span_copy(tag->name);
    g_autofree char *opening = g_strndup(start_tag(open).start + 1, strlen(open->name));
    g_autofree char *message = g_strdup_printf(
        _("“</%s>” does not match the <%s> that was opened on line %d."), closing, opening, open->line);
    report(open->document, tag->whole, message);
}

/* An “&” that the parser has just stumbled over. */
static const char *find_ampersand(const char *text, const char *place)
{
    if (place > text && place[-1] == ';')
        place--;
    while (place > text &&
           (g_ascii_isalnum(place[-1]) || (guchar)place[-1] >= 0x80 || strchr("-_.:", place[-1])))
        place--;
    return place > text && place[-1] == '&' ? place - 1 : NULL;
}

static void report_ampersand(const TmXmlDocument *document, const char *sign)
{
    TmProblem *problem =
        report(document, (TmSpan){sign, sign + 1}, _("In XML, the sign “&” is written “&amp;”."));
    gsize offset = (gsize)(sign - document->text);
    tm_problem_set_fix(problem, _("Write “&amp;”"), (TmSplice){offset, offset + 1, g_strdup("&amp;")});
}

static const char *explain_in_text(int code)
{
    switch (code) {
    case XML_ERR_DOCUMENT_EMPTY:
    case XML_ERR_DOCUMENT_START:
        return _("This is not an XML file: it does not start with a tag.");
    case XML_ERR_DOCUMENT_END:
    case XML_ERR_EXTRA_CONTENT:
        return _("There is more text after the closing tag that ends the file.");
    case XML_ERR_COMMENT_NOT_FINISHED:
    case XML_ERR_HYPHEN_IN_COMMENT:
        return _("A comment must end with “-->”, and cannot have “--” inside.");
    case XML_ERR_RESERVED_XML_NAME:
        return _("The “<?xml …?>” line must come first in the file.");
    case XML_ERR_INVALID_CHAR:
    case XML_ERR_INVALID_CHARREF:
    case XML_ERR_INVALID_DEC_CHARREF:
    case XML_ERR_INVALID_HEX_CHARREF:
        return _("This line has a character that XML does not allow, perhaps an invisible one.");
    default:
        return NULL;
    }
}

static const char *explain_in_tag(int code)
{
    switch (code) {
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
        return _("An attribute’s value must be in straight quotes, as in id=\"A\".");
    case XML_ERR_ATTRIBUTE_NOT_FINISHED:
    case XML_ERR_LT_IN_ATTRIBUTE:
        return _("A value in this tag lacks its closing quote, or has a “<” that must be written “&lt;”.");
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
        return _("An attribute needs “=” and a value in quotes, as in id=\"A\".");
    case XML_ERR_ATTRIBUTE_REDEFINED:
        return _("This tag has the same attribute twice.");
    case XML_ERR_SPACE_REQUIRED:
        return _("A space or a quote is missing between the attributes of this tag.");
    case XML_ERR_NAME_REQUIRED:
    case XML_ERR_GT_REQUIRED:
        return _("This tag is not finished properly. It should look like <name attribute=\"value\"/>; the "
                 "sign “<” "
                 "itself is written “&lt;”.");
    default:
        return NULL;
    }
}

static TmSpan line_around(const char *text, const char *place)
{
    const char *start = place;
    while (start > text && start[-1] != '\n' && start[-1] != '\r')
        start--;
    return (TmSpan){start, place + strcspn(place, "\r\n")};
}

void tm_xml_report_syntax(const TmXmlDocument *document, int code, gsize offset, const TmXmlElement *open)
{
    const char *text = document->text;
    const char *place = text + MIN(offset, document->length);
    const char *ampersand = find_ampersand(text, place);
    const char *message = explain_in_text(code);
    TmXmlTag tag;
    find_tag_before(text, place, &tag);
    if (code == XML_ERR_DOCUMENT_EMPTY && !*place)
        report(document, (TmSpan){text, text}, _("The file is empty."));
    else if (explain_in_tag(code) && !*place && tag.whole.end == place && place > text && place[-1] != '>')
        report(document, tag.whole, _("The file ends in the middle of a tag."));
    else if (ampersand && !message)
        report_ampersand(document, ampersand);
    else if (open && code == XML_ERR_TAG_NAME_MISMATCH)
        report_mismatch(open, &tag);
    else if (open && code == XML_ERR_TAG_NOT_FINISHED)
        report_unclosed(open);
    else if (explain_in_tag(code))
        report(document, tag.whole, explain_in_tag(code));
    else
        report(document, line_around(text, place), message ? message : _("The XML is broken on this line."));
}
