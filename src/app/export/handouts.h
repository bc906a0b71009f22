/* Exporting lessons and puzzles from the Lab. */
#pragma once

#include "app/workspace/view.h"

/* Adds lab.export-handout and its menu item, and what diagrams.h has. */
void tm_handouts_install(TmView *view);
