/* The shipped scenarios, courses and tile sets in the user's language. */
#pragma once

#include <glib.h>

/* The text of a resource, with the words that po/its/tilemoot.its extracts translated: titles, names, notes,
 * prompts and hints. NULL if there is no such resource. */
char *tm_xml_translate_resource(const char *path);
