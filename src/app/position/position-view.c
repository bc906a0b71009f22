#include "app/position/position-view.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/class.h"
#include "app/document/document-bar.h"
#include "app/document/problem-list.h"
#include "app/document/xml-pane.h"
#include "app/position/building-stage.h"
#include "app/position/commands.h"
#include "app/position/forms.h"
#include "app/position/hand.h"
#include "app/position/palette.h"
#include "app/position/pile.h"
#include "app/position/pointer.h"
#include "app/position/selection.h"
#include "app/position/source-map.h"
#include "app/position/starts.h"
#include "app/position/tray.h"
#include "app/widgets/keys.h"
#include "formats/scenario/vocabulary.h"

struct _TmPositionView {
    TmView parent_instance;

    GtkStack *pages, *side_pages;
    GtkWidget *editor, *side_panel;
    TmDocumentBar *bar;
    TmPalette *palette;
    TmTray *tray;
    TmBuildingStage *stage;
    TmForm *setup_form, *players_form;
    TmPilePage *pile_page;
    TmXmlPane *xml_pane;
    TmProblemList *problem_list;

    TmWorkbench *bench;
    TmScenarioModel *model;
    TmDocument *requested;  /* One that this view asked to have opened, and is to show */
    gboolean stale;         /* The model has loaded while the view was hidden */
    gboolean same_document; /* Through all those loads */
};

G_DEFINE_FINAL_TYPE(TmPositionView, tm_position_view, TM_TYPE_VIEW)

TmWorkbench *tm_position_view_get_workbench(TmPositionView *self)
{
    return self->bench;
}

static void focus_board(TmPositionView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(tm_building_stage_get_board(self->stage)));
}

static void show_page(TmPositionView *self, const char *name)
{
    gtk_widget_set_visible(self->side_panel, TRUE);
    gtk_stack_set_visible_child_name(self->side_pages, name);
}

/* Following the model */

static void update_titles(TmPositionView *self, TmDocument *document)
{
    const char *title = self->bench->scenario ? self->bench->scenario->title : NULL;
    const char *name = tm_document_get_name(document);
    tm_view_set_titles(TM_VIEW(self), title && *title ? title : name, title && *title ? name : NULL);
}

static void catch_up(TmPositionView *self)
{
    if (!self->stale || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    TmDocument *document = tm_scenario_model_get_document(self->model);
    const TmProblems *problems = tm_scenario_model_get_problems(self->model);
    gboolean same_document = self->same_document;
    self->stale = FALSE;
    self->same_document = TRUE;
    tm_workbench_load(self->bench, self->model, same_document);
    gtk_stack_set_visible_child(self->pages, self->editor);
    tm_xml_pane_set_problems(self->xml_pane, problems);
    tm_problem_list_set(self->problem_list, document, problems);
    update_titles(self, document);
    if (!self->bench->game)
        show_page(self, "xml");
}

static void on_mapped(TmPositionView *self)
{
    catch_up(self);
    if (self->bench->game)
        focus_board(self);
}

static void on_loaded(TmPositionView *self, gboolean same_document)
{
    TmDocument *document = tm_scenario_model_get_document(self->model);
    GActionMap *actions = tm_view_get_actions(TM_VIEW(self));
    gboolean readable = tm_scenario_model_get_timeline(self->model) != NULL;
    if (document != tm_view_get_document(TM_VIEW(self))) {
        tm_view_set_document(TM_VIEW(self), document);
        tm_document_bar_set_document(self->bar, document);
        tm_xml_pane_set_document(self->xml_pane, document);
    }
    tm_action_set_enabled(actions, "from-step", readable);
    tm_action_set_enabled(actions, "edit-copy", readable);
    self->stale = TRUE;
    self->same_document &= same_document;
    catch_up(self);
    if (document == self->requested) {
        g_clear_weak_pointer(&self->requested);
        tm_view_present(TM_VIEW(self));
    }
}

static void tm_position_view_attach(TmView *view, TmWorkspace *workspace)
{
    TmPositionView *self = TM_POSITION_VIEW(view);
    self->model = g_object_ref(tm_workspace_get_scenario(workspace));
    g_signal_connect_object(self->model, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
}

/* The XML */

static void highlight_selection(TmPositionView *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self->xml_pane)) || tm_hand_is_full(self->bench))
        return;
    int line = tm_source_line_of_selection(self->bench);
    tm_xml_pane_highlight(self->xml_pane, line, line, line);
}

