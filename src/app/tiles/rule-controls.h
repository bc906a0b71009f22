/* The controls for each type of attribute. */
#pragma once

#include "app/tiles/rule-field.h"

const TmRuleControl *tm_rule_control_for(const TmRuleAttribute *attribute);

/* The row that chooses which of an element's alternative attributes it has. */
GtkWidget *tm_rule_alternatives_new(TmSetModel *model, const TmXmlElement *element);

extern const TmRuleControl tm_formula_control;
extern const TmRuleControl tm_icon_control;
