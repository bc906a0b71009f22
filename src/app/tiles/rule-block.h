/* The form for a declaration, an effect or a branch, with those for all that it holds. It is made for one
 * outline of elements, and follows their attributes. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_RULE_BLOCK (tm_rule_block_get_type())
G_DECLARE_FINAL_TYPE(TmRuleBlock, tm_rule_block, TM, RULE_BLOCK, TmPanel)

GtkWidget *tm_rule_block_new(TmSetModel *model, const TmXmlElement *element);
/* Differs whenever the element needs a new form. */
char *tm_rule_block_outline(const TmXmlElement *element);
/* Gives the keyboard to the form for the element at that path, or else to this one. */
void tm_rule_block_focus(TmRuleBlock *self, TmRulePath path);
/* The buttons that move and delete the element. They work wherever they are put, while the form lasts. */
GtkWidget *tm_rule_block_make_tools(TmRuleBlock *self);
