/* The row of a form for one attribute of a declaration or an effect, with what is wrong with it. */
#pragma once

#include "app/tiles/panel.h"
#include "formats/tileset/edit-rules.h"

#define TM_TYPE_RULE_FIELD (tm_rule_field_get_type())
G_DECLARE_FINAL_TYPE(TmRuleField, tm_rule_field, TM, RULE_FIELD, TmPanel)

/* How one type of attribute is edited. */
typedef struct {
    GtkWidget *(*make)(TmRuleField *field);
    /* `value` is NULL if the attribute is left out. */
    void (*show)(TmRuleField *field, GtkWidget *control, const char *value);
    gboolean stacked; /* It goes under its label */
} TmRuleControl;

GtkWidget *tm_rule_field_new(TmSetModel *model, const TmXmlElement *element, const TmRuleAttribute *attribute,
                             const TmRuleControl *control);

/* For controls. The element is NULL once it has gone. */
const TmXmlElement *tm_rule_field_get_element(TmRuleField *self);
const TmRuleAttribute *tm_rule_field_get_attribute(TmRuleField *self);
const TmTileSet *tm_rule_field_get_set(TmRuleField *self);
/* Whether a change in the control is the user's, and has an element to go to. */
gboolean tm_rule_field_takes_input(TmRuleField *self);
void tm_rule_field_commit(TmRuleField *self, const char *value);
/* Gives a control the attribute's label and help as its accessible name and description. */
void tm_rule_field_name_control(TmRuleField *self, gpointer control);
