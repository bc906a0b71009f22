/* Ready-made rules about a symbol, to start from. */
#pragma once

#include "formats/tileset/edit-rules.h"

guint tm_rule_template_count(void);
/* Translated, with what players call the symbol in it. */
char *tm_rule_template_label(guint index, const char *symbol_title);
/* Adds the rule and all else that it needs, as an edit of edit-rules.h. With NULL for `symbol`, that includes
 * a new symbol. `added` gets the rule's place. */
char *tm_edit_add_rule_template(const TmXmlDocument *document, guint index, const char *symbol,
                                TmRulePath *added);
