/* A scenario’s picture, painted in the background once it is on screen, at the size that is requested. */
#pragma once

#include <adwaita.h>

#include "scenario/scenario.h"

#define TM_TYPE_THUMBNAIL (tm_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(TmThumbnail, tm_thumbnail, TM, THUMBNAIL, AdwBin)

/* Call it once, before it is shown. */
void tm_thumbnail_set_scenario(TmThumbnail *self, TmScenario *scenario);
