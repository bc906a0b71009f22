/* The names that a set may use: its own, those of the built-in rules, and those that built-in sets declare.
 * `declared` may be NULL. */
#pragma once

#include "tiles/rule-schema.h"

/* Each once, the set's own first. NULL-terminated; free only the array. */
const char **tm_rule_names(const TmDeclarations *declared, TmNameKind kind);
gboolean tm_rule_name_is_known(const TmDeclarations *declared, TmNameKind kind, const char *name);

/* The words that an attribute's value can be made of; none if it is free text. */
GStrv tm_rule_attribute_words(const TmRuleAttribute *attribute, const TmDeclarations *declared);

/* The one terrain on which the built-in sets have the symbol, or NULL. */
const char *tm_builtin_symbol_home(const char *symbol);

/* The option that sets how many of a figure each player has, interned. */
const char *tm_figure_option_name(const char *figure);
