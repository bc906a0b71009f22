/* The text buffer of a document. */
#pragma once

#include <gtksourceview/gtksource.h>

/* With highlighting that follows the light or dark style, and an empty history of unlimited length. */
GtkSourceBuffer *tm_buffer_new(const char *text);
/* Turns the buffer's text, `before`, into `after` as one step to undo, touching only what differs. */
void tm_buffer_replace(GtkTextBuffer *buffer, const char *before, const char *after);
