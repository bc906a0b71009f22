/* What the files behind read-rules.h share: reading one attribute as the table of tiles/rule-schema.h says.
 */
#pragma once

#include "formats/tileset/read-rules.h"
#include "formats/xml/read.h"
#include "tiles/rule-schema.h"

#include <glib/gi18n-lib.h>

/* Where a formula stands, which settles what it can ask. The first three are as in TmOccasion. */
typedef enum {
    TM_SCOPE_PLACED,
    TM_SCOPE_COMPLETED,
    TM_SCOPE_END,
    TM_SCOPE_TERRAIN,
    TM_SCOPE_VALUE,
} TmFormulaScope;

/* The attribute's value, or NULL if it is absent or empty. */
const char *tm_rule_get(const TmXmlElement *element, const char *attribute);
/* Reports attributes, children and text that do not belong, and attributes that are missing. */
void tm_rule_check_element(const TmXmlElement *element);

/* The id in lower case and interned, or NULL after reporting it. */
const char *tm_rule_read_id(const TmXmlElement *element);
/* The id of a value, trigger or figure, which must not be the name of a built-in rule. */
const char *tm_rule_read_rule_id(const TmXmlElement *element);
/* Reports an id that is among `taken`, and returns whether it is free. */
gboolean tm_rule_check_free(const TmXmlElement *element, const char *id, const char *const *taken);
/* Its `name`, else that of another part of the same rule, else its id. Interned. */
const char *tm_rule_read_title(const TmXmlElement *element, const char *id);

/* These give the usual value when the attribute is left out or wrong. A choice without one gives -1. */
int tm_rule_read_number(const TmXmlElement *element, const char *attribute);
int tm_rule_read_choice(const TmXmlElement *element, const char *attribute);

/* Reports a name that the set cannot use, and returns whether it can. */
gboolean tm_rule_check_name(const TmDeclarations *declared, const TmXmlElement *element,
                            const char *attribute, TmNameKind kind, const char *name);
/* The known names in a list, or NULL if it is left out. */
GStrv tm_rule_read_names(const TmDeclarations *declared, const TmXmlElement *element, const char *attribute);

/* NULL if it is left out and has no usual value, or cannot be parsed. */
TmFormula *tm_rule_read_formula(const TmDeclarations *declared, const TmXmlElement *element,
                                const char *attribute, TmFormulaScope scope);

/* Whether a formula in this declaration or effect can ask for the quantity. */
gboolean tm_rule_can_ask(const TmXmlElement *element, TmQuantity quantity);

void tm_rule_read_trigger(TmDeclarations *declared, const TmXmlElement *element);
