/* Taking something, aiming it at the board, turning it and putting it down. The document changes only then.
 */
#pragma once

#include "app/position/workbench.h"

static inline gboolean tm_hand_is_full(const TmWorkbench *bench)
{
    return bench->hand.item.kind != TM_ITEM_NONE;
}

/* A new tile, figure or token, in place of what was held. */
void tm_hand_take(TmWorkbench *bench, TmItem item);
/* The selected piece or tiles, held by the cursor's cell. */
void tm_hand_pick_up(TmWorkbench *bench);
/* The position in a scenario's text, to paste. Returns FALSE if there is none. */
gboolean tm_hand_take_text(TmWorkbench *bench, const char *text);
void tm_hand_empty(TmWorkbench *bench);

/* NULL is off the board. One tile turns itself to fit each new cell. */
void tm_hand_aim(TmWorkbench *bench, const TmSpot *spot);
/* For the keyboard: a figure starts on the first place where it may stand. */
void tm_hand_aim_at_cell(TmWorkbench *bench, TmCell cell);
/* Turns tiles; takes a figure to the tile's next place; and counts a token's number on. `by` is 1 or 3. */
void tm_hand_turn(TmWorkbench *bench, TmRotation by);
/* With `keep`, a new item stays in hand for the next place. */
void tm_hand_put(TmWorkbench *bench, gboolean keep);

/* Of TmLaidTile: the held tiles where they would land. */
GArray *tm_hand_tiles(TmWorkbench *bench);
/* The sides of a cell whose neighbours stay when the held tiles are put down. */
TmSideSet tm_hand_lasting_sides(TmWorkbench *bench, TmCell cell);
/* The held figure where it would stand. FALSE if it is aimed at no place. */
gboolean tm_hand_figure(TmWorkbench *bench, TmFigure *figure);

/* For the workbench: lets go of what may no longer exist. */
void tm_hand_revise(TmWorkbench *bench, gboolean same_document);
