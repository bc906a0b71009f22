/* "Score Now": the final scoring at this step, feature by feature. */
#include "app/play/playing-private.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "words/preview.h"

#define ICON_SIZE 26
#define LIST_WIDTH 290
#define MAX_LIST_HEIGHT 260

static GtkWidget *total_new(const TmTally *tally, const TmCast *cast, TmPlayer player)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkImage *figure = tm_image_new(ICON_SIZE);
    tm_image_set_figure(figure, "follower", cast->colors[player], TM_FIGURE_SOLID);
    int gain = tally->final[player] - tally->now[player];
    g_autofree char *sum = g_strdup_printf("%d %s %d = %d", tally->now[player], gain < 0 ? "−" : "+",
                                           ABS(gain), tally->final[player]);
    gtk_box_append(row, GTK_WIDGET(figure));
    gtk_box_append(row, g_object_new(GTK_TYPE_LABEL, "label", tm_cast_name(cast, player), "xalign", 0.0F,
                                     "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1,
                                     NULL));
    GtkWidget *total = gtk_label_new(sum);
    gtk_widget_add_css_class(total, "heading");
    gtk_box_append(row, total);
    return GTK_WIDGET(row);
}

/* The marks are lent to the board, which frees only the scene round them. */
static void show_row(TmBoardView *board, gpointer row)
{
    const TmScene *marks = g_object_get_data(row, "overlay");
    TmScene *overlay = tm_scene_new();
    g_array_unref(overlay->marks);
    overlay->marks = g_array_ref(marks->marks);
    tm_board_view_set_quiet(board, TRUE);
    tm_board_view_set_overlay(board, overlay);
}

static void on_row_entered(GtkEventController *controller, GParamSpec *property, TmBoardView *board)
{
    gboolean inside = FALSE;
    g_object_get(controller, property->name, &inside, NULL);
    if (inside)
        show_row(board, gtk_event_controller_get_widget(controller));
}

static void watch_row(GtkWidget *row, GtkEventController *controller, const char *signal, TmBoardView *board)
{
    g_signal_connect_object(controller, signal, G_CALLBACK(on_row_entered), board, 0);
    gtk_widget_add_controller(row, controller);
}

static GtkWidget *row_new(TmTallyRow *scoring, TmBoardView *board)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 1));
    const GArray *shares = scoring->explanation->shares;
    gtk_box_append(box, tm_label_new(scoring->explanation->line, NULL));
    for (guint i = 0; i < shares->len; i++) {
        const char *sum = g_array_index(shares, TmShare, i).sum;
        if (sum && (i == 0 || g_strcmp0(sum, g_array_index(shares, TmShare, i - 1).sum) != 0))
            gtk_box_append(box, tm_label_new(sum, "dim-label"));
    }
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_object_set_data_full(G_OBJECT(row), "overlay", g_steal_pointer(&scoring->overlay),
                           (GDestroyNotify)tm_scene_free);
    watch_row(row, gtk_event_controller_motion_new(), "notify::contains-pointer", board);
    watch_row(row, gtk_event_controller_focus_new(), "notify::contains-focus", board);
    return row;
}

static GtkWidget *list_new(TmTally *tally, TmBoardView *board)
{
    if (tally->rows->len == 0)
        return tm_label_new(_("Nothing is left to score."), "dim-label");
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Features that would score"), -1);
    for (guint i = 0; i < tally->rows->len; i++)
        gtk_list_box_append(list, row_new(&g_array_index(tally->rows, TmTallyRow, i), board));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "propagate-natural-height", TRUE, "max-content-height", MAX_LIST_HEIGHT, NULL);
}

static void fill(GtkPopover *popover, TmPlaying *self)
{
    TmCast cast = tm_scenario_model_get_cast(self->model);
    g_autoptr(TmTally) tally = NULL;
    if (tm_timeline_is_playable(tm_workspace_get_timeline(self->workspace))) {
        g_autoptr(TmGame) game = tm_timeline_resume(tm_workspace_get_timeline(self->workspace),
                                                    tm_workspace_get_point(self->workspace));
        tally = tm_tally_new(game, &cast);
    }
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "width-request", LIST_WIDTH, NULL);
    gtk_box_append(box, tm_label_new(tally ? _("If the game ended now") : _("The position cannot be played"),
                                     "heading"));
    for (TmPlayer player = 0;
         tally &&
         player < tm_ruleset_n_players(tm_timeline_rules(tm_workspace_get_timeline(self->workspace)));
         player++)
        gtk_box_append(box, total_new(tally, &cast, player));
    gtk_box_append(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    if (tally)
        gtk_box_append(box, list_new(tally, tm_stage_get_board(self->stage)));
    gtk_popover_set_child(popover, GTK_WIDGET(box));
}

static void on_closed(TmPlaying *self)
{
    tm_stage_restore_overlay(self->stage);
}

static void prepare(GtkMenuButton *button, gpointer data)
{
    TmPlaying *self = data;
    /* GTK 4.8 cannot open a popover that takes no focus while the window has none. */
    if (!gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(button))))
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
    fill(gtk_menu_button_get_popover(button), self);
}

void tm_playing_add_tally(TmPlaying *self, GtkMenuButton *button)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new("score-now", NULL);
    g_signal_connect_object(action, "activate", G_CALLBACK(gtk_menu_button_popup), button, G_CONNECT_SWAPPED);
    g_object_bind_property(action, "enabled", button, "sensitive", G_BINDING_DEFAULT);
    g_action_map_add_action(self->actions, G_ACTION(action));
    gtk_menu_button_set_create_popup_func(button, prepare, self, NULL);
    g_signal_connect_swapped(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(on_closed), self);
}
