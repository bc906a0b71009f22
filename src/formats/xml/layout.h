/* How a document's text is laid out in lines, so that edits can follow suit. */
#pragma once

#include "formats/xml/tree.h"

/* Whether only spaces lie between the start of its line and `offset`. If so, gives that start. */
gboolean tm_xml_starts_line(const TmXmlDocument *document, guint32 offset, guint32 *line_start);

/* Whether the element is alone on its lines. If so, gives them, with the last line end. */
gboolean tm_xml_element_lines(const TmXmlElement *element, TmXmlRange *lines);
/* The same, taking in the comments directly above the element and beside it. */
gboolean tm_xml_commented_lines(const TmXmlElement *element, TmXmlRange *lines);
/* Whether the element starts its line. If so, gives the start of that line, or of the comments directly
 * above. */
gboolean tm_xml_commented_start(const TmXmlElement *element, guint32 *start);

/* The spaces before an element, and before its children. */
char *tm_xml_indent(const TmXmlElement *element);
char *tm_xml_child_indent(const TmXmlElement *parent);

/* A fragment as it should read in the document, when its first line comes after `indent`. */
char *tm_xml_fit_fragment(const TmXmlDocument *document, const char *xml, const char *indent);
/* The reverse: the element's own text as a fragment, for tm_xml_edit_insert. */
char *tm_xml_element_source(const TmXmlElement *element);

/* Whether some line holds so many tags that it cannot be read, or shown quickly. The text of these two need
 * not be well-formed. */
gboolean tm_xml_is_crowded(const char *text);
/* The text with each tag that shares its line with an earlier one on a line of its own. */
char *tm_xml_spread(const char *text);
