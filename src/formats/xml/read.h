/* Typed values from an XML tree. Whatever is wrong goes to the document's problems, with its line, its bytes
 * and, for a misspelling, the nearest right name and a fix. Lists of names end with NULL. */
#pragma once

#include "formats/xml/tree.h"
#include "tiles/grammar.h"
#include "tiles/notation.h"

/* Reports at the attribute of that name, or at the element's tag if `attribute` is NULL or absent. */
TmProblem *tm_xml_error(const TmXmlElement *element, const char *attribute, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
TmProblem *tm_xml_warning(const TmXmlElement *element, const char *attribute, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Offers, as the problem's fix, to set an attribute, to remove it if `value` is NULL, or to remove the
 * element. */
void tm_xml_offer_value(TmProblem *problem, const TmXmlElement *element, const char *attribute,
                        const char *value);
void tm_xml_offer_removal(TmProblem *problem, const TmXmlElement *element);

/* Adds "Did you mean …?" to a problem with the word `wrong` in an attribute's value, and the fix for it. */
void tm_xml_suggest(TmProblem *problem, const TmXmlElement *element, const char *attribute, const char *wrong,
                    const char *const *names);

/* Whether the root is called `name`, and its `format`, which is 1 if left out, is at most `newest_format`. */
gboolean tm_xml_check_root(const TmXmlDocument *document, const char *name, int newest_format);

/* Reports an error for each attribute that is not `known`, which may be NULL, and offers the name that was
 * likely meant. Names with a prefix, such as xsi:…, are left alone. */
void tm_xml_check_attributes(const TmXmlElement *element, const char *const *known);
/* Reports an error for an element that does not belong in its parent, where only the `known` do. */
void tm_xml_unknown_element(const TmXmlElement *element, const char *const *known);
/* Does that for each child that is not `known`, which may be NULL. */
void tm_xml_check_children(const TmXmlElement *element, const char *const *known);
/* Warns of character data in an element that takes none. */
void tm_xml_check_no_text(const TmXmlElement *element);
/* Whether the element's other attributes leave this one a meaning, by the grammar's `only`. */
gboolean tm_xml_has_use(const TmXmlElement *element, const TmRuleElement *row,
                        const TmRuleAttribute *attribute);
/* All three checks, by the element's row of a grammar. Where that has more, the caller checks it. */
void tm_xml_check_element(const TmXmlElement *element, const TmRuleElement *row);

/* The attribute's value; reports an error and gives NULL if it is absent or empty. */
const char *tm_xml_require(const TmXmlElement *element, const char *name);

/* Each stores the value and returns TRUE if the attribute is there and right. Otherwise the value is left
 * alone, and an attribute that is there but wrong is reported. */
gboolean tm_xml_get_int(const TmXmlElement *element, const char *name, int min, int max, int *value);
gboolean tm_xml_get_number(const TmXmlElement *element, const char *name, double *value);
gboolean tm_xml_get_yes_no(const TmXmlElement *element, const char *name, gboolean *value);
gboolean tm_xml_get_keyword(const TmXmlElement *element, const char *name, const char *const *keywords,
                            int *index);
/* A list of keywords, as a set with bit N for keyword N. */
gboolean tm_xml_get_keyword_set(const TmXmlElement *element, const char *name, const char *const *keywords,
                                guint *set);
gboolean tm_xml_get_cell(const TmXmlElement *element, const char *name, TmCell *cell);
gboolean tm_xml_get_rotation(const TmXmlElement *element, const char *name, TmRotation *rotation);
gboolean tm_xml_get_color(const TmXmlElement *element, const char *name, TmColor *color);

/* The words of a list; none if the attribute is absent. */
GStrv tm_xml_get_words(const TmXmlElement *element, const char *name);
/* The index of one word of the attribute's value among `keywords`. Reports an error and gives -1 if it is not
 * there. */
int tm_xml_match_word(const TmXmlElement *element, const char *name, const char *word,
                      const char *const *keywords);

/* Prose as it is meant: a line break is a space, as in HTML, and an empty line parts paragraphs. */
char *tm_xml_join_lines(const char *text);

static inline char *tm_xml_get_prose(const TmXmlElement *element)
{
    return tm_xml_join_lines(element->text);
}
