/* The choice of light or dark style, which is remembered. */
#pragma once

#include <gio/gio.h>

/* Applies the last choice, and adds the action "style": "system", "light" or "dark". */
void tm_appearance_install(GActionMap *actions);
