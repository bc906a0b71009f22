/* The pixels of a board widget. It keeps the last frame, and paints only what is new or has changed. */
#pragma once

#include <gtk/gtk.h>

#include "app/board/board-camera.h"
#include "art/board/stage.h"

typedef struct TmBoardCanvas TmBoardCanvas;

TmBoardCanvas *tm_board_canvas_new(void);
void tm_board_canvas_free(TmBoardCanvas *canvas);

/* Says that a box of the board, or all of it, now looks different. */
void tm_board_canvas_damage(TmBoardCanvas *canvas, TmBox box);
void tm_board_canvas_damage_all(TmBoardCanvas *canvas);

typedef struct {
    const TmStage *stage;
    const TmViewport *viewport;
    TmProjection projection;
    TmTable table;
    double progress;
    gboolean zooming;  /* Tiles are stretched, not drawn, at a size that will not last */
    gboolean software; /* The window is drawn by cairo, not by a graphics card */
} TmBoardFrame;

/* Good until the next call. Tiles that there is no time to draw are left rough, for a later frame. */
GskRenderNode *tm_board_canvas_render(TmBoardCanvas *canvas, const TmBoardFrame *frame);

gboolean tm_board_canvas_is_rough(const TmBoardCanvas *canvas);
