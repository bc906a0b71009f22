/* A pack: a ZIP file with a tile set, and the pictures and scenarios from its folder. */
#pragma once

#include "base/problem.h"

#include <gio/gio.h>

#define TM_PACK_MAX_FILES 2000
#define TM_PACK_MAX_MEGABYTES 128 /* Once unpacked. The pack itself is bounded like any file */
#define TM_PACK_MAX_DEPTH 8       /* Names in one path */

typedef struct {
    const char *text;             /* Of the set, which may be newer than its file */
    const char *file;             /* NULL if it has none, and so no folder */
    const char *const *scenarios; /* Paths, NULL-terminated; NULL for all that go with the set */
    const char *const *without;   /* Those of them to leave out; may be NULL */
} TmPackSource;

/* The set, or a scenario or course that could go in with it. */
typedef struct {
    char *path; /* NULL for a set without a file */
    GPtrArray
        *files;     /* Its name in the set's folder, then those of the sets, lessons and pictures it needs */
    gboolean opens; /* Otherwise it cannot go in */
    char *fault;    /* Why it cannot go in, or else its first mistake or failed check; or NULL */
    int line;       /* Of the fault, or 0 */
} TmPackEntry;

/* Of TmPackEntry, the set first; or NULL if the set has a mistake. */
GPtrArray *tm_pack_survey(const TmPackSource *source, TmProblems *problems);

/* Saves a pack in one step, unless `path` is NULL, and gives the names of its files; or NULL after an error.
 * Nothing from outside the set's folder goes in. Each entry's fault is a warning, or an error if that keeps
 * out what was asked for by name. */
GStrv tm_pack_save(const TmPackSource *source, const char *path, TmProblems *problems);

/* Whether a path may be in a pack: it leads down from the pack's folder, and means the same on any system. */
gboolean tm_pack_name_is_safe(const char *name);

/* The name of the pack's file without its suffix, fit for a folder. */
char *tm_pack_folder_name(const char *path);

/* Makes `folder`, which must not exist, with the pack's files in it, and gives the path of the set there.
 * After an error nothing is left behind. A pack that is at fault gives G_IO_ERROR_INVALID_DATA. */
char *tm_pack_unpack(const char *path, const char *folder, GError **error);
