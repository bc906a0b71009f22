/* The language that a program speaks. */
#pragma once

#include <glib.h>

/* Takes up the user's locale, and finds the translations, in UTF-8. Call it after tm_program_init(). */
void tm_language_init(void);
/* FALSE for English, and for a language that has no translation. */
gboolean tm_language_is_translated(void);
