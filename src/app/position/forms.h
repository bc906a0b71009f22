/* The fields of the Set-up and Players pages. */
#pragma once

#include "app/position/workbench.h"
#include "app/widgets/form.h"

void tm_setup_form_fill(TmForm *form, TmWorkbench *bench);
void tm_players_form_fill(TmForm *form, TmWorkbench *bench);

/* Adds a field of the kind that suits an option or a setting, with its title and explanation. The option is
 * the field's subject. */
void tm_form_option(TmForm *form, TmWorkbench *bench, const TmOption *option, TmField field);
/* The value that such a field was given. */
TmOptionValue tm_field_option_value(const TmField *field);
