/* The step shown as a picture, in a file or on the clipboard. */
#pragma once

#include "app/workspace/view.h"

/* Adds lab.export-diagram, and lab.copy-picture, which goes by the choices that were last made there. */
void tm_diagrams_install(TmView *view);