static gboolean select_line(TmPositionView *self, int line)
{
    if (!tm_source_select_line(self->bench, line))
        return FALSE;
    tm_building_stage_reveal_cursor(self->stage);
    return TRUE;
}

static void on_cursor_moved(TmPositionView *self)
{
    GtkTextIter iter;
    tm_document_get_iter(tm_view_get_document(TM_VIEW(self)), &iter, tm_xml_pane_get_cursor(self->xml_pane));
    select_line(self, gtk_text_iter_get_line(&iter) + 1);
}

static void on_problem_activated(TmPositionView *self, const TmProblem *problem)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self->xml_pane)) &&
        tm_document_owns_problem(tm_view_get_document(TM_VIEW(self)), problem) &&
        select_line(self, problem->line)) {
        focus_board(self);
        return;
    }
    show_page(self, "xml");
    tm_xml_pane_go_to(self->xml_pane, problem);
}

static TmCompletion *complete(const char *text, gsize offset, gpointer bench)
{
    return tm_scenario_complete(text, offset, TM_WORKBENCH(bench)->scenario);
}

/* Choosing from the palette and the tray */

static void on_item_chosen(TmPositionView *self, const TmItem *item)
{
    TmWorkbench *bench = self->bench;
    gboolean fills_cell = item->kind == TM_ITEM_TILE && tm_selection_is_empty_cell(bench);
    tm_hand_take(bench, *item);
    if (fills_cell || gtk_window_get_focus_visible(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)))))
        tm_hand_aim_at_cell(bench, bench->cursor);
    if (fills_cell)
        tm_hand_put(bench, FALSE);
    focus_board(self);
}

static void on_tile_chosen(TmPositionView *self, const char *name)
{
    on_item_chosen(self, &(TmItem){.kind = TM_ITEM_TILE, .type = g_intern_string(name)});
}

/* Actions */

static void request(TmPositionView *self, TmDocument *document)
{
    g_set_weak_pointer(&self->requested, document);
    tm_view_request_open(TM_VIEW(self), document);
    g_object_unref(document);
}

static void start_blank(TmPositionView *self)
{
    show_page(self, "setup");
    request(self, tm_start_blank());
}

static void start_from_step(TmPositionView *self)
{
    request(self, tm_start_from_step(self->model));
}

static void edit_copy(TmPositionView *self)
{
    request(self, tm_start_from_copy(self->model));
}

static void start_random(TmPositionView *self)
{
    if (!tm_view_get_document(TM_VIEW(self)))
        start_blank(self);
    if (self->bench->game)
        tm_start_ask_random(self->bench, GTK_WIDGET(self));
}

static void add_set(TmPositionView *self)
{
    tm_start_ask_set(self->bench, GTK_WIDGET(self));
}

static void choose_sets(TmPositionView *self)
{
    tm_start_choose_sets(self->bench, GTK_WIDGET(self));
}

static void find_tile(TmPositionView *self)
{
    tm_palette_start_search(self->palette);
}

static void focus_tray(TmPositionView *self)
{
    tm_tray_focus(self->tray);
}

static void fit(TmPositionView *self)
{
    tm_building_stage_fit(self->stage);
}

static void play(TmPositionView *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "lab");
    gtk_widget_activate_action(GTK_WIDGET(self), "lab.return", NULL);
}

static void add_actions(TmPositionView *self)
{
    static const struct {
        const char *name;
        void (*run)(TmPositionView *self);
    } entries[] = {
        {"new", start_blank},     {"from-step", start_from_step}, {"edit-copy", edit_copy},
        {"random", start_random}, {"add-set", add_set},           {"find", find_tile},
        {"pieces", focus_tray},   {"board", focus_board},         {"fit", fit},
        {"play", play},           {"choose-sets", choose_sets},
    };
    GActionMap *actions = tm_view_get_actions(TM_VIEW(self));
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(entries[i].name, NULL);
        g_signal_connect_swapped(action, "activate", G_CALLBACK(entries[i].run), self);
        g_action_map_add_action(actions, G_ACTION(action));
    }
    tm_action_set_enabled(actions, "from-step", FALSE);
    tm_action_set_enabled(actions, "edit-copy", FALSE);
    tm_action_add_property(actions, "panel", self->side_panel, "visible");
    tm_position_commands_install(actions, GTK_WIDGET(tm_building_stage_get_board(self->stage)), self->bench);

    g_menu_append(tm_view_get_menu(TM_VIEW(self)), _("Start from a _Random Game…"), "position.random");
    g_menu_append(tm_view_get_menu(TM_VIEW(self)), _("Show the Side _Panel"), "position.panel");
}

