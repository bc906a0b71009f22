/* Keeps scenarios in step with the ids in a tile set, however those are changed: by a form, by typing or by
 * Undo. Open scenarios follow at once, and the others once the set is saved. */
#pragma once

#include "formats/renames.h"

typedef struct TmRenaming TmRenaming;

TmRenaming *tm_renaming_new(const char *text);
void tm_renaming_free(TmRenaming *renaming);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmRenaming, tm_renaming_free)

/* The set, whose file is `path` or NULL, now has this text. */
void tm_renaming_follow(TmRenaming *renaming, const char *path, const char *text);
/* The file stays as it was saved after all, so its open scenarios go back to its names. */
void tm_renaming_revert(TmRenaming *renaming, const char *path);

/* The scenarios, open or beside the set, whose files still have the old names. */
GStrv tm_renaming_list_stale(const TmRenaming *renaming, const char *path);
/* Gives one of those the new names. */
gboolean tm_renaming_mend(const TmRenaming *renaming, const char *scenario, GError **error);
