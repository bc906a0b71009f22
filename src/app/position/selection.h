/* Selecting cells and pieces, and the commands that act on them where they lie. */
#pragma once

#include "app/position/workbench.h"
#include "scenario/builder.h"

/* These move the cursor to the cell. */
void tm_select_cell(TmWorkbench *bench, TmCell cell);
void tm_select_toggle(TmWorkbench *bench, TmCell cell);
/* The tiles in the rectangle from the anchor to the cell. */
void tm_select_to(TmWorkbench *bench, TmCell cell);

void tm_select_all(TmWorkbench *bench);
void tm_select_none(TmWorkbench *bench);
void tm_select_piece(TmWorkbench *bench, TmItem piece);
/* Goes round the pieces in the cursor's cell, and then its tile. */
void tm_select_next_piece(TmWorkbench *bench);

TmRegion tm_selection_region(TmWorkbench *bench);
gboolean tm_selection_has(TmWorkbench *bench, TmCell cell);
gboolean tm_selection_has_tiles(TmWorkbench *bench);
gboolean tm_selection_is_empty_cell(TmWorkbench *bench);

/* Of TmItem: the figures and tokens in a cell. */
GArray *tm_pieces_in(TmWorkbench *bench, TmCell cell);
void tm_piece_remove(TmScenario *draft, const TmItem *piece);

/* Deletes the selected piece, or else the selected tiles. */
void tm_selection_delete(TmWorkbench *bench);
/* One tile turns where it lies. Several are picked up, so that they land on nothing by surprise. */
void tm_selection_turn(TmWorkbench *bench, TmRotation by);
/* The selected tiles as the text of a scenario. */
char *tm_selection_to_text(TmWorkbench *bench);

/* For the workbench: drops what is no longer on the board. */
void tm_selection_revise(TmWorkbench *bench, gboolean same_document);
