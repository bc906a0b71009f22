/* What can be done to several tiles at once. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_CHOICE_PAGE (tm_choice_page_get_type())
G_DECLARE_FINAL_TYPE(TmChoicePage, tm_choice_page, TM, CHOICE_PAGE, TmPanel)
