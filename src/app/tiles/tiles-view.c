#include "app/tiles/tiles-view.h"

#include "app/actions.h"
#include "app/class.h"
#include "app/document/document-bar.h"
#include "app/document/problem-list.h"
#include "app/document/xml-pane.h"
#include "app/print/actions.h"
#include "app/tiles/choice-page.h"
#include "app/tiles/commands.h"
#include "app/tiles/look-commands.h"
#include "app/tiles/rules-page.h"
#include "app/tiles/set-form.h"
#include "app/tiles/start-page.h"
#include "app/tiles/tile-grid.h"
#include "app/tiles/tile-page.h"
#include "app/tiles/trial.h"
#include "app/widgets/helpers.h"
#include "app/widgets/keys.h"
#include "app/workspace/builtin.h"
#include "formats/tileset/vocabulary.h"

#include <glib/gi18n-lib.h>

typedef enum {
    PAGE_TILE,
    PAGE_DETAILS,
    PAGE_RULES,
} Page;

struct _TmTilesView {
    TmView parent_instance;

    TmSetModel *model;
    Page page;
    guint shown_index;

    GtkStack *pages, *center;
    GtkWidget *editor, *xml_side;
    TmDocumentBar *bar;
    TmTileGrid *tile_grid;
    TmTilePage *tile_page;
    TmPanel *choice_page, *set_form, *rules_page;
    TmXmlPane *xml_pane;
    TmProblemList *problem_list;
};

G_DEFINE_FINAL_TYPE(TmTilesView, tm_tiles_view, TM_TYPE_VIEW)

TmSetModel *tm_tiles_view_get_model(TmTilesView *self)
{
    return self->model;
}

static TmDocument *get_document(TmTilesView *self)
{
    return tm_view_get_document(TM_VIEW(self));
}

/* Following the model */

static void set_toggle(TmTilesView *self, const char *name, gboolean on)
{
    g_simple_action_set_state(tm_action_find(tm_view_get_actions(TM_VIEW(self)), name),
                              g_variant_new_boolean(on));
}

static void show_page(TmTilesView *self, Page page)
{
    const char *names[] = {
        (const char *[]){"no-tiles", "tile", "several"}[MIN(tm_set_model_get_chosen(self->model).count, 2)],
        "set", "rules"};
    self->page = page;
    gtk_stack_set_visible_child_name(self->center,
                                     tm_set_model_get_set(self->model) ? names[page] : "unreadable");
    set_toggle(self, "details", page == PAGE_DETAILS);
    set_toggle(self, "rules", page == PAGE_RULES);
    if (page != PAGE_RULES)
        tm_set_model_select_rule(self->model, (TmRulePath){0});
}

/* An entry finishes first. Left to the stack, moving the focus out of one makes GTK touch a freed widget. */
static void turn_to(TmTilesView *self, Page page)
{
    gboolean moves_focus = page != self->page && tm_widget_drop_focus(self->center);
    show_page(self, page);
    if (moves_focus)
        gtk_widget_child_focus(GTK_WIDGET(self->center), GTK_DIR_TAB_FORWARD);
}

static void show_tile(TmTilesView *self)
{
    tm_widget_drop_focus(self->rules_page);
    show_page(self, PAGE_TILE);
}

static void update_titles(TmTilesView *self)
{
    const TmTileSet *set = tm_set_model_get_set(self->model);
    const char *name = tm_document_get_name(get_document(self));
    const char *source = tm_document_is_read_only(get_document(self)) ? _("Built-in tile set") : name;
    gboolean named = set && set->name && *set->name;
    tm_view_set_titles(TM_VIEW(self), named ? set->name : name, named ? source : NULL);
}

/* Beside the editor and never under it, so that the tile holds still as problems come and go. */
static void place_problems(TmTilesView *self, GtkBox *box)
{
    g_autoptr(GtkWidget) list = g_object_ref(GTK_WIDGET(self->problem_list));
    if (gtk_widget_get_parent(list) == GTK_WIDGET(box))
        return;
    tm_widget_drop_focus(list);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(list)), list);
    gtk_box_append(box, list);
}

static void show_xml(TmTilesView *self, gboolean shown)
{
    const TmProblems *problems = tm_set_model_get_problems(self->model);
    gtk_widget_set_visible(self->xml_side, shown);
    place_problems(self, shown ? GTK_BOX(self->xml_side) : tm_tile_grid_get_footer(self->tile_grid));
    gtk_widget_set_visible(GTK_WIDGET(self->problem_list), shown || tm_problems_length(problems) > 0);
    tm_xml_pane_set_document(self->xml_pane, shown ? get_document(self) : NULL);
    tm_xml_pane_set_problems(self->xml_pane, problems);
    tm_tile_page_set_narrow(self->tile_page, shown);
    set_toggle(self, "xml", shown);
}

/* Only the XML can mend a text that is not well-formed. */
static void on_read(TmTilesView *self)
{
    const TmProblems *problems = tm_set_model_get_problems(self->model);
    show_xml(self, gtk_widget_get_visible(self->xml_side) || tm_set_model_is_broken(self->model));
    tm_problem_list_set(self->problem_list, get_document(self), problems);
    update_titles(self);
}

