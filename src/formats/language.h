/* The language that a program speaks. */
#pragma once

/* Takes up the user's locale, and finds the translations, in UTF-8. Call it first in main(). */
void tm_language_init(void);
