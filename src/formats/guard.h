/* What keeps a command from destroying work. The window asks the user instead, and leaves this off. */
#pragma once

#include <glib.h>

/* From now on tm_file_save() refuses every file that has been read, under whatever name. Unless `force`, it
 * also refuses to replace a tile set, scenario, course, saved game or pack. */
void tm_guard_enable(gboolean force);

void tm_guard_note_input(const char *path);
/* Whether the file may be written. Ask before long work, so as to fail early. */
gboolean tm_guard_check(const char *path, GError **error);
