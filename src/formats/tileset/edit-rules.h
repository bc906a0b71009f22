/* The commands behind the forms for declared rules. Like those of edit.h, each gives the new text, or NULL if
 * it cannot be done or would change nothing, and changes only the lines concerned.
 *
 * They work on elements of a document from tm_tile_set_parse: declarations, effects and branches. A form is
 * made from tm_rule_element_find(element->name), shows tm_xml_get(element, attribute->name), and takes the
 * words to offer from tm_rule_attribute_words(). A value that is wrong is written all the same, so nothing
 * typed is lost; tm_rule_problem() then says what is wrong with it. */
#pragma once

#include "formats/tileset/rule-names.h"
#include "formats/xml/tree.h"

/* Where an element is, in a form that outlives an edit: at each level, its index among its siblings that are
 * not tiles. The depth is 0 for the set itself. */
typedef struct {
    guint depth;
    guint indexes[TM_MAX_NESTING];
} TmRulePath;

TmRulePath tm_rule_path_of(const TmXmlElement *element);
/* NULL if there is nothing there. */
const TmXmlElement *tm_rule_path_find(const TmXmlDocument *document, TmRulePath path);

/* The first problem with the element's attribute, or with its own tag if `attribute` is NULL. NULL if none.
 */
const TmProblem *tm_rule_problem(const TmProblems *problems, const TmXmlElement *element,
                                 const char *attribute);
/* Whether a form should show the attribute, given the element's others: a built-in terrain has no colour. */
gboolean tm_rule_attribute_applies(const TmXmlElement *element, const char *attribute);
/* Whether an element of that name can be added to `parent`: the root, a trigger, a choice or a branch. */
gboolean tm_edit_can_add_rule(const TmXmlElement *parent, const char *name);

/* Adds an element that works as it stands, with a free id, after the last of its kind. A component that it
 * needs is declared if the set has none. `added` may be NULL. */
char *tm_edit_add_rule(const TmXmlElement *parent, const char *name, TmRulePath *added);
/* Sets an attribute; NULL or "" removes one that is not required. Setting one of a value's five formulas
 * replaces the one that it had. A new id, or letter, is carried to every tile, list and formula that uses the
 * old; one that is malformed or taken is refused. */
char *tm_edit_set_rule_attribute(const TmXmlElement *element, const char *attribute, const char *value);
/* Gives a declaration that still has the id it was added with, such as "symbol1", one made from its name. */
char *tm_edit_name_rule_id(const TmXmlElement *element);
/* The sibling before or after it, or NULL: for a declaration, the nearest of its kind. */
const TmXmlElement *tm_rule_neighbor(const TmXmlElement *element, gboolean later);
/* Moves it past that neighbour, whose path it takes. */
char *tm_edit_move_rule(const TmXmlElement *element, gboolean later);
/* A symbol is also taken off the tiles. Other uses of what is deleted become problems. */
char *tm_edit_delete_rule(const TmXmlElement *element);
