/* Bringing a designer's picture into a set's folder. */
#pragma once

#include <glib.h>

/* Gives the picture's path within the folder, after copying it there if it is elsewhere. It replaces no file:
 * a name that another picture has gets a number. Both paths are absolute. */
char *tm_picture_import(const char *folder, const char *source, GError **error);

/* Copies the file at `path` within the folder `from` to the relative path `wanted` in the same way, and gives
 * the path that it got. */
char *tm_picture_copy(const char *from, const char *path, const char *folder, const char *wanted,
                      GError **error);
