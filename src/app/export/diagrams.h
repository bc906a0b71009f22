/* The step shown as a picture or a line of text, in a file or on the clipboard. */
#pragma once

#include "app/workspace/view.h"

/* Adds lab.copy-position, lab.export-diagram, and lab.copy-picture, which goes by the choices that were last
 * made there. */
void tm_diagrams_install(TmView *view);
