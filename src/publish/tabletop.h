/* A set for Tabletop Simulator: sheets of faces and of backs, and a saved object that deals them as decks. */
#pragma once

#include "publish/print/print-run.h"

/* Each sheet of faces, then its backs. Of the options, only the choice of pieces and the back count. */
TmPages *tm_tabletop_new(TmTileSet *set, const TmSheetOptions *options, GError **error);

/* Saves the sheets, SET.json and its thumbnail in a folder, which is made if need be. The object looks for
 * the sheets under `address`, or if that is NULL or blank where they are now. */
gboolean tm_tabletop_save(TmPages *sheets, const char *folder, const char *address, GCancellable *cancellable,
                          GError **error);
