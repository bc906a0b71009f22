#include "app/shell/window.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/class.h"
#include "app/document/dialogs.h"
#include "app/recent.h"
#include "app/shell/open.h"
#include "app/shell/pasting.h"
#include "app/shell/preload.h"
#include "app/shell/shortcuts.h"
#include "app/shell/views.h"
#include "app/widgets/live-entry.h"

/* In a narrower window, the views' names go under their icons to leave room for the title. */
#define WIDE_SWITCHER_WIDTH 1280

struct _TmWindow {
    AdwApplicationWindow parent_instance;

    AdwViewStack *stack;
    GtkWidget *switcher;
    GtkWidget *history_buttons;
    GtkWidget *save_button;
    GtkWidget *unsaved_mark;
    GtkLabel *title;
    GtkLabel *subtitle;
    GMenu *recent_menu;
    GMenuModel *main_menu, *view_menu;
    GtkMenuButton *menu_button;

    TmWorkspace *workspace;
    GPtrArray *views;               /* Of TmView, which the stack owns */
    GSignalGroup *document_signals; /* On the front view's document */
    guint n_closable;               /* While closing: the views whose documents may be dropped */
};

G_DEFINE_FINAL_TYPE(TmWindow, tm_window, ADW_TYPE_APPLICATION_WINDOW)

TmWindow *tm_window_new(GtkApplication *application)
{
    return g_object_new(TM_TYPE_WINDOW, "application", application, NULL);
}

TmWorkspace *tm_window_get_workspace(TmWindow *self)
{
    return self->workspace;
}

TmView *tm_window_get_view(TmWindow *self, const char *id)
{
    return TM_VIEW(adw_view_stack_get_child_by_name(self->stack, id));
}

static TmView *front_view(TmWindow *self)
{
    return TM_VIEW(adw_view_stack_get_visible_child(self->stack));
}

static TmDocument *front_document(TmWindow *self)
{
    return tm_view_get_document(front_view(self));
}

/* The header bar */

static void update_titles(TmWindow *self, gboolean modified)
{
    const char *title = tm_view_get_title(front_view(self));
    const char *subtitle = tm_view_get_subtitle(front_view(self));
    if (!title)
        title = g_get_application_name();
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->subtitle, subtitle ? subtitle : "");
    gtk_widget_set_visible(GTK_WIDGET(self->subtitle), subtitle != NULL);
    gtk_widget_set_visible(self->unsaved_mark, modified);

    g_autofree char *marked = g_strconcat(modified ? "• " : "", title, NULL);
    gtk_window_set_title(GTK_WINDOW(self), marked);
}

static void update_header(TmWindow *self)
{
    TmDocument *document = front_document(self);
    /* Any view may have fixed a problem, or restored a draft. */
    gboolean edits = document && (TM_VIEW_GET_CLASS(front_view(self))->edits ||
                                  tm_document_is_modified(document) || tm_document_can_redo(document));
    gtk_widget_set_visible(self->history_buttons, edits);
    gtk_widget_set_visible(self->save_button, edits);
    tm_action_set_enabled(self, "save", edits && !tm_document_is_read_only(document));
    tm_action_set_enabled(self, "save-as", document != NULL);
    tm_action_set_enabled(self, "undo", edits && tm_document_can_undo(document));
    tm_action_set_enabled(self, "redo", edits && tm_document_can_redo(document));
    update_titles(self, document && tm_document_is_modified(document));
}

static void remember_file(TmDocument *document)
{
    if (tm_document_get_path(document))
        tm_recent_add(tm_document_get_path(document));
}

static void on_view_changed(TmWindow *self)
{
    g_signal_group_set_target(self->document_signals, front_document(self));
    update_header(self);
}

/* A menu that is closed from a submenu keeps the focus in GTK 4.8, and no key then reaches the window. */
static void on_menu_closed(GtkWidget *menu, TmWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (focus && gtk_widget_is_ancestor(focus, menu))
        gtk_widget_grab_focus(gtk_widget_get_first_child(GTK_WIDGET(self->menu_button)));
}

/* GTK 4.8 keeps the page of a submenu that is removed, and an old popover may live on. So each view gets a
 * copy of the menu, with its own items in place of the empty section. */
static void show_view_menu(TmWindow *self, TmView *view)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (int i = 0; i < g_menu_model_get_n_items(self->main_menu); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new_from_model(self->main_menu, i);
        g_autoptr(GMenuModel) section = g_menu_item_get_link(item, G_MENU_LINK_SECTION);
        if (section == self->view_menu)
            g_menu_item_set_section(item, G_MENU_MODEL(tm_view_get_menu(view)));
        g_menu_append_item(menu, item);
    }
    gtk_menu_button_set_menu_model(self->menu_button, G_MENU_MODEL(menu));
    g_signal_connect_object(gtk_menu_button_get_popover(self->menu_button), "closed",
                            G_CALLBACK(on_menu_closed), self, 0);
}

static void on_view_switched(TmWindow *self)
{
    TmView *view = front_view(self);
    show_view_menu(self, view);
    g_simple_action_set_state(tm_action_find(self, "view"),
                              g_variant_new_string(TM_VIEW_GET_CLASS(view)->id));
    on_view_changed(self);
}