static void on_changed(TmTilesView *self)
{
    int first = 0;
    int last = 0;
    guint index = tm_set_model_get_index(self->model);
    guint segment = tm_set_model_get_segment(self->model);
    tm_set_model_get_lines(self->model, &first, &last);
    tm_xml_pane_highlight(self->xml_pane, first, last,
                          segment == TM_NO_PART || tm_set_model_get_rule(self->model)
                              ? 0
                              : tm_set_model_get_selected(self->model)->segments[segment].line);
    tm_tile_commands_update(tm_view_get_actions(TM_VIEW(self)), self->model);
    Page page = index == self->shown_index ? self->page : PAGE_TILE;
    self->shown_index = index;
    show_page(self, page);
}

/* Returns whether a tile or a rule is written there. */
static gboolean show_part_at(TmTilesView *self, gsize offset)
{
    Page page = self->page;
    if (tm_set_model_select_at(self->model, offset)) {
        show_tile(self);
        return TRUE;
    }
    self->page = PAGE_RULES; /* No other page keeps a rule selected */
    gboolean is_rule = tm_set_model_select_rule_at(self->model, offset);
    show_page(self, is_rule ? PAGE_RULES : page);
    return is_rule;
}

static void on_cursor_moved(TmTilesView *self)
{
    show_part_at(self, tm_xml_pane_get_cursor(self->xml_pane));
}

static void on_problem_activated(TmTilesView *self, const TmProblem *problem)
{
    if (!gtk_widget_get_visible(self->xml_side) && show_part_at(self, problem->start))
        return;
    show_xml(self, TRUE);
    tm_xml_pane_go_to(self->xml_pane, problem);
    on_cursor_moved(self);
}

static TmCompletion *complete(const char *text, gsize offset, gpointer model)
{
    return tm_tile_set_complete(text, offset, tm_set_model_get_set(model));
}

/* Opening */

static void tm_tiles_view_open(TmView *view, TmDocument *document)
{
    TmTilesView *self = TM_TILES_VIEW(view);
    if (get_document(self))
        g_signal_handlers_disconnect_by_func(get_document(self), update_titles, self);
    tm_view_set_document(view, document);
    g_signal_connect_object(document, "notify::name", G_CALLBACK(update_titles), self, G_CONNECT_SWAPPED);
    tm_document_bar_set_document(self->bar, document);
    tm_set_model_set_document(self->model, document);
    tm_action_set_enabled(tm_view_get_actions(view), "resume", TRUE);
    tm_action_set_enabled(tm_view_get_actions(view), "try", TRUE);
    gtk_stack_set_visible_child_name(self->pages, "editor");
    show_tile(self);
    tm_tile_grid_focus(self->tile_grid);
}

static void open_text(TmTilesView *self, const char *id, const char *text)
{
    g_autofree char *name = g_strconcat(id, ".xml", NULL);
    g_autoptr(TmDocument) document = tm_document_new(TM_FILE_TILE_SET, name, text);
    tm_view_request_open(TM_VIEW(self), document);
}

static void on_edit_copy(TmTilesView *self)
{
    const TmTileSet *set = tm_set_model_get_set(self->model);
    guint index = tm_set_model_get_index(self->model);
    g_autofree char *name = g_strdup_printf(_("Copy of %s"), set->name);
    g_autofree char *id = tm_set_id_for_name(name);
    g_autofree char *text = tm_edit_rename_set(tm_set_model_get_xml(self->model), name);
    open_text(self, id, text);
    tm_set_model_select(self->model, index, TM_NO_PART);
}

/* Actions */

static void new_set(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *id = tm_set_id_for_name(_("My Tiles"));
    g_autofree char *text = tm_edit_new_set(id, _("My Tiles"));
    open_text(self, id, text);
}

static void show_gallery(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_stack_set_visible_child_name(TM_TILES_VIEW(self)->pages, "start");
}

static void resume_editing(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_tiles_view_open(self, get_document(self));
}

static void change_details(GSimpleAction *action, GVariant *shown, gpointer self)
{
    turn_to(self, g_variant_get_boolean(shown) ? PAGE_DETAILS : PAGE_TILE);
}

/* From a rule's form, it leads back to the list. */
static void change_rules(GSimpleAction *action, GVariant *shown, gpointer data)
{
    TmTilesView *self = data;
    gboolean stays = g_variant_get_boolean(shown) || tm_set_model_get_rule(self->model);
    show_tile(self);
    if (!stays)
        return;
    show_page(self, PAGE_RULES);
    gtk_widget_child_focus(GTK_WIDGET(self->rules_page), GTK_DIR_TAB_FORWARD);
}

static void change_xml(GSimpleAction *action, GVariant *shown, gpointer data)
{
    TmTilesView *self = data;
    if (gtk_widget_get_focus_child(self->xml_side))
        tm_tile_grid_focus(self->tile_grid);
    show_xml(self, g_variant_get_boolean(shown));
    on_changed(self);
}

