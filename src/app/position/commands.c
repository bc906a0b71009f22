#include "app/position/commands.h"
#include "formats/scenario/line.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/position/hand.h"
#include "app/position/selection.h"
#include "app/widgets/keys.h"

static void turn(TmWorkbench *bench, TmRotation by)
{
    (tm_hand_is_full(bench) ? tm_hand_turn : tm_selection_turn)(bench, by);
}

static void rotate(TmWorkbench *bench)
{
    turn(bench, 1);
}

static void rotate_back(TmWorkbench *bench)
{
    turn(bench, 3);
}

static GdkClipboard *clipboard(void)
{
    return gdk_display_get_clipboard(gdk_display_get_default());
}

static void copy(TmWorkbench *bench)
{
    g_autofree char *text = tm_selection_to_text(bench);
    gdk_clipboard_set_text(clipboard(), text);
}

static void cut(TmWorkbench *bench)
{
    copy(bench);
    tm_selection_delete(bench);
}

static void on_clipboard_read(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(TmWorkbench) bench = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(source), result, NULL);
    if (bench->game && !(text && (tm_text_opens_as_scenario(text) || tm_hand_take_text(bench, text))))
        tm_workbench_refuse(bench, _("There are no tiles to paste. Select some and copy them first."));
}

static void paste(TmWorkbench *bench)
{
    gdk_clipboard_read_text_async(clipboard(), NULL, on_clipboard_read, g_object_ref(bench));
}

static void cancel(TmWorkbench *bench)
{
    (tm_hand_is_full(bench) ? tm_hand_empty : tm_select_none)(bench);
}

static gboolean always(TmWorkbench *bench)
{
    return TRUE;
}

static gboolean is_free(TmWorkbench *bench)
{
    return !tm_hand_is_full(bench);
}

static gboolean has_tiles(TmWorkbench *bench)
{
    return is_free(bench) && tm_selection_has_tiles(bench);
}

static gboolean has_anything(TmWorkbench *bench)
{
    return has_tiles(bench) || (is_free(bench) && bench->piece.kind != TM_ITEM_NONE);
}

static gboolean can_turn(TmWorkbench *bench)
{
    return tm_hand_is_full(bench) || has_tiles(bench);
}

static const struct {
    const char *name;
    void (*run)(TmWorkbench *bench);
    gboolean (*applies)(TmWorkbench *bench);
} commands[] = {
    {"rotate", rotate, can_turn},
    {"rotate-back", rotate_back, can_turn},
    {"delete", tm_selection_delete, has_anything},
    {"copy", copy, has_tiles},
    {"cut", cut, has_tiles},
    {"paste", paste, always},
    {"select-all", tm_select_all, is_free},
    {"next-piece", tm_select_next_piece, is_free},
    {"cancel", cancel, always},
};

static void update_enabled(GActionMap *actions, TmWorkbench *bench)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        tm_action_set_enabled(actions, commands[i].name, bench->game && commands[i].applies(bench));
}

static void move_cursor(TmWorkbench *bench, TmSide side, gboolean extends)
{
    TmCell cell = tm_cell_neighbor(bench->hand.aiming ? bench->hand.aim.cell : bench->cursor, side);
    if (ABS(cell.x) > TM_MAX_COORDINATE || ABS(cell.y) > TM_MAX_COORDINATE)
        return;
    if (tm_hand_is_full(bench))
        tm_hand_aim_at_cell(bench, cell);
    else
        (extends ? tm_select_to : tm_select_cell)(bench, cell);
}

static void confirm(TmWorkbench *bench, GtkWidget *board, gboolean keep)
{
    if (bench->hand.aiming)
        tm_hand_put(bench, keep);
    else if (tm_hand_is_full(bench))
        tm_hand_aim_at_cell(bench, bench->cursor);
    else if (has_anything(bench))
        tm_hand_pick_up(bench);
    else if (tm_selection_is_empty_cell(bench))
        gtk_widget_activate_action(board, "position.find", NULL);
    else
        tm_select_cell(bench, bench->cursor);
}

static gboolean on_key(TmWorkbench *bench, guint key, guint code, GdkModifierType held,
                       GtkEventController *keys)
{
    static const guint arrows[TM_N_SIDES] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
    GtkWidget *board = gtk_event_controller_get_widget(keys);
    if (!bench->game || held & (TM_PRIMARY_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        if (key == arrows[side]) {
            move_cursor(bench, side, (held & GDK_SHIFT_MASK) != 0);
            gtk_widget_activate_action(board, "stage.reveal", NULL);
            return GDK_EVENT_STOP;
        }
    }
    if (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_space)
        return GDK_EVENT_PROPAGATE;
    confirm(bench, board, (held & GDK_SHIFT_MASK) != 0);
    return GDK_EVENT_STOP;
}

static void activate(GAction *action, GVariant *parameter, TmWorkbench *bench)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, g_action_get_name(action)))
            commands[i].run(bench);
}

void tm_position_commands_install(GActionMap *actions, GtkWidget *board, TmWorkbench *bench)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(commands[i].name, NULL);
        g_signal_connect_object(action, "activate", G_CALLBACK(activate), bench, 0);
        g_action_map_add_action(actions, G_ACTION(action));
    }
    tm_keys_install(board, TM_KEYS_POSITION_BOARD, NULL);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), bench);
    gtk_widget_add_controller(board, keys);

    g_signal_connect_object(bench, "touched", G_CALLBACK(update_enabled), actions, G_CONNECT_SWAPPED);
    update_enabled(actions, bench);
}
