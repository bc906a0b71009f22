/* The ready-made rules. Choosing one asks for the names that it needs. */
#pragma once

#include "app/tiles/panel.h"

#define TM_TYPE_RULE_GALLERY (tm_rule_gallery_get_type())
G_DECLARE_FINAL_TYPE(TmRuleGallery, tm_rule_gallery, TM, RULE_GALLERY, TmPanel)
