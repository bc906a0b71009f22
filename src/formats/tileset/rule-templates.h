/* Ready-made rules to start from, and declaring a thing by its name. These are edits as in edit-rules.h. */
#pragma once

#include "formats/tileset/edit-rules.h"

#define TM_MAX_TEMPLATE_NAMES 2

/* Something that a ready-made rule needs. */
typedef struct {
    const char *element;    /* NULL past the last */
    const char *usual;      /* Its name, unless the user gives another */
    const char *attributes; /* Of a new one, as XML; may be NULL */
} TmTemplateName;

/* The words are marked with N_(). */
typedef struct {
    const char *title, *summary, *icon;
    /* Declarations, of which the named one is shown. "@" is the rule's id, "{rule}" that with its name as
     * attributes, and "{1}" and "{2}" are the ids of what it needs. */
    const char *xml;
    TmTemplateName names[TM_MAX_TEMPLATE_NAMES];
    const char *heading; /* On the first of each group */
} TmRuleTemplate;

/* The last has no title. */
extern const TmRuleTemplate tm_rule_templates[];

/* `names` are the rule's, then those of what it needs; an empty one is the usual one. What the set already
 * has under such a name is used, and the rest is declared. `added` gets the rule's place. */
char *tm_edit_add_rule_template(const TmXmlDocument *document, const TmRuleTemplate *recipe,
                                const char *const *names, TmRulePath *added);

/* The element that declares a name of this kind in <tileset>, or NULL. */
const char *tm_declaration_for(TmNameKind kind);
/* Adds one that works, with an id made from its name. `attributes` are more of them, as XML, or NULL. */
char *tm_edit_declare(const TmXmlDocument *document, const char *element, const char *name,
                      const char *attributes, TmRulePath *added);
/* As tm_edit_add_symbol(), but a name that is no known symbol's id is declared first. */
char *tm_edit_add_named_symbol(const TmXmlDocument *document, guint tile, guint segment, const char *name);