/* Opening */

/* The view for files of unknown kind explains why it cannot show the rest. */
static TmView *view_for(TmWindow *self, TmFileKind kind)
{
    for (guint i = 0; i < self->views->len; i++) {
        if (TM_VIEW_GET_CLASS(self->views->pdata[i])->file_kinds & (1U << kind))
            return self->views->pdata[i];
    }
    g_assert(kind != TM_FILE_UNKNOWN);
    return view_for(self, TM_FILE_UNKNOWN);
}

typedef struct {
    TmView *view;
    TmDocument *document;
} Opening;

static void finish_opening(TmDocument *previous, gboolean dropped, gpointer data)
{
    g_autofree Opening *opening = data;
    g_autoptr(TmView) view = opening->view;
    g_autoptr(TmDocument) document = opening->document;
    if (!dropped || !gtk_widget_get_root(GTK_WIDGET(view)))
        return;
    remember_file(document);
    TM_VIEW_GET_CLASS(view)->open(view, document);
}

static void open_document(TmWindow *self, TmDocument *document)
{
    TmView *view = view_for(self, tm_document_get_kind(document));
    TmDocument *previous = tm_view_get_document(view);
    Opening *opening = g_new(Opening, 1);
    *opening = (Opening){g_object_ref(view), g_object_ref(document)};
    tm_view_present(view);
    if (previous && previous != document)
        tm_document_ask_close(previous, GTK_WINDOW(self), finish_opening, opening);
    else
        finish_opening(previous, TRUE, opening);
}

static void open_apart(TmWindow *self, TmDocument *document, const char *action)
{
    TmWindow *window = tm_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    gtk_window_present(GTK_WINDOW(window));
    open_document(window, document);
    if (action)
        gtk_widget_activate_action(GTK_WIDGET(window), action, NULL);
}

static void open_in_new_window(TmWindow *self, TmDocument *document)
{
    open_apart(self, document, NULL);
}

void tm_window_open_files(TmWindow *self, GFile **files, guint n_files)
{
    g_autoptr(GHashTable) filled = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < n_files; i++) {
        g_autoptr(TmDocument) document = tm_open_document(self, files[i]);
        if (!document)
            continue;
        gboolean is_first = g_hash_table_add(filled, view_for(self, tm_document_get_kind(document)));
        tm_preload(self, document, is_first ? open_document : open_in_new_window);
    }
}

static void restore_draft(TmDocument *document, gboolean restored, gpointer data)
{
    TmWindow *self = data;
    if (!restored)
        return;
    TmDocument *shown = tm_view_get_document(view_for(self, tm_document_get_kind(document)));
    if (shown && shown != document && tm_document_is_modified(shown))
        open_in_new_window(self, document);
    else
        open_document(self, document);
}

void tm_window_offer_drafts(TmWindow *self)
{
    tm_document_offer_drafts(GTK_WINDOW(self), restore_draft, self);
}

/* Closing */

static void continue_closing(TmWindow *self);

static void on_close_answered(TmDocument *document, gboolean dropped, gpointer data)
{
    g_autoptr(TmWindow) self = data;
    if (dropped && self->views)
        continue_closing(self);
}

/* Views may share a document. */
static gboolean was_asked_about(TmWindow *self, TmDocument *document)
{
    for (guint i = 0; i + 1 < self->n_closable; i++)
        if (tm_view_get_document(self->views->pdata[i]) == document)
            return TRUE;
    return FALSE;
}

static void continue_closing(TmWindow *self)
{
    while (self->n_closable < self->views->len) {
        TmView *view = self->views->pdata[self->n_closable++];
        TmDocument *document = tm_view_get_document(view);
        if (document && tm_document_is_modified(document) && !was_asked_about(self, document)) {
            if (front_document(self) != document)
                tm_view_present(view);
            tm_document_ask_close(document, GTK_WINDOW(self), on_close_answered, g_object_ref(self));
            return;
        }
    }
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean tm_window_close_request(GtkWindow *window)
{
    TmWindow *self = TM_WINDOW(window);
    tm_window_finish_typing(window);
    self->n_closable = 0;
    continue_closing(self);
    return GDK_EVENT_STOP;
}

/* Actions */

static void go_home(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_action_group_activate_action(G_ACTION_GROUP(tm_view_get_actions(front_view(self))), "gallery", NULL);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_open_choose(self);
}

static void open_path(GSimpleAction *action, GVariant *path, gpointer self)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_bytestring(path));
    tm_window_open_files(self, &file, 1);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_document_ask_save(front_document(self), self, NULL, NULL);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_document_ask_save_as(front_document(self), self, NULL, NULL);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_document_undo(front_document(self));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_document_redo(front_document(self));
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    tm_shortcuts_show(self, TM_VIEW_GET_CLASS(front_view(self))->id);
}

static void switch_view(GSimpleAction *action, GVariant *id, gpointer data)
{
    TmWindow *self = data;
    TmView *view = tm_window_get_view(self, g_variant_get_string(id, NULL));
    if (view)
        adw_view_stack_set_visible_child(self->stack, GTK_WIDGET(view));
}

