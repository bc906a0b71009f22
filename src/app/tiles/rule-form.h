/* The form for the selected declaration and all inside it, made from the grammar's table. What has a sentence
 * there is shown as that, with blanks to click; the rest as rows. */
#pragma once

#include "app/model/set-model.h"
#include "app/widgets/form.h"

/* How far the user has got in choosing a formula's next piece. */
typedef struct {
    int quantity; /* The one whose names are listed; or -1 */
    int junction; /* The "and" or "or" that it will follow; or -1 */
} TmPicking;

#define TM_PICKING_AFRESH ((TmPicking){-1, -1})

typedef struct {
    TmSetModel *model;
    TmForm *form;
    TmRulePath worked_on; /* The element whose blank was last opened */
    /* That blank. It stays in its sentence even while it is empty. */
    const TmRuleAttribute *kept;
    TmPicking picking;
    void (*on_blank_opened)(gpointer data);
    gpointer data;
} TmRuleForm;

/* Both must last as long as the form. */
void tm_rule_form_attach(TmRuleForm *self, TmForm *form, TmSetModel *model);
/* For the buttons that move and delete the declaration itself. */
void tm_rule_form_move(TmRuleForm *self, const TmXmlElement *element, gboolean later);
void tm_rule_form_delete(TmRuleForm *self, const TmXmlElement *element);
