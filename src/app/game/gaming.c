#include "app/game/gaming.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/game/advice-panel.h"
#include "app/game/new-game-dialog.h"
#include "app/game/opponent-bar.h"
#include "app/game/review-panel.h"
#include "app/widgets/keys.h"

struct TmGaming {
    TmView *view;
    TmWorkspace *workspace;
    AdwFlap *study;
    GtkStack *tabs;
    TmOpponentBar *opponent;
    TmAdvicePanel *advice;
    TmReviewPanel *review;
};

static void show_tab(TmGaming *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->tabs, name);
    adw_flap_set_reveal_flap(self->study, TRUE);
}

static void new_game(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const TmGaming *self = data;
    tm_new_game_dialog_present(tm_view_get_window(self->view), self->workspace,
                               g_str_equal(g_action_get_name(G_ACTION(action)), "try-set"));
}

static void set_analysis(GSimpleAction *action, GVariant *state, gpointer data)
{
    TmGaming *self = data;
    g_simple_action_set_state(action, state);
    if (g_variant_get_boolean(state))
        show_tab(self, "steps");
    tm_advice_panel_set_active(self->advice, g_variant_get_boolean(state));
}

static void hint(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_tab(self, "steps");
    tm_advice_panel_hint(((TmGaming *)self)->advice);
}

static void take_back(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_opponent_bar_take_back(((TmGaming *)self)->opponent);
}

static void review(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_tab(self, "review");
    tm_review_panel_start(((TmGaming *)self)->review);
}

/* Another document starts on its steps, where a game has its buttons, and without analysis, which would give
 * a lesson's answers away. */
static void on_loaded(TmGaming *self, gboolean same_document)
{
    static const char *const names[] = {"analysis", "hint", "take-back", "review"};
    GActionMap *actions = tm_view_get_actions(self->view);
    if (!same_document) {
        g_action_change_state(g_action_map_lookup_action(actions, "analysis"), g_variant_new_boolean(FALSE));
        gtk_stack_set_visible_child_name(self->tabs, "steps");
    }
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        tm_action_set_enabled(actions, names[i],
                              tm_scenario_model_is_playable(tm_workspace_get_scenario(self->workspace)));
}

static void add_actions(TmGaming *self)
{
    static const GActionEntry entries[] = {
        {.name = "new-game", .activate = new_game},
        {.name = "try-set", .activate = new_game},
        {.name = "analysis", .state = "false", .change_state = set_analysis},
        {.name = "hint", .activate = hint},
        {.name = "take-back", .activate = take_back},
        {.name = "review", .activate = review},
    };
    g_action_map_add_action_entries(tm_view_get_actions(self->view), entries, G_N_ELEMENTS(entries), self);
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("_New Game…"), "lab.new-game");
    tm_keys_append_to_menu(menu, _("_Hint"), "lab.hint");
    tm_keys_append_to_menu(menu, _("_Take Back"), "lab.take-back");
    tm_keys_append_to_menu(menu, _("_Analysis"), "lab.analysis");
    g_menu_append(menu, _("_Review the Game"), "lab.review");
    g_menu_append_submenu(tm_view_get_menu(self->view), _("_Game"), G_MENU_MODEL(menu));
}

TmGaming *tm_gaming_new(TmView *view, TmStage *stage, AdwFlap *study, GtkStack *tabs)
{
    TmGaming *self = g_new(TmGaming, 1);
    TmWorkspace *workspace = tm_view_get_workspace(view);
    *self = (TmGaming){view,
                       workspace,
                       study,
                       g_object_ref(tabs),
                       tm_opponent_bar_new(workspace, stage),
                       tm_advice_panel_new(workspace, stage),
                       tm_review_panel_new(workspace)};
    GtkBox *steps = GTK_BOX(gtk_stack_get_child_by_name(tabs, "steps"));
    gtk_box_append(steps, GTK_WIDGET(self->opponent));
    gtk_box_append(steps, GTK_WIDGET(self->advice));
    gtk_stack_add_titled(tabs, GTK_WIDGET(self->review), "review", C_("tab", "Review"));
    add_actions(self);
    on_loaded(self, TRUE);
    g_signal_connect_swapped(tm_workspace_get_scenario(workspace), "loaded", G_CALLBACK(on_loaded), self);
    return self;
}

void tm_gaming_free(TmGaming *gaming)
{
    GtkBox *steps = GTK_BOX(gtk_stack_get_child_by_name(gaming->tabs, "steps"));
    g_signal_handlers_disconnect_by_data(tm_workspace_get_scenario(gaming->workspace), gaming);
    gtk_box_remove(steps, GTK_WIDGET(gaming->opponent));
    gtk_box_remove(steps, GTK_WIDGET(gaming->advice));
    gtk_stack_remove(gaming->tabs, GTK_WIDGET(gaming->review));
    g_object_unref(gaming->tabs);
    g_free(gaming);
}
