#include "app/lab/lab-view.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/class.h"
#include "app/document/document-bar.h"
#include "app/document/problem-list.h"
#include "app/export/handouts.h"
#include "app/game/gaming.h"
#include "app/lab/gallery.h"
#include "app/lab/step-panel.h"
#include "app/play/playing.h"
#include "app/puzzle/puzzling.h"
#include "app/puzzle/watch.h"
#include "app/stage/stage.h"
#include "app/stage/stepping.h"
#include "app/stage/table-panel.h"
#include "app/teach/teaching.h"
#include "app/widgets/keys.h"
#include "app/workspace/builtin.h"

struct _TmLabView {
    TmView parent_instance;

    TmDocumentBar *document_bar;
    GtkStack *pages;
    TmGallery *gallery;
    GtkWidget *unreadable;
    AdwFlap *steps_flap;
    AdwFlap *players_flap;
    TmTablePanel *table_panel;
    TmStage *stage;
    TmStepPanel *step_panel;
    TmProblemList *problems;

    GtkStack *side; /* In the steps' flap: "browse", or something that is being written */
    AdwBin *card_slot;

    TmScenarioModel *model;
    TmStepping *stepping;
    TmPuzzling *puzzling;
    TmPuzzleWatch *watch;
    TmGaming *gaming;
    TmPlaying *playing;
    TmTeaching *teaching;
};

G_DEFINE_FINAL_TYPE(TmLabView, tm_lab_view, TM_TYPE_VIEW)

/* Pages */

static const char *scenario_title(TmLabView *self)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    const char *title = timeline ? tm_timeline_scenario(timeline)->title : NULL;
    return title && *title ? title : tm_document_get_name(tm_scenario_model_get_document(self->model));
}

static void show_gallery(TmLabView *self)
{
    if (tm_scenario_model_get_document(self->model))
        tm_gallery_offer_return(self->gallery, scenario_title(self));
    gtk_stack_set_visible_child(self->pages, GTK_WIDGET(self->gallery));
    gtk_widget_set_visible(GTK_WIDGET(self->problems), FALSE);
    tm_view_set_titles(TM_VIEW(self), NULL, NULL);
}

static void show_problems(gpointer data)
{
    TmLabView *self = data;
    const TmProblems *lists[] = {tm_scenario_model_get_problems(self->model),
                                 tm_puzzle_watch_get_problems(self->watch)};
    guint count = tm_problem_list_set_all(self->problems, tm_scenario_model_get_document(self->model), lists,
                                          G_N_ELEMENTS(lists));
    gtk_widget_set_visible(GTK_WIDGET(self->problems),
                           count > 0 &&
                               gtk_stack_get_visible_child(self->pages) != GTK_WIDGET(self->gallery));
}

static void show_document(TmLabView *self)
{
    const char *name = tm_document_get_name(tm_scenario_model_get_document(self->model));
    const char *title = scenario_title(self);
    gboolean readable = tm_scenario_model_get_timeline(self->model) != NULL;
    tm_view_set_titles(TM_VIEW(self), title, title == name ? NULL : name);
    gtk_stack_set_visible_child(self->pages,
                                readable ? tm_puzzling_get_page(self->puzzling) : self->unreadable);
    show_problems(self);
}

static void focus_board(TmLabView *self)
{
    GtkWidget *board = GTK_WIDGET(tm_stage_get_board(self->stage));
    if (gtk_widget_get_mapped(board))
        gtk_widget_grab_focus(board);
}

static void on_stepped(TmLabView *self)
{
    tm_table_panel_show(self->table_panel, self->model);
}

static void on_loaded(TmLabView *self, gboolean same_document)
{
    TmDocument *document = tm_scenario_model_get_document(self->model);
    if (document != tm_view_get_document(TM_VIEW(self))) {
        tm_action_set_enabled(tm_view_get_actions(TM_VIEW(self)), "return", TRUE);
        tm_view_set_document(TM_VIEW(self), document);
        tm_document_bar_set_document(self->document_bar,
                                     tm_document_is_read_only(document) ? NULL : document);
    }
    if (tm_scenario_model_get_step(self->model))
        on_stepped(self);
    GtkWidget *page = gtk_stack_get_visible_child(self->pages);
    if (!same_document || page == tm_puzzling_get_page(self->puzzling) || page == self->unreadable)
        show_document(self);
    else
        show_problems(self);
}

