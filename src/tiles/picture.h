/* The pictures that a set refers to. Each is an SVG or PNG file inside the set's own folder. */
#pragma once

#include <glib.h>

#define TM_MAX_PICTURE_MEGABYTES 16
#define TM_MAX_PICTURE_PIXELS 4096 /* Along each side of a PNG */

/* Whether the path is relative and has no “..” in it. Either kind of slash parts its names. */
gboolean tm_picture_path_is_local(const char *path);

/* Where a relative path leads from an absolute folder, with links followed; NULL if that is outside it. */
char *tm_follow_inside(const char *folder, const char *path);

/* The picture's file, with links followed. Gives NULL if it is missing, outside the folder, too large, or not
 * an SVG or PNG; then `why`, unless it is NULL, gets a translated sentence. `folder` is absolute, or NULL. */
char *tm_picture_find(const char *folder, const char *path, char **why);
