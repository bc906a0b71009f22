/* The text buffer of a document. */
#pragma once

#include <gtksourceview/gtksource.h>

/* With an empty history of unlimited length. */
GtkSourceBuffer *tm_buffer_new(const char *text);
/* Colours it as XML, in the light or dark style. That takes a pass over the text, so it is for one on show.
 */
void tm_buffer_highlight(GtkSourceBuffer *buffer);
/* Turns the buffer's text, `before`, into `after` as one step to undo, touching only what differs. */
void tm_buffer_replace(GtkTextBuffer *buffer, const char *before, const char *after);

/* Rewrites the text, and each that Undo and Redo lead to, without adding a step. */
typedef char *(*TmTextRewriter)(const char *text, gpointer data);
void tm_buffer_rewrite_history(GtkTextBuffer *buffer, TmTextRewriter rewrite, gpointer data);
