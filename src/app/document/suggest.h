/* Where a file chooser starts, and the name that it offers. */
#pragma once

#include "app/document/document.h"

/* Starts in the folder of the document's file or, for a scenario that has none, in that of its tile set.
 * `document` may be NULL. */
void tm_suggest_folder(GtkFileChooser *chooser, TmDocument *document);
/* The name to save it under. One that has no file yet is named after its title, or a tile set after its id.
 */
char *tm_suggest_file_name(TmDocument *document);
/* That of a scenario with this title. NULL if the title has no letter or digit. */
char *tm_suggest_name_for_title(const char *title);
