/* A file format's grammar, as a table of elements and their attributes. Reading, checking, completion, forms,
 * generated wording, the XML schemas and the manual's reference all work from such tables.
 *
 * Labels, help, sentences and phrases are marked with N_(): pass them through _(). In a sentence, {NAME} is a
 * blank for that attribute; {children} for the elements inside; {selection} for the attributes marked
 * `filter`; and {change} for the one marked `alternative`. Words in [square brackets] are dropped when their
 * blank is left out. In a phrase, {1} is the attribute's value. */
#pragma once

#include <glib.h>

#define TM_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* What a name in a declaration or a formula stands for. Those before TM_NAME_PLACE are in the order of
 * TmClauseKind. */
typedef enum {
    TM_NAME_TERRAIN,
    TM_NAME_SYMBOL,
    TM_NAME_TOKEN,
    TM_NAME_OPTION,
    TM_NAME_FIGURE,
    TM_NAME_NEUTRAL,
    TM_NAME_TITLE,
    TM_NAME_COUNTER,
    TM_NAME_DIE,
    TM_NAME_DECK,
    TM_NAME_HAND,
    TM_NAME_AREA,
    TM_NAME_SELECT,
    TM_NAME_CARD,
    TM_NAME_PLACE,  /* One of tm_places, an area, a selection or a neutral figure */
    TM_NAME_CHANCE, /* A die or a deck */
    TM_NAME_PIECE,  /* A token or a neutral figure */
    TM_N_NAME_KINDS
} TmNameKind;

typedef enum {
    TM_ATTRIBUTE_ID,
    TM_ATTRIBUTE_TEXT,   /* A line */
    TM_ATTRIBUTE_PROSE,  /* Sentences */
    TM_ATTRIBUTE_NUMBER, /* From `min` to `max` */
    TM_ATTRIBUTE_LETTER,
    TM_ATTRIBUTE_COLOR,   /* #rrggbb */
    TM_ATTRIBUTE_CHOICE,  /* One of `choices` */
    TM_ATTRIBUTE_ICON,    /* One of tm_icon_names */
    TM_ATTRIBUTE_PICTURE, /* A file in the set's folder */
    TM_ATTRIBUTE_FORMULA,
    TM_ATTRIBUTE_WORDS, /* Parted by spaces; any of `choices`, if it has those */
    TM_ATTRIBUTE_NAME,  /* One name of the kind `names` */
    TM_ATTRIBUTE_NAMES, /* Several, or one of `choices` */
    TM_ATTRIBUTE_AREA,  /* See tm_area_parse() */
} TmAttributeType;

typedef struct {
    const char *name;
    TmAttributeType type;
    const char *label, *help;
    gboolean required;
    gboolean alternative; /* The element has exactly one of the attributes so marked */
    gboolean filter;      /* It says which things the element is about */
    gboolean is_number; /* A formula that is read as a number or a test, and not as so much for each thing */
    const char *usual;  /* What leaving it out means, where one value can say that */
    const char *blank;  /* Or else in words: "any feature" */
    const char *phrase; /* For a filter or an alternative: "with {1}" */
    const char *const *choices, *const *choice_labels;
    const char *const
        *choice_phrases;            /* In generated wording, with blanks of their own; NULL for the labels */
    const char *const *choice_help; /* Where the labels need defining */
    TmNameKind names;
    int min, max;
    /* It applies only while the first of these attributes has one of the values that follow. "" is none. */
    const char *const *only;
    const char *follows; /* Forms offer it only once that attribute is written */
    const char *pattern; /* For the XML schema: what its usual spelling matches */
    const char *doc;     /* For the manual, where there is no `help` */
    gsize field;         /* Its offset in a TmClause, or 0 */
} TmRuleAttribute;

/* For the menus that add an element, and the parts of the reference. */
typedef enum {
    TM_GROUP_NONE,
    TM_GROUP_COMPONENT,
    TM_GROUP_SELECTION,
    TM_GROUP_RULE,
    TM_GROUP_EFFECT,
} TmElementGroup;

typedef struct {
    const char *name;
    const char *label, *help;
    const TmRuleAttribute *attributes; /* The last has no name */
    const char *const *children;       /* Empty if it has none */
    TmElementGroup group;
    const char *sentence; /* NULL if it does not read as one */
    /* What follows the name in a new one that works. "@" is a free id, and "$KIND$" a name of that kind. */
    const char *starter;
    guint most;        /* In one parent */
    gboolean has_text; /* Between its tags */
    /* The tile sets and rules in use add to these. */
    gboolean has_more_attributes, has_more_children;
} TmRuleElement;

/* For the rows of a table. */
#define TM_ATTRIBUTES(...) ((const TmRuleAttribute[]){__VA_ARGS__, {.name = NULL}})
#define TM_NO_ATTRIBUTES ((const TmRuleAttribute[]){{.name = NULL}})
#define TM_NO_CHILDREN ((const char *const[]){NULL})
#define TM_ROW(attribute, kind, ...) .name = (attribute), .type = TM_ATTRIBUTE_##kind, __VA_ARGS__

#define TM_FOREACH_ATTRIBUTE(attribute, element) \
    for (const TmRuleAttribute *attribute = (element)->attributes; (attribute)->name; (attribute)++)

/* A grammar is an array of elements: its root first, and last one with no name. These give NULL for an
 * unknown name. */
const TmRuleElement *tm_grammar_find(const TmRuleElement *grammar, const char *name);
const TmRuleAttribute *tm_rule_attribute_find(const TmRuleElement *element, const char *name);
/* Static, and NULL-terminated. */
const char *const *tm_rule_attribute_names(const TmRuleElement *element);
/* The translated help of the element, or of its attribute. NULL if there is none; `element` may be NULL. */
const char *tm_grammar_describe(const TmRuleElement *element, const char *attribute);
