/* Names for the files and folders that are made from a set or a pack. */
#pragma once

#include <gio/gio.h>

/* Windows takes these for devices, with any suffix. */
gboolean tm_name_is_device(const char *name);
/* The text as one name that any disk takes, and does not hide. */
char *tm_safe_file_name(const char *text);
/* The same for all names that some disk cannot tell apart. */
char *tm_file_name_key(const char *name);
/* The name, with a number if its key is among those `taken`, to which it is added. */
char *tm_claim_file_name(GHashTable *taken, const char *wanted);

/* libarchive takes names in the locale's encoding, but a pack's are always UTF-8. Between these two calls, so
 * is this thread's locale. */
gpointer tm_utf8_names_begin(void);
void tm_utf8_names_end(gpointer previous);

/* Whether anything has that name, even a broken link. */
gboolean tm_path_is_taken(const char *path);
/* `name` in the folder or, if that is taken, the first of "name-2", "name-3"… that is not. */
char *tm_path_unused(const char *folder, const char *name);

/* Makes the folder and those above it, unless they exist. */
gboolean tm_make_folder(const char *path, GError **error);
/* Sets an error that says, from errno, why a folder could not be made. Returns FALSE. */
gboolean tm_refuse_folder(GError **error);
