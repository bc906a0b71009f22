/* What the parts of the board widget share. */
#pragma once

#include "app/board/board-canvas.h"
#include "app/board/board-view.h"

/* Something that takes time, by the frame clock. */
typedef struct {
    gint64 start;    /* 0 until its first frame */
    double duration; /* In seconds */
    double progress; /* 1 when it is over */
} TmBoardTimer;

/* What the view has given the board to say. */
typedef struct {
    char *step, *details, *remark;
    TmCell aim;
    gboolean has_aim;
    TmCast cast;
    gboolean has_cast;
    guint source;
} TmBoardSpeech;

struct _TmBoardView {
    GtkWidget parent_instance;

    TmScene *scene; /* NULL for a bare table */
    TmScene *overlay;
    GArray *hushed;  /* While it is quiet: the scene's own list of marks */
    gboolean veiled; /* And whether it is veiled otherwise */
    TmStage *stage;  /* Set whenever the scene is */
    TmBoardCanvas *canvas;
    GtkBorder insets;
    TmViewport viewport;
    TmCell lit_cell;
    gboolean is_lit;
    TmBoardSpeech speech;

    gboolean roomy;
    TmCamera camera;
    TmCamera glide_start;
    TmCamera target;
    gboolean fitted;   /* The user has not moved the view since it was fitted */
    gboolean close_up; /* It is on one tile for now, and then fits the board again */
    TmBox close_box;
    gboolean borrowed; /* The camera is another view's, and outlasts the next change of size */
    TmBoardTimer glide;
    TmBoardTimer motion;
    TmBoardTimer settling; /* Runs from the last pan or zoom by hand */
    gboolean stretching;   /* That was a zoom */
    guint tick_id;

    TmPoint pointer;
    gboolean has_pointer;
    gboolean pointer_rests; /* The keys have taken over, and it has not left `resting_place` since */
    TmPoint resting_place;  /* On the window's surface */
    TmBoardHit hover;
    gboolean has_hover;
    TmPoint dragged; /* How much of the current drag has been applied */
    gboolean panning;
    gboolean carrying;
    double pinch_start_size;
    TmPoint pinch_center;
};

/* board-view.c */
TmProjection tm_board_view_get_projection(TmBoardView *self);
void tm_board_view_update_hover(TmBoardView *self);
void tm_board_view_emit_clicked(TmBoardView *self, TmPoint point, guint button);
gboolean tm_board_view_emit_grabbed(TmBoardView *self, TmPoint point, guint button);
/* `point` may be NULL. */
void tm_board_view_emit_dropped(TmBoardView *self, const TmPoint *point, guint button);

/* board-travel.c: moving the camera, and playing motions. */
void tm_board_view_follow_scene(TmBoardView *self, TmBoardChange change);
void tm_board_view_update_viewport(TmBoardView *self);
void tm_board_view_zoom_about(TmBoardView *self, double tile_size, TmPoint about, gboolean glide);
void tm_board_view_glide_by(TmBoardView *self, TmPoint by);
void tm_board_view_keep_ticking(TmBoardView *self);
gboolean tm_board_view_is_zooming(TmBoardView *self);

/* board-input.c */
void tm_board_view_class_add_keys(GtkWidgetClass *widget_class);
void tm_board_view_add_controllers(TmBoardView *self);

/* board-speech.c */
void tm_board_view_queue_speech(TmBoardView *self);
void tm_board_view_clear_speech(TmBoardView *self);

/* board-snapshot.c */
void tm_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