static const GActionEntry actions[] = {
    {.name = "home", .activate = go_home},
    {.name = "open", .activate = choose_file},
    {.name = "open-path", .activate = open_path, .parameter_type = "ay"},
    {.name = "save", .activate = save},
    {.name = "save-as", .activate = save_as},
    {.name = "undo", .activate = undo},
    {.name = "redo", .activate = redo},
    {.name = "show-help-overlay", .activate = show_shortcuts},
    {.name = "view", .parameter_type = "s", .state = "''", .change_state = switch_view},
};

/* Construction */

static void show_toast(TmWindow *self, const char *message)
{
    GtkWidget *overlay = gtk_widget_get_ancestor(GTK_WIDGET(self->stack), ADW_TYPE_TOAST_OVERLAY);
    g_autofree char *markup = g_markup_escape_text(message, -1);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), adw_toast_new(markup));
}

static void add_view(TmWindow *self, GType type)
{
    TmView *view = tm_view_new(type, self->workspace);
    TmViewClass *class = TM_VIEW_GET_CLASS(view);
    g_ptr_array_add(self->views, view);
    adw_view_stack_add_titled_with_icon(self->stack, GTK_WIDGET(view), class->id, _(class->label),
                                        class->icon_name);
    gtk_widget_insert_action_group(GTK_WIDGET(self), class->id, G_ACTION_GROUP(tm_view_get_actions(view)));
    g_signal_connect_swapped(view, "notify::title", G_CALLBACK(on_view_changed), self);
    g_signal_connect_swapped(view, "notify::subtitle", G_CALLBACK(on_view_changed), self);
    g_signal_connect_swapped(view, "notify::document", G_CALLBACK(on_view_changed), self);
}

static void add_views(TmWindow *self)
{
    g_autoptr(GArray) types = tm_view_types();
    self->workspace = tm_workspace_new();
    g_signal_connect_swapped(self->workspace, "open-requested", G_CALLBACK(open_document), self);
    g_signal_connect_swapped(self->workspace, "window-requested", G_CALLBACK(open_apart), self);
    g_signal_connect_swapped(self->workspace, "said", G_CALLBACK(show_toast), self);
    self->views = g_ptr_array_new();
    for (guint i = 0; i < types->len; i++)
        add_view(self, g_array_index(types, GType, i));
    gtk_widget_set_visible(self->switcher, types->len > 1);
    adw_view_stack_set_visible_child_name(self->stack, "lab");
    g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(on_view_switched), self);
    on_view_switched(self);
}

static void fit_switcher(AdwViewSwitcher *switcher, int width)
{
    int dpi = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(switcher)), "gtk-xft-dpi", &dpi, NULL);
    gboolean wide = width >= WIDE_SWITCHER_WIDTH * MAX(1, dpi / (96.0 * 1024));
    adw_view_switcher_set_policy(switcher,
                                 wide ? ADW_VIEW_SWITCHER_POLICY_WIDE : ADW_VIEW_SWITCHER_POLICY_NARROW);
}

static void on_realized(TmWindow *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
    g_signal_connect_object(surface, "layout", G_CALLBACK(fit_switcher), self->switcher, G_CONNECT_SWAPPED);
}

static void tm_window_dispose(GObject *object)
{
    TmWindow *self = TM_WINDOW(object);
    if (self->views) {
        g_signal_handlers_disconnect_by_data(self->stack, self);
        g_signal_handlers_disconnect_by_data(self->workspace, self);
        for (guint i = 0; i < self->views->len; i++)
            g_signal_handlers_disconnect_by_data(self->views->pdata[i], self);
    }
    g_clear_pointer(&self->views, g_ptr_array_unref);
    g_clear_object(&self->document_signals);
    g_clear_object(&self->workspace);
    gtk_widget_dispose_template(GTK_WIDGET(self), TM_TYPE_WINDOW);
    G_OBJECT_CLASS(tm_window_parent_class)->dispose(object);
    /* GTK 4.8 takes a tooltip away last of all, which gives the window actions again. This frees them. */
    G_OBJECT_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->dispose(object);
}

static void tm_window_class_init(TmWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = tm_window_close_request;

    TM_TEMPLATE(class, TmWindow, "window.ui", stack, switcher, history_buttons, save_button, unsaved_mark,
                title, subtitle, recent_menu, main_menu, view_menu, menu_button);
}

static void tm_window_init(TmWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);

    self->document_signals = g_signal_group_new(TM_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->document_signals, "notify", G_CALLBACK(update_header), self);
    g_signal_group_connect(self->document_signals, "notify::path", G_CALLBACK(remember_file), NULL);

    add_views(self);
    g_signal_connect(self, "realize", G_CALLBACK(on_realized), NULL);
    tm_open_accept_drops(self);
    tm_pasting_install(self);
    tm_open_list_recent(self->recent_menu);
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(tm_open_list_recent),
                            self->recent_menu, G_CONNECT_SWAPPED);
}
