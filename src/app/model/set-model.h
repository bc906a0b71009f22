/* The tile set being edited, as all parts of the Tiles view see it: what was last understood of the document,
 * its problems, and the selection. As a list, it has a TmTileItem for each tile.
 *
 * Signals:
 *   "read" ()      the document has been read again
 *   "changed" ()   comes after that, and when the selection changes
 */
#pragma once

#include "app/document/document.h"
#include "formats/tileset/edit-rules.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/read.h"

/* Stands for a place in the set, whichever tile is there. */
#define TM_TYPE_TILE_ITEM (tm_tile_item_get_type())
G_DECLARE_FINAL_TYPE(TmTileItem, tm_tile_item, TM, TILE_ITEM, GObject)

guint tm_tile_item_get_index(TmTileItem *item);

#define TM_TYPE_SET_MODEL (tm_set_model_get_type())
G_DECLARE_FINAL_TYPE(TmSetModel, tm_set_model, TM, SET_MODEL, GObject)

TmSetModel *tm_set_model_new(void);
void tm_set_model_set_document(TmSetModel *self, TmDocument *document);
TmDocument *tm_set_model_get_document(TmSetModel *self);
/* Whether "changed" is being emitted, so that what happens to controls is not the user's doing. */
gboolean tm_set_model_is_announcing(TmSetModel *self);

/* These two are of the last text that was well-formed, and NULL if there has been none. */
const TmTileSet *tm_set_model_get_set(TmSetModel *self);
const TmXmlDocument *tm_set_model_get_xml(TmSetModel *self);
/* Of the present text. */
const TmProblems *tm_set_model_get_problems(TmSetModel *self);
gboolean tm_set_model_is_broken(TmSetModel *self);
/* Whether pointer edits can be made: the document is neither read-only nor broken. */
gboolean tm_set_model_can_edit(TmSetModel *self);

guint tm_set_model_count(TmSetModel *self);
/* NULL past the end. */
const TmTile *tm_set_model_get_tile(TmSetModel *self, guint index);
/* The worst of the tile's problems, or NULL. */
const TmProblem *tm_set_model_get_tile_problem(TmSetModel *self, guint index);

/* A tile is selected unless there is none. A segment of it may be too; otherwise that is TM_NO_PART. */
guint tm_set_model_get_index(TmSetModel *self);
const TmTile *tm_set_model_get_selected(TmSetModel *self);
guint tm_set_model_get_segment(TmSetModel *self);
void tm_set_model_select(TmSetModel *self, guint index, guint segment);
/* More tiles may be chosen along with the selected one. Selecting another tile drops them. */
TmTileChoice tm_set_model_get_chosen(TmSetModel *self);
/* At least one. The selected tile stays so if it is among them. */
void tm_set_model_choose(TmSetModel *self, TmTileChoice tiles);
/* Selects the tile and the segment that are written at this byte. FALSE if there is none. */
gboolean tm_set_model_select_at(TmSetModel *self, gsize offset);

/* A declaration may be selected too; otherwise this is NULL. */
const TmXmlElement *tm_set_model_get_rule(TmSetModel *self);
/* The path that it was selected by, which may lead on to one of its effects. */
TmRulePath tm_set_model_get_rule_part(TmSetModel *self);
/* NULL if there is nothing there. */
const TmXmlElement *tm_set_model_find_rule(TmSetModel *self, TmRulePath path);
/* An empty path selects none. */
void tm_set_model_select_rule(TmSetModel *self, TmRulePath path);
/* Selects the declaration that is written at this byte. FALSE if there is none. */
gboolean tm_set_model_select_rule_at(TmSetModel *self, gsize offset);

/* The first and last line of the selected declaration, or else tile. FALSE if they are not known. */
gboolean tm_set_model_get_lines(TmSetModel *self, int *first, int *last);

/* Takes the result of an edit, and frees it. NULL changes nothing. The selection stays. */
void tm_set_model_apply(TmSetModel *self, char *text);
/* The same, and selects the rule at that path in the new text. */
void tm_set_model_apply_rule(TmSetModel *self, char *text, TmRulePath path);
/* Runs one of the commands of formats/tileset/edit.h on the selected tile, with any further arguments. */
#define TM_EDIT_TILE(model, command, ...) \
    tm_set_model_apply(model,             \
                       command(tm_set_model_get_xml(model), tm_set_model_get_index(model), ##__VA_ARGS__))
/* The same for a change of tiles/draft.h. */
#define TM_RESHAPE_TILE(model, ...) \
    tm_set_model_apply(model,       \
                       TM_RESHAPE(tm_set_model_get_xml(model), tm_set_model_get_index(model), __VA_ARGS__))
/* Moves a tile before or past the one at `to`, and selects it. */
void tm_set_model_move_tile(TmSetModel *self, guint from, guint to);
/* Selects the segment at a side of the selected tile, or none if that is a field's. */
void tm_set_model_select_side(TmSetModel *self, TmSide side);