static void try_set(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_trial_start(self, g_str_equal(g_action_get_name(G_ACTION(action)), "try-with"));
}

static void start_search(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_tile_grid_start_search(TM_TILES_VIEW(self)->tile_grid);
}

static void open_edge(GSimpleAction *action, GVariant *side, gpointer self)
{
    tm_tile_page_open_edge(TM_TILES_VIEW(self)->tile_page, (guint)g_variant_get_int32(side) % TM_N_SIDES);
}

static void add_actions(TmTilesView *self)
{
    static const GActionEntry entries[] = {
        {.name = "new", .activate = new_set},
        {.name = "open-builtin", .activate = tm_open_builtin_action, .parameter_type = "s"},
        {.name = "gallery", .activate = show_gallery},
        {.name = "resume", .activate = resume_editing},
        {.name = "details", .state = "false", .change_state = change_details},
        {.name = "rules", .state = "false", .change_state = change_rules},
        {.name = "xml", .state = "false", .change_state = change_xml},
        {.name = "try", .activate = try_set},
        {.name = "try-with", .activate = try_set},
        {.name = "find", .activate = start_search},
        {.name = "edge", .activate = open_edge, .parameter_type = "i"},
    };
    GActionMap *actions = tm_view_get_actions(TM_VIEW(self));
    g_action_map_add_action_entries(actions, entries, G_N_ELEMENTS(entries), self);
    tm_action_set_enabled(actions, "resume", FALSE);
    tm_action_set_enabled(actions, "try", FALSE);
    g_object_bind_property(tm_action_find(actions, "try"), "enabled", tm_action_find(actions, "try-with"),
                           "enabled", G_BINDING_SYNC_CREATE);
    tm_tile_commands_add(actions, self->model);
    tm_look_commands_add(TM_VIEW(self), self->model);
    /* A filter would hide the new tile. */
    g_signal_connect_object(tm_action_find(actions, "add"), "activate", G_CALLBACK(tm_tile_grid_focus),
                            self->tile_grid, G_CONNECT_SWAPPED);
}

static void tm_tiles_view_dispose(GObject *object)
{
    TmTilesView *self = TM_TILES_VIEW(object);
    if (self->model)
        g_signal_handlers_disconnect_by_data(self->model, self);
    G_OBJECT_CLASS(tm_tiles_view_parent_class)->dispose(object);
    g_clear_object(&self->model);
}

static void tm_tiles_view_attach(TmView *view, TmWorkspace *workspace)
{
    TmTilesView *self = TM_TILES_VIEW(view);
    static const TmVocabulary vocabulary = {complete, tm_tile_set_describe};
    self->model = g_object_ref(tm_workspace_get_tile_set(workspace));
    add_actions(self);
    g_menu_append(tm_view_get_menu(TM_VIEW(self)), _("_Built-in Tile Sets"), "tiles.gallery");
    tm_print_actions_add(TM_VIEW(self));
    tm_panel_set_model(TM_PANEL(self->tile_grid), self->model);
    tm_panel_set_model(TM_PANEL(self->tile_page), self->model);
    tm_panel_set_model(self->choice_page, self->model);
    tm_panel_set_model(self->set_form, self->model);
    tm_panel_set_model(self->rules_page, self->model);
    tm_tile_page_set_menu(self->tile_page, tm_tile_grid_get_menu(self->tile_grid));
    tm_xml_pane_add_completion(self->xml_pane, &vocabulary, self->model);
    g_signal_connect_swapped(self->model, "read", G_CALLBACK(on_read), self);
    g_signal_connect_swapped(self->model, "changed", G_CALLBACK(on_changed), self);
}

static void tm_tiles_view_class_init(TmTilesViewClass *class)
{
    TmViewClass *view_class = TM_VIEW_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = tm_tiles_view_dispose;
    view_class->id = "tiles";
    view_class->label = N_("Tiles");
    view_class->icon_name = "tm-tiles-symbolic";
    view_class->attach = tm_tiles_view_attach;
    view_class->file_kinds = TM_BIT(TM_FILE_TILE_SET);
    view_class->edits = TRUE;
    view_class->open = tm_tiles_view_open;

    TM_TEMPLATE_TYPES(TM_TYPE_CHOICE_PAGE, TM_TYPE_DOCUMENT_BAR, TM_TYPE_PROBLEM_LIST, TM_TYPE_RULES_PAGE,
                      TM_TYPE_SET_FORM, TM_TYPE_START_PAGE, TM_TYPE_TILE_GRID, TM_TYPE_TILE_PAGE,
                      TM_TYPE_XML_PANE);
    TM_TEMPLATE(class, TmTilesView, "tiles/tiles-view.ui", pages, center, editor, xml_side, choice_page, bar,
                tile_grid, tile_page, set_form, rules_page, xml_pane, problem_list);
    TM_HANDLERS(class, show_tile, on_cursor_moved, on_problem_activated, on_edit_copy);
}

static void tm_tiles_view_init(TmTilesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_keys_install(self->editor, TM_KEYS_TILES, NULL);
}
