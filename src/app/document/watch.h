/* Word that a file may have changed on disk, once the other program has had time to finish writing. A link is
 * watched together with its target. */
#pragma once

#include <glib.h>

typedef struct TmWatch TmWatch;

TmWatch *tm_watch_new(const char *path, GSourceOnceFunc changed, gpointer data);
void tm_watch_free(TmWatch *watch);
