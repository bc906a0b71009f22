/* Bringing a designer's picture into a set's folder. */
#pragma once

#include <glib.h>

/* Gives the picture's path within the folder, after copying it there if it is elsewhere. It replaces no file:
 * a name that another picture has gets a number. Both paths are absolute. */
char *tm_picture_import(const char *folder, const char *source, GError **error);

/* Copies the pictures of a tile set that is saved from the file `from` to `to`, keeping their paths within
 * the folder. It replaces no file. Both paths are absolute. Any other kind of text has no pictures. */
gboolean tm_pictures_carry(const char *text, const char *from, const char *to, GError **error);
