/* The board, as every view shows it. It pans and zooms, follows the action and reports what the pointer is
 * on.
 *
 * Signals:
 *   "hovered" ()                            tm_board_view_get_hover() gives another cell, segment or corner
 *   "clicked" (const TmBoardHit *, guint button)   a press and release that did not pan
 *   "grabbed" (const TmBoardHit *, guint button)   a drag starts there. A handler that returns TRUE carries
 *                                           something in place of panning, and then
 *   "dropped" (const TmBoardHit *, guint button)   ends the drag; the hit is NULL if it was given up
 *
 * Actions: board.zoom-in, board.zoom-out, board.zoom-fit. With the focus, + and - zoom, 0 fits, and Shift
 * with an arrow key pans. The plain arrow keys are left to the view.
 */
#pragma once

#include <gtk/gtk.h>

#include "scenario/hit.h"
#include "words/names.h"
#include "words/scene.h"

/* What a new scene does to the view. */
typedef enum {
    TM_BOARD_STAY,    /* Nothing moves */
    TM_BOARD_FIT,     /* Show the whole board at once: for a newly opened document */
    TM_BOARD_FOLLOW,  /* Bring the marks into view: for a jump or a step back */
    TM_BOARD_ANIMATE, /* Likewise, and play the scene's motions: for a step forward */
} TmBoardChange;

#define TM_TYPE_BOARD_VIEW (tm_board_view_get_type())
G_DECLARE_FINAL_TYPE(TmBoardView, tm_board_view, TM, BOARD_VIEW, GtkWidget)

/* Takes the scene, and drops the overlay, the lit cell and the remark. NULL shows a bare table. The tile sets
 * of a scene must last until it is replaced. */
void tm_board_view_set_scene(TmBoardView *self, TmScene *scene, TmBoardChange change);
const TmScene *tm_board_view_get_scene(TmBoardView *self);

/* Takes a scene of which only the marks are used, and draws them over the board. NULL removes them. */
void tm_board_view_set_overlay(TmBoardView *self, TmScene *overlay);

/* While it is quiet, the scene shows no marks but its author's. A new scene is not. */
void tm_board_view_set_quiet(TmBoardView *self, gboolean quiet);

/* Lights up one cell, with or without a tile, or none for NULL. */
void tm_board_view_set_lit_cell(TmBoardView *self, const TmCell *cell);

/* A screen reader is told the focused cell and what is on it, with these plain texts, any of which may be
 * NULL: the step and its details, and a remark on what the user is aiming at, perhaps in a cell. */
void tm_board_view_tell_step(TmBoardView *self, const char *step, const char *details);
void tm_board_view_tell_remark(TmBoardView *self, const char *remark, const TmCell *aim);
/* Whose the figures are. Without it, they go by their colours. */
void tm_board_view_set_cast(TmBoardView *self, const TmCast *cast);
/* The lit cell, else the one aimed at, else the one that the scene is about. */
TmCell tm_board_view_get_focused_cell(TmBoardView *self);

/* NULL while the pointer is elsewhere. */
const TmBoardHit *tm_board_view_get_hover(TmBoardView *self);
/* For when the keys take over: nothing is hovered until the pointer itself moves or clicks, whatever slides
 * under it meanwhile. */
void tm_board_view_rest_pointer(TmBoardView *self);

/* The margins that other widgets cover, which fitting and following keep clear. The view moves only if
 * they come to cover the board, or leave it much more room. */
void tm_board_view_set_insets(TmBoardView *self, const GtkBorder *insets);

/* Whether fitting leaves room for a tile on every side of the board. */
void tm_board_view_set_roomy(TmBoardView *self, gboolean roomy);
/* If a fitted board's tiles are small, enlarges this cell where it is, until NULL or a new scene. */
void tm_board_view_set_close_up(TmBoardView *self, const TmCell *cell);
/* Shows the same part of the board at the same size as another view. */
void tm_board_view_take_camera(TmBoardView *self, TmBoardView *other);
/* Pans as little as brings the cell into view. */
void tm_board_view_reveal_cell(TmBoardView *self, TmCell cell);

/* After a fit, the view keeps the whole board in sight until the user pans or zooms. */
void tm_board_view_zoom_to_fit(TmBoardView *self);
void tm_board_view_zoom_in(TmBoardView *self);
void tm_board_view_zoom_out(TmBoardView *self);
/* These act at once. The size is in widget pixels. */
void tm_board_view_set_tile_size(TmBoardView *self, double size);
void tm_board_view_pan_by(TmBoardView *self, double dx, double dy);
double tm_board_view_get_tile_size(TmBoardView *self);

/* Whether a motion, a glide or a zoom is under way, or tiles are still being drawn. */
gboolean tm_board_view_is_moving(TmBoardView *self);

/* Between widget points and the board. A spot's point is where a figure would stand, or a cell's middle.
 * Only the hits of the signals and of the hover have their `symbol`. */
TmBoardHit tm_board_view_pick(TmBoardView *self, double x, double y);
graphene_point_t tm_board_view_locate(TmBoardView *self, TmSpot spot);
graphene_rect_t tm_board_view_get_cell_bounds(TmBoardView *self, TmCell cell);