static void answer(gpointer bench, const TmField *field)
{
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(bench);
    if (!edit)
        return;
    field->apply(tm_scenario_edit_draft(edit), field);
    tm_workbench_commit(bench, edit);
}

static void attach_form(TmForm *form, TmWorkbench *bench, TmFormFiller fill)
{
    tm_form_attach(form, fill, answer, bench);
    g_signal_connect_object(bench, "loaded", G_CALLBACK(tm_form_update), form, G_CONNECT_SWAPPED);
}

static void attach_parts(TmPositionView *self)
{
    static const TmVocabulary vocabulary = {complete, tm_scenario_describe};
    TmWorkbench *bench = self->bench;
    tm_palette_attach(self->palette, bench, TM_SHELF_PALETTE);
    tm_tray_attach(self->tray, bench);
    tm_building_stage_attach(self->stage, bench);
    attach_form(self->setup_form, bench, (TmFormFiller)tm_setup_form_fill);
    attach_form(self->players_form, bench, (TmFormFiller)tm_players_form_fill);
    tm_pile_page_attach(self->pile_page, bench);
    tm_xml_pane_add_completion(self->xml_pane, &vocabulary, bench);
    tm_pointer_install(self->editor, tm_building_stage_get_board(self->stage), GTK_WIDGET(self->pile_page),
                       bench);
    g_signal_connect_object(bench, "touched", G_CALLBACK(highlight_selection), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(bench, "refused", G_CALLBACK(tm_view_toast), self, G_CONNECT_SWAPPED);
}

static void tm_position_view_dispose(GObject *object)
{
    TmPositionView *self = TM_POSITION_VIEW(object);
    /* It holds the panel. */
    g_action_map_remove_action(tm_view_get_actions(TM_VIEW(self)), "panel");
    g_clear_weak_pointer(&self->requested);
    G_OBJECT_CLASS(tm_position_view_parent_class)->dispose(object);
}

static void tm_position_view_finalize(GObject *object)
{
    TmPositionView *self = TM_POSITION_VIEW(object);
    g_clear_object(&self->model);
    g_object_unref(self->bench);
    G_OBJECT_CLASS(tm_position_view_parent_class)->finalize(object);
}

static void tm_position_view_class_init(TmPositionViewClass *class)
{
    TmViewClass *view_class = TM_VIEW_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = tm_position_view_dispose;
    G_OBJECT_CLASS(class)->finalize = tm_position_view_finalize;
    view_class->attach = tm_position_view_attach;
    view_class->id = "position";
    view_class->label = N_("Position");
    view_class->icon_name = "tm-position-symbolic";
    view_class->edits = TRUE;

    TM_TEMPLATE_TYPES(TM_TYPE_BUILDING_STAGE, TM_TYPE_DOCUMENT_BAR, TM_TYPE_FORM, TM_TYPE_PALETTE,
                      TM_TYPE_PILE_PAGE, TM_TYPE_PROBLEM_LIST, TM_TYPE_TRAY, TM_TYPE_XML_PANE);
    TM_TEMPLATE(class, TmPositionView, "position/position-view.ui", pages, side_pages, editor, side_panel,
                bar, palette, tray, stage, setup_form, players_form, pile_page, xml_pane, problem_list);
    TM_HANDLERS(class, edit_copy, on_tile_chosen, on_item_chosen, on_cursor_moved, on_problem_activated);
}

static void tm_position_view_init(TmPositionView *self)
{
    self->bench = tm_workbench_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_keys_install(self->editor, TM_KEYS_POSITION, NULL);
    attach_parts(self);
    add_actions(self);
    g_signal_connect_after(self, "map", G_CALLBACK(on_mapped), NULL);
}
