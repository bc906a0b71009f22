/* What keeps a command from destroying work. The window asks the user instead, and leaves this off. */
#pragma once

#include <glib.h>

/* From now on tm_file_save() refuses every file that has been read, under whatever name. Unless `force`, it
 * replaces only a picture, PDF, web page or table, and only by another of the same format. */
void tm_guard_enable(gboolean force);

void tm_guard_note_input(const char *path);
/* Whether the file may be written with that. To ask in advance about a document, give no `data`. */
gboolean tm_guard_check(const char *path, const void *data, gsize length, GError **error);
