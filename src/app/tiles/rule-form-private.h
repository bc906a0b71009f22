/* What the files behind rule-form.h share. A field's index is where its element starts in the text, and its
 * subject is the attribute's row in the table. */
#pragma once

#include "app/tiles/rule-form.h"
#include "formats/tileset/rule-reader.h"

/* A field's command. */
typedef enum {
    TM_RULE_SET,     /* To its words */
    TM_RULE_SWITCH,  /* To "yes" or "no", by its number */
    TM_RULE_COUNT,   /* To its number */
    TM_RULE_DECLARE, /* To a new thing, which its words name */
    TM_RULE_REVEAL,  /* Brings the attribute into the sentence */
    TM_RULE_LIST,    /* The names for the quantity that its words give */
    TM_RULE_JOIN,    /* The next piece, by the junction of its number */
    TM_RULE_ADD,     /* The child that its words name */
    TM_RULE_EARLIER,
    TM_RULE_LATER,
    TM_RULE_DELETE,
} TmRuleCommand;

/* With the attribute's label and problem. `row` may be NULL. */
TmField tm_rule_field(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row,
                      TmRuleCommand command);
const TmXmlElement *tm_rule_field_element(TmRuleForm *self, const TmField *field);
const TmTileSet *tm_rule_form_set(TmRuleForm *self);
/* Differs for each element: "trigger 3", "points 3.0". */
char *tm_rule_key(const TmXmlElement *element);

/* Adds the attribute as a blank that shows its value, or these `words` if they are not NULL. */
void tm_rule_blank(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row,
                   const char *words);
/* Whether it has a value, or the user is about to give it one. */
gboolean tm_rule_is_shown(TmRuleForm *self, const TmXmlElement *element, const TmRuleAttribute *row);
/* Whether it is a formula that must hold. */
gboolean tm_rule_is_test(const TmRuleAttribute *row);
char *tm_rule_place_words(const TmTileSet *set, const TmRuleAttribute *row, const char *name);
/* What the name is listed under: the set's own, or the built-in ones. */
const char *tm_rule_name_heading(const TmTileSet *set, TmNameKind kind, const char *name);
/* Fills the popover of a formula's blank. */
void tm_rule_offer_formula(TmRuleForm *self, TmForm *form, const TmXmlElement *element, TmField field);
/* Fills the popover of a blank that adds an element. */
void tm_rule_offer_children(TmForm *form, gpointer data);

/* Adds the element's sentence, and those of all inside it. */
void tm_rule_sentence(TmRuleForm *self, const TmXmlElement *element, guint depth);

/* Adds the row for an attribute that has a control of its own: a colour, an icon, a picture or an area. */
void tm_rule_control(TmRuleForm *self, const TmXmlElement *element, TmField field);