static void tm_lab_view_open(TmView *view, TmDocument *document)
{
    TmLabView *self = TM_LAB_VIEW(view);
    if (tm_teaching_open_course(self->teaching, document))
        return;
    tm_scenario_model_set_document(self->model, document);
    focus_board(self);
}

static void on_problem_activated(TmLabView *self, const TmProblem *problem)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    for (guint i = 0; timeline && i < tm_timeline_n_findings(timeline); i++) {
        const TmFinding *finding = tm_timeline_finding(timeline, i);
        if (finding->line == problem->line) {
            tm_scenario_model_go_to(self->model, finding->step);
            return;
        }
    }
}

static void on_flap_moved(TmLabView *self)
{
    if (!self->model)
        return;
    gboolean revealed = adw_flap_get_reveal_flap(self->steps_flap);
    tm_stage_set_hidden_sidebars(self->stage, !adw_flap_get_reveal_flap(self->players_flap), !revealed);
    tm_stage_set_card_slot(self->stage,
                           revealed && !adw_flap_get_folded(self->steps_flap) ? self->card_slot : NULL);
}

static void on_side_changed(TmLabView *self)
{
    if (g_strcmp0(gtk_stack_get_visible_child_name(self->side), "browse") != 0)
        adw_flap_set_reveal_flap(self->steps_flap, TRUE);
    else
        focus_board(self);
}

