/* What a pack will hold, for the author to choose. */
#pragma once

#include "app/workspace/view.h"

/* For the view's tile set, which must be sound. It goes on to ask for the file, and saves it. */
void tm_pack_dialog_show(TmView *view);
