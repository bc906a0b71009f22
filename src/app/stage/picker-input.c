/* The move picker's pointer and keys. */
#include "app/stage/move-picker-private.h"
#include "app/widgets/keys.h"

static void on_hovered(TmMovePicker *self)
{
    const TmBoardHit *hit = tm_board_view_get_hover(self->board);
    if (!self->aim.choice || (self->by_key && !hit))
        return;
    TmAim before = self->aim;
    tm_aim_point_at(&self->aim, hit);
    if (tm_figure_equal(before.place, self->aim.place) && before.token == self->aim.token && !self->by_key)
        return;
    self->by_key = FALSE;
    tm_move_picker_show(self);
}

void tm_move_picker_turn(TmMovePicker *self, gboolean freely)
{
    if (!self->aim.choice)
        return;
    tm_aim_turn(&self->aim, freely);
    if (!self->by_key)
        tm_aim_point_at(&self->aim, tm_board_view_get_hover(self->board));
    tm_move_picker_show(self);
}

static void on_clicked(TmMovePicker *self, const TmBoardHit *hit, guint button)
{
    if (tm_move_picker_interrupt(self) || !self->aim.choice)
        return;
    self->by_key = FALSE;
    tm_aim_point_at(&self->aim, hit);
    if (button == GDK_BUTTON_PRIMARY)
        tm_move_picker_confirm(self);
    else if (button == GDK_BUTTON_SECONDARY)
        tm_move_picker_turn(self, FALSE);
}

/* Taking hold of a piece also chooses the kind of move that it can make. */
static gboolean on_grabbed(TmMovePicker *self, const TmBoardHit *hit, guint button)
{
    if (!self->game || button != GDK_BUTTON_PRIMARY)
        return FALSE;
    self->carrying = self->aim.choice && tm_aim_grab(&self->aim, hit);
    for (guint i = 0; i < self->choices->len && !self->carrying; i++) {
        TmAim aim = tm_aim_start(self->game, self->choices->pdata[i]);
        self->carrying = !aim.choice->aside && tm_aim_grab(&aim, hit);
        self->aim = self->carrying ? aim : self->aim;
    }
    if (!self->carrying)
        return FALSE;
    if (self->asking) {
        self->by_key = FALSE;
        self->aim.place = self->aim.source;
        self->aim.token = self->aim.source_token;
        self->aim.source = tm_figure_at(TM_NOWHERE);
        tm_move_picker_confirm(self);
    }
    tm_move_picker_interrupt(self);
    tm_move_picker_dismiss_refusal(self);
    self->by_key = FALSE;
    tm_move_picker_show_mode(self);
    tm_move_picker_show(self);
    return TRUE;
}

static void on_dropped(TmMovePicker *self, const TmBoardHit *hit, guint button)
{
    gboolean carried = self->carrying && self->aim.choice;
    self->carrying = FALSE;
    if (!carried)
        return;
    tm_aim_point_at(&self->aim, hit);
    if (tm_aim_has_place(&self->aim) && !tm_spot_equal(self->aim.place.spot, self->aim.source.spot))
        tm_move_picker_confirm(self);
    else
        tm_move_picker_cancel(self);
}

void tm_move_picker_set_board(TmMovePicker *self, TmBoardView *board)
{
    self->board = g_object_ref(board);
    g_signal_connect_object(board, "hovered", G_CALLBACK(on_hovered), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "grabbed", G_CALLBACK(on_grabbed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "dropped", G_CALLBACK(on_dropped), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "clicked", G_CALLBACK(on_clicked), self, G_CONNECT_SWAPPED);
}

/* Keys. Each handler returns whether it used the key. */

static gboolean show_cursor(TmMovePicker *self)
{
    tm_move_picker_interrupt(self);
    self->by_key = TRUE;
    self->pointed = NULL;
    tm_board_view_rest_pointer(self->board);
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
    tm_board_view_reveal_cell(self->board, self->cursor);
    tm_move_picker_show(self);
    return TRUE;
}

static gboolean cycle(TmMovePicker *self, int backward)
{
    int direction = backward ? -1 : 1;
    if (!self->aim.choice)
        return FALSE;
    if (!self->by_key)
        self->aim.place = tm_figure_at(TM_NOWHERE);
    tm_aim_cycle(&self->aim, direction);
    if (tm_aim_has_place(&self->aim))
        self->cursor = self->aim.place.spot.cell;
    return show_cursor(self);
}

/* The first press only shows where the cursor is: on the tile just placed, or where it last was. */
static gboolean move_cursor(TmMovePicker *self, int side)
{
    if (!self->aim.choice)
        return TRUE;
    if (self->by_key)
        self->cursor = tm_cell_neighbor(self->cursor, (TmSide)side);
    else if (tm_game_placed_tile(self->game).tile)
        self->cursor = tm_game_placed_tile(self->game).cell;
    tm_aim_move_to_cell(&self->aim, self->cursor);
    return show_cursor(self);
}

static gboolean turn(TmMovePicker *self, int freely)
{
    tm_move_picker_turn(self, freely);
    return TRUE;
}

static gboolean press_button(TmMovePicker *self, int index)
{
    const TmDecisionChoice *choice =
        index < 0 ? tm_move_picker_usual_choice(self) : tm_move_picker_nth_choice(self, (guint)index);
    if (choice)
        tm_move_picker_choose(self, choice);
    return choice != NULL;
}

static gboolean enter(TmMovePicker *self, int unused)
{
    if (GTK_IS_BUTTON(gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)))))
        return FALSE;
    if (!self->by_key || !tm_aim_has_place(&self->aim)) {
        if (press_button(self, -1))
            return TRUE;
        g_autoptr(GArray) places = self->aim.choice ? tm_aim_legal_places(&self->aim) : NULL;
        if (!places || places->len != 1)
            return FALSE;
        self->aim.place = g_array_index(places, TmFigure, 0);
    }
    tm_move_picker_confirm(self);
    return TRUE;
}

static gboolean escape(TmMovePicker *self, int unused)
{
    return tm_move_picker_cancel(self);
}

static gboolean open_tiles(TmMovePicker *self, int unused)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->tile_button)))
        gtk_menu_button_popup(self->tile_button);
    return TRUE;
}

static gboolean on_key(GtkWidget *widget, const char *action, int index)
{
    static const struct {
        const char *action;
        gboolean (*handle)(TmMovePicker *self, int argument);
        int first; /* The argument for the first key of its row */
    } handlers[] = {
        {"cycle", cycle, FALSE},     {"move-cursor", move_cursor, TM_SIDE_N}, {"turn", turn, FALSE},
        {"turn-freely", turn, TRUE}, {"open-tiles", open_tiles, 0},           {"enter", enter, 0},
        {"escape", escape, 0},       {"press-button", press_button, 0},
    };
    TmMovePicker *self = TM_MOVE_PICKER(widget);
    for (gsize i = 0; self->game && i < G_N_ELEMENTS(handlers); i++)
        if (g_str_equal(action, handlers[i].action))
            return handlers[i].handle(self, handlers[i].first + index);
    return GDK_EVENT_PROPAGATE;
}

void tm_move_picker_add_keys(TmMovePicker *self)
{
    tm_keys_install(self, TM_KEYS_PICKER, on_key);
}
