/* The right name for a misspelt one. */
#pragma once

#include <glib.h>

/* The one of the NULL-terminated `names` that `wrong` is most likely a slip for, or NULL if none is near. */
const char *tm_nearest_name(const char *wrong, const char *const *names);

/* "Old Well" gives "old-well". It may be empty. */
char *tm_id_from_name(const char *name);

/* For sorting an array of strings, by their bytes. */
static inline int tm_compare_strings(gconstpointer a, gconstpointer b)
{
    return g_strcmp0(*(const char *const *)a, *(const char *const *)b);
}
