/* The files of a pack, in memory. */
#pragma once

#include <glib.h>

typedef struct {
    char *name; /* From the pack's folder, with "/" between its steps */
    GBytes *bytes;
} TmBundleFile;

/* Of TmBundleFile. */
GArray *tm_bundle_new(void);
void tm_bundle_add(GArray *bundle, const char *name, GBytes *bytes);

static inline TmBundleFile *tm_bundle_file(const GArray *bundle, guint index)
{
    return &g_array_index(bundle, TmBundleFile, index);
}

/* The name of `path`, as it is written in the file `from`; NULL if it leads out, even in passing. */
char *tm_bundle_resolve(const char *from, const char *path);

/* Gives each file a name that every system keeps as it is, and mends the references to it in the others. */
void tm_bundle_make_portable(GArray *bundle);

/* The bytes of a ZIP file. The same files always give the same bytes. */
GBytes *tm_bundle_zip(const GArray *bundle, GError **error);
