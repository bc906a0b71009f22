/* Opening a position or a scenario from the clipboard. */
#pragma once

#include "app/shell/window.h"

/* Adds win.paste-position; and lets Ctrl+V do the same, wherever no text is being typed. */
void tm_pasting_install(TmWindow *window);

/* A new scenario from the position's line in the text. */
TmDocument *tm_import_position_line(const char *text, GError **error);
