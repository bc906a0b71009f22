/* What the files behind read-rules.h share: reading an element into a clause, as tiles/rule-schema.h says. */
#pragma once

#include "formats/tileset/read-rules.h"
#include "formats/xml/read.h"
#include "tiles/rule-schema.h"

#include <glib/gi18n-lib.h>

typedef struct {
    TmDeclarations *declared;
    GPtrArray *elements; /* The one that each clause of `declared->all` came from */
} TmRuleReader;

/* The attribute's value, or NULL if it is absent or empty. */
const char *tm_rule_get(const TmXmlElement *element, const char *attribute);
/* Its `name`, else that of another part of the same rule, else its id. Interned. */
const char *tm_rule_read_title(const TmXmlElement *element, const char *id);
/* Whether its id is still the one that it was added with, such as "symbol1". */
gboolean tm_rule_has_starter_id(const TmXmlElement *element);
/* Whether a formula in this declaration or effect can ask for the quantity. */
gboolean tm_rule_can_ask(const TmClause *clause, TmQuantity quantity);
/* Whether that value of the attribute can hold, with the rest of the rule as it is. */
gboolean tm_rule_can_choose(const TmClause *clause, const TmRuleAttribute *row, const char *word);
/* Whether an effect of this kind can work inside that clause. */
gboolean tm_rule_takes_effect(const TmClause *parent, TmClauseKind kind);

/* Reading takes two passes, so that names may be used before they are declared. The first gives NULL if the
 * element has no sound id. */
TmClause *tm_rule_read_plain(const TmXmlElement *element);
void tm_rule_read_names(const TmDeclarations *declared, const TmXmlElement *element, TmClause *clause);

/* What the table cannot say. The first finishes a component, and returns whether it can be used. */
gboolean tm_rule_check_component(const TmDeclarations *declared, const TmXmlElement *element,
                                 TmClause *clause);
void tm_rule_check_meaning(const TmRuleReader *reader);
/* The verb of a <move> that has `who`. */
const char *tm_rule_read_answer(const TmXmlElement *element, const TmClause *move);
/* Whether the element is a part of the rule with that id. */
gboolean tm_rule_is_part(const TmXmlElement *element, const char *id);
