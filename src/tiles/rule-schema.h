/* The elements that declare rules, and their attributes, as one table. The reader, completion and the forms
 * all work from it. Labels and help are marked with N_(): pass them through _(). */
#pragma once

#include "tiles/declarations.h"

/* What a name in a declaration or a formula stands for. */
typedef enum {
    TM_NAME_TERRAIN,
    TM_NAME_SYMBOL,
    TM_NAME_TOKEN,
    TM_NAME_OPTION,
    TM_NAME_FIGURE,
    TM_N_NAME_KINDS
} TmNameKind;

typedef enum {
    TM_ATTRIBUTE_ID,
    TM_ATTRIBUTE_TEXT,
    TM_ATTRIBUTE_NUMBER, /* From `min` to `max` */
    TM_ATTRIBUTE_LETTER,
    TM_ATTRIBUTE_COLOR,   /* #rrggbb */
    TM_ATTRIBUTE_CHOICE,  /* One of `choices` */
    TM_ATTRIBUTE_ICON,    /* One of tm_icon_names */
    TM_ATTRIBUTE_PICTURE, /* A file in the set's folder */
    TM_ATTRIBUTE_FORMULA,
    TM_ATTRIBUTE_WORDS, /* The designer's own, parted by spaces */
    TM_ATTRIBUTE_NAME,  /* One name of the kind `names` */
    TM_ATTRIBUTE_NAMES, /* Several; left out, it means any */
} TmAttributeType;

typedef struct {
    const char *name;
    TmAttributeType type;
    const char *label, *help;
    gboolean required;
    gboolean alternative; /* The element has exactly one of the attributes so marked */
    const char *usual;    /* What leaving it out means, where one value can say that */
    const char *const *choices, *const *choice_labels;
    TmNameKind names;
    int min, max;
} TmRuleAttribute;

typedef struct {
    const char *name;
    const char *label, *help;
    const TmRuleAttribute *attributes; /* The last has no name */
    const char *const *children;       /* Empty if it has none */
} TmRuleElement;

/* Lists end with NULL. The first holds the elements that stand in <tileset>, in their usual order; the others
 * are in the order of their enums. */
extern const char *const tm_declaration_names[];
extern const char *const tm_change_names[];
extern const char *const tm_effect_names[];
extern const char *const tm_area_names[];
extern const char *const tm_whose_names[];
extern const char *const tm_occasion_names[];
extern const char *const tm_audience_names[];

/* These give NULL for an unknown name. */
const TmRuleElement *tm_rule_element_find(const char *name);
const TmRuleAttribute *tm_rule_attribute_find(const TmRuleElement *element, const char *name);
/* Static, and NULL-terminated. */
const char *const *tm_rule_attribute_names(const TmRuleElement *element);

/* The kind of name that a quantity from TM_QUANTITY_COUNT on takes. */
TmNameKind tm_quantity_name_kind(TmQuantity quantity);
/* A translated line on what a word in a formula stands for. */
const char *tm_quantity_help(TmQuantity quantity);
