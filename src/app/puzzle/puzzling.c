#include "app/puzzle/puzzling.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/puzzle/find-dialog.h"
#include "app/puzzle/mark-dialog.h"
#include "app/puzzle/odds-panel.h"
#include "app/puzzle/solver-panel.h"
#include "app/puzzle/solving-page.h"

struct TmPuzzling {
    TmView *view;
    TmWorkspace *workspace;
    TmStage *stage;
    GtkStack *pages, *tabs;
    AdwFlap *study;
    GtkWidget *solving_page; /* These two are NULL until they are needed */
    TmFindDialog *finder;
    gboolean solving;
};

GtkWidget *tm_puzzling_get_page(TmPuzzling *puzzling)
{
    return puzzling->solving ? puzzling->solving_page : GTK_WIDGET(puzzling->study);
}

GtkStack *tm_puzzling_get_tabs(TmPuzzling *puzzling)
{
    return puzzling->tabs;
}

static gboolean is_playable(TmPuzzling *self)
{
    return tm_workspace_get_timeline(self->workspace) &&
           tm_timeline_is_playable(tm_workspace_get_timeline(self->workspace));
}

/* The timeline may be that of an earlier text. */
static gboolean has_puzzle(TmPuzzling *self)
{
    if (!is_playable(self) || !tm_timeline_scenario(tm_workspace_get_timeline(self->workspace))->puzzle.given)
        return FALSE;
    g_autoptr(TmScenarioEdit) edit = tm_scenario_model_new_edit(tm_workspace_get_scenario(self->workspace));
    return edit != NULL;
}

static void set_solving(TmPuzzling *self, gboolean solving)
{
    gboolean shown = gtk_stack_get_visible_child(self->pages) == tm_puzzling_get_page(self);
    if (solving && !self->solving_page) {
        self->solving_page = tm_solving_page_new();
        gtk_stack_add_child(self->pages, self->solving_page);
    }
    self->solving = solving;
    if (shown)
        gtk_stack_set_visible_child(self->pages, tm_puzzling_get_page(self));
    if (self->solving_page)
        tm_solving_page_set_puzzle(TM_SOLVING_PAGE(self->solving_page),
                                   solving ? tm_workspace_get_scenario(self->workspace) : NULL);
}

/* A puzzle that is opened is there to be solved; a new one, or a copy, is there to be worked on. */
static void on_loaded(TmPuzzling *self, gboolean same_document)
{
    TmDocument *document = tm_scenario_model_get_document(tm_workspace_get_scenario(self->workspace));
    gboolean published = tm_document_is_read_only(document) || tm_document_get_path(document);
    gboolean puzzle = has_puzzle(self);
    tm_action_set_enabled(tm_view_get_actions(self->view), "mark-puzzle", is_playable(self));
    tm_action_set_enabled(tm_view_get_actions(self->view), "solver", is_playable(self));
    tm_action_set_enabled(tm_view_get_actions(self->view), "try-puzzle", puzzle);
    set_solving(self, puzzle && (same_document ? self->solving : published));
}

/* Actions */

static void show_solver(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TmPuzzling *self = data;
    if (self->solving)
        tm_board_view_take_camera(tm_stage_get_board(self->stage),
                                  tm_solving_page_get_board(TM_SOLVING_PAGE(self->solving_page)));
    set_solving(self, FALSE);
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->study));
    gtk_stack_set_visible_child_name(self->tabs, "solver");
    adw_flap_set_reveal_flap(self->study, TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

static void try_puzzle(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    set_solving(self, TRUE);
}

static void mark_puzzle(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const TmPuzzling *self = data;
    tm_mark_dialog_present(tm_view_get_window(self->view), self->workspace);
}

static void find_puzzles(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TmPuzzling *self = data;
    TmTimeline *timeline = tm_workspace_get_timeline(self->workspace);
    if (!self->finder)
        g_set_weak_pointer(&self->finder, tm_find_dialog_new(self->view));
    tm_find_dialog_present(self->finder, timeline ? tm_timeline_scenario(timeline) : NULL);
}

static void add_actions(TmPuzzling *self)
{
    static const GActionEntry entries[] = {
        {.name = "solver", .activate = show_solver},
        {.name = "try-puzzle", .activate = try_puzzle},
        {.name = "mark-puzzle", .activate = mark_puzzle},
        {.name = "find-puzzles", .activate = find_puzzles},
    };
    GActionMap *actions = tm_view_get_actions(self->view);
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    tm_action_set_enabled(actions, "solver", FALSE);
    tm_action_set_enabled(actions, "try-puzzle", FALSE);
    tm_action_set_enabled(actions, "mark-puzzle", FALSE);
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append(menu, _("_Solver"), "lab.solver");
    g_menu_append(menu, _("_Mark as Puzzle…"), "lab.mark-puzzle");
    g_menu_append(menu, _("_Find Puzzles…"), "lab.find-puzzles");
    g_menu_append_submenu(tm_view_get_menu(self->view), _("Pu_zzles"), G_MENU_MODEL(menu));
}

static void add_tabs(TmPuzzling *self)
{
    g_autoptr(GtkWidget) steps = g_object_ref(adw_flap_get_flap(self->study));
    GtkWidget *sidebar = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE,
                                      "css-classes", (const char *[]){"background", NULL}, NULL);
    adw_flap_set_flap(self->study, sidebar);
    self->tabs = g_object_ref_sink(g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, NULL));
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_vexpand(steps, TRUE);
    gtk_box_append(GTK_BOX(page), steps);
    gtk_stack_add_titled(self->tabs, page, "steps", _("Steps"));
    gtk_stack_add_titled(self->tabs, tm_solver_panel_new(self->workspace, self->stage), "solver",
                         _("Solver"));
    gtk_stack_add_titled(self->tabs,
                         tm_odds_panel_new(tm_workspace_get_scenario(self->workspace), self->stage), "odds",
                         _("Odds"));
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->tabs, "name", "tabs", NULL);
    gtk_widget_add_css_class(switcher, "puzzle-tabs");
    /* At the top, where the step's card cannot move it as that grows and shrinks. */
    gtk_box_append(GTK_BOX(sidebar), switcher);
    gtk_box_append(GTK_BOX(sidebar), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(sidebar), GTK_WIDGET(self->tabs));
}

TmPuzzling *tm_puzzling_new(TmView *view, TmStage *stage, GtkStack *pages, AdwFlap *study)
{
    TmPuzzling *self = g_new(TmPuzzling, 1);
    TmWorkspace *workspace = tm_view_get_workspace(view);
    *self = (TmPuzzling){view, workspace, stage, pages, .study = study};
    add_actions(self);
    add_tabs(self);
    g_signal_connect_swapped(tm_workspace_get_scenario(workspace), "loaded", G_CALLBACK(on_loaded), self);
    return self;
}

void tm_puzzling_free(TmPuzzling *puzzling)
{
    g_signal_handlers_disconnect_by_data(tm_workspace_get_scenario(puzzling->workspace), puzzling);
    g_clear_weak_pointer(&puzzling->finder);
    gtk_stack_remove(puzzling->tabs, gtk_stack_get_child_by_name(puzzling->tabs, "solver"));
    gtk_stack_remove(puzzling->tabs, gtk_stack_get_child_by_name(puzzling->tabs, "odds"));
    g_object_unref(puzzling->tabs);
    g_free(puzzling);
}