static void build_side(TmLabView *self)
{
    g_autoptr(GtkWidget) tabs = g_object_ref(adw_flap_get_flap(self->steps_flap));
    GtkWidget *browse = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->card_slot = ADW_BIN(adw_bin_new());
    adw_flap_set_flap(self->steps_flap, GTK_WIDGET(self->side));
    gtk_widget_add_css_class(GTK_WIDGET(self->side), "lab-sidebar");
    gtk_box_append(GTK_BOX(browse), tabs);
    gtk_box_append(GTK_BOX(browse), GTK_WIDGET(self->card_slot));
    gtk_stack_add_named(self->side, browse, "browse");
    gtk_stack_set_visible_child(self->side, browse);
    g_signal_connect_object(self->side, "notify::visible-child", G_CALLBACK(on_side_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->steps_flap, "notify::folded", G_CALLBACK(on_flap_moved), self,
                            G_CONNECT_SWAPPED);
    on_flap_moved(self);
}

static void on_stage_unmapped(TmLabView *self)
{
    if (self->stepping)
        tm_stepping_pause(self->stepping);
}

/* Actions */

static void go_to_gallery(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_gallery(self);
    tm_view_present(self);
}

static void return_to_document(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_document(self);
    focus_board(self);
}

static void show_rule(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_step_card_show_rule(tm_stage_get_card(TM_LAB_VIEW(self)->stage));
}

/* The board has an action of the same name. */
static void zoom(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *name = g_strconcat("board.", g_action_get_name(G_ACTION(action)), NULL);
    gtk_widget_activate_action(GTK_WIDGET(tm_stage_get_board(TM_LAB_VIEW(self)->stage)), name, NULL);
}

static void add_actions(TmLabView *self)
{
    static const GActionEntry entries[] = {
        {.name = "gallery", .activate = go_to_gallery},
        {.name = "return", .activate = return_to_document},
        {.name = "open-example", .activate = tm_open_builtin_action, .parameter_type = "s"},
        {.name = "rule", .activate = show_rule},
        {.name = "zoom-in", .activate = zoom},
        {.name = "zoom-out", .activate = zoom},
        {.name = "zoom-fit", .activate = zoom},
    };
    GActionMap *actions = tm_view_get_actions(TM_VIEW(self));
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    tm_action_set_enabled(actions, "return", FALSE);
    tm_action_add_property(actions, "players", self->players_flap, "reveal-flap");
    tm_action_add_property(actions, "steps", self->steps_flap, "reveal-flap");
    tm_action_add_property(actions, "details", self->model, "details");
    self->side = g_object_new(GTK_TYPE_STACK, "name", "side", "hexpand", FALSE, "hhomogeneous", FALSE,
                              "vhomogeneous", FALSE, NULL);
    self->stepping = tm_stepping_new(actions, self->model, tm_stage_get_card(self->stage));
    self->playing = tm_playing_new(TM_VIEW(self), self->stage, self->side);
    tm_handouts_install(TM_VIEW(self));
    self->teaching = tm_teaching_new(TM_VIEW(self), self->stage, self->pages, self->side);

    self->puzzling = tm_puzzling_new(TM_VIEW(self), self->stage, self->pages, self->steps_flap);
    self->gaming =
        tm_gaming_new(TM_VIEW(self), self->stage, self->steps_flap, tm_puzzling_get_tabs(self->puzzling));
    g_autoptr(GMenu) menu = g_menu_new();
    tm_keys_append_to_menu(menu, _("Show _Players"), "lab.players");
    tm_keys_append_to_menu(menu, _("Show _Steps"), "lab.steps");
    g_menu_append(menu, _("Show Ids and Chec_ks"), "lab.details");
    g_menu_append_submenu(tm_view_get_menu(TM_VIEW(self)), _("_View"), G_MENU_MODEL(menu));
    build_side(self);
}

static void tm_lab_view_dispose(GObject *object)
{
    TmLabView *self = TM_LAB_VIEW(object);
    if (self->model)
        g_signal_handlers_disconnect_by_data(self->side, self);
    /* These two hold their flaps. */
    g_action_map_remove_action(tm_view_get_actions(TM_VIEW(self)), "players");
    g_action_map_remove_action(tm_view_get_actions(TM_VIEW(self)), "steps");
    g_clear_pointer(&self->watch, tm_puzzle_watch_free);
    g_clear_pointer(&self->gaming, tm_gaming_free);
    g_clear_pointer(&self->puzzling, tm_puzzling_free);
    g_clear_pointer(&self->stepping, tm_stepping_free);
    g_clear_pointer(&self->teaching, tm_teaching_free);
    g_clear_pointer(&self->playing, tm_playing_free);
    g_clear_object(&self->model);
    G_OBJECT_CLASS(tm_lab_view_parent_class)->dispose(object);
}

static void tm_lab_view_attach(TmView *view, TmWorkspace *workspace)
{
    TmLabView *self = TM_LAB_VIEW(view);
    self->model = g_object_ref(tm_workspace_get_scenario(workspace));
    self->watch = tm_puzzle_watch_new(self->model, show_problems, self);
    tm_stage_set_model(self->stage, self->model);
    tm_step_panel_set_model(self->step_panel, self->model);
    g_signal_connect_object(self->model, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->model, "stepped", G_CALLBACK(on_stepped), self, G_CONNECT_SWAPPED);
    add_actions(self);
    tm_keys_install(self->steps_flap, TM_KEYS_LAB, NULL);
    tm_keys_install(self->gallery, TM_KEYS_GALLERY, NULL);
}

static void tm_lab_view_class_init(TmLabViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_lab_view_dispose;

    TmViewClass *view_class = TM_VIEW_CLASS(class);
    view_class->id = "lab";
    view_class->label = N_("Lab");
    view_class->icon_name = "tm-lab-symbolic";
    view_class->attach = tm_lab_view_attach;
    view_class->file_kinds =
        1U << TM_FILE_SCENARIO | 1U << TM_FILE_COURSE | 1U << TM_FILE_JCZ_GAME | 1U << TM_FILE_UNKNOWN;
    view_class->edits = TRUE;
    view_class->open = tm_lab_view_open;

    TM_TEMPLATE_TYPES(TM_TYPE_DOCUMENT_BAR, TM_TYPE_GALLERY, TM_TYPE_PROBLEM_LIST, TM_TYPE_STAGE,
                      TM_TYPE_STEP_PANEL, TM_TYPE_TABLE_PANEL);
    TM_TEMPLATE(class, TmLabView, "lab/lab-view.ui", document_bar, pages, gallery, unreadable, steps_flap,
                players_flap, table_panel, stage, step_panel, problems);
    TM_HANDLERS(class, on_problem_activated, on_flap_moved, on_stage_unmapped);
}

static void tm_lab_view_init(TmLabView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
