/* What the parts of the move picker share. */
#pragma once

#include "app/stage/move-picker.h"
#include "scenario/aim.h"

struct _TmMovePicker {
    AdwBin parent_instance;

    GtkImage *decider;
    GtkLabel *prompt;
    GtkLabel *detail;
    GtkBox *extras;
    GtkBox *buttons;
    GtkWidget *rotate_button;
    GtkImage *hand;
    GtkWidget *cancel_button;
    GtkMenuButton *tile_button;
    GtkFlowBox *tiles;
    GtkMenuButton *aside_button;
    GtkBox *asides;

    TmBoardView *board;
    TmGame *game; /* NULL at rest */
    TmCast cast;
    GPtrArray *choices;
    gboolean asking;
    gboolean pile_only; /* No tile may be chosen by hand */
    TmAim aim;
    const TmDecisionChoice *pointed; /* The one whose button is under the pointer */
    gboolean by_key;                 /* Whether the keyboard set the aim, */
    TmCell cursor;                   /* and the cell that it has come to */

    TmGame *trial;     /* Where the last action was tried, */
    TmVerdict verdict; /* and, while that is shown, what it broke */
    TmFigure refused_place;
    gboolean marks_refusal; /* It has the board to itself until the aim leaves that place */
    gboolean carrying;      /* The source is being dragged */
    char *interlude;
};

/* move-picker.c */
void tm_move_picker_choose(TmMovePicker *self, const TmDecisionChoice *choice);
void tm_move_picker_try(TmMovePicker *self, TmAction action, TmPlayer player);
void tm_move_picker_dismiss_refusal(TmMovePicker *self);
/* Returns whether there was an interlude to end. */
gboolean tm_move_picker_interrupt(TmMovePicker *self);
/* Picks the place in sight. */
void tm_move_picker_confirm(TmMovePicker *self);
/* Takes back a refusal, a source or a question. Returns FALSE if there is none. */
gboolean tm_move_picker_cancel(TmMovePicker *self);
/* Who would make the choice. */
TmPlayer tm_move_picker_get_mover(TmMovePicker *self, const TmDecisionChoice *choice);

/* picker-buttons.c */
void tm_move_picker_build_buttons(TmMovePicker *self);
void tm_move_picker_show_mode(TmMovePicker *self);
void tm_move_picker_fill_tiles(GtkMenuButton *button, gpointer picker);
/* The button in the bar at this index, from 0, or the one that Enter presses. May be NULL. */
const TmDecisionChoice *tm_move_picker_nth_choice(TmMovePicker *self, guint index);
const TmDecisionChoice *tm_move_picker_usual_choice(TmMovePicker *self);

/* picker-marks.c: the overlay, the prompt and the line beneath it. */
void tm_move_picker_show(TmMovePicker *self);

/* picker-input.c */
void tm_move_picker_add_keys(TmMovePicker *self);
void tm_move_picker_turn(TmMovePicker *self, gboolean freely);
