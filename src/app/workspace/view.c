#include "app/workspace/view.h"

typedef struct {
    TmWorkspace *workspace;
    char *title;
    char *subtitle;
    TmDocument *document;
    GSimpleActionGroup *actions;
    GMenu *menu;
} TmViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TmView, tm_view, ADW_TYPE_BIN)

enum {
    PROP_TITLE = 1,
    PROP_SUBTITLE,
    PROP_DOCUMENT,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

TmView *tm_view_new(GType type, TmWorkspace *workspace)
{
    TmView *self = g_object_new(type, NULL);
    TmViewPrivate *view = tm_view_get_instance_private(self);
    view->workspace = g_object_ref(workspace);
    TM_VIEW_GET_CLASS(self)->attach(self, workspace);
    return self;
}

TmWorkspace *tm_view_get_workspace(TmView *self)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    return view->workspace;
}

GtkWindow *tm_view_get_window(TmView *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

GActionMap *tm_view_get_actions(TmView *self)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    return G_ACTION_MAP(view->actions);
}

GMenu *tm_view_get_menu(TmView *self)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    return view->menu;
}

static void set_string(TmView *self, char **field, const char *value, guint property)
{
    if (g_strcmp0(*field, value) == 0)
        return;
    char *copy = g_strdup(value);
    g_free(*field);
    *field = copy;
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
}

void tm_view_set_titles(TmView *self, const char *title, const char *subtitle)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    set_string(self, &view->title, title, PROP_TITLE);
    set_string(self, &view->subtitle, subtitle, PROP_SUBTITLE);
}

const char *tm_view_get_title(TmView *self)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    return view->title;
}

const char *tm_view_get_subtitle(TmView *self)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    return view->subtitle;
}

void tm_view_set_document(TmView *self, TmDocument *document)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    if (g_set_object(&view->document, document))
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_DOCUMENT]);
}

TmDocument *tm_view_get_document(TmView *self)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    return view->document;
}

void tm_view_request_open(TmView *self, TmDocument *document)
{
    tm_workspace_open(tm_view_get_workspace(self), document);
}

void tm_view_present(TmView *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", TM_VIEW_GET_CLASS(self)->id);
}

void tm_view_toast(TmView *self, const char *message)
{
    tm_workspace_say(tm_view_get_workspace(self), message);
}

static void tm_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    TmViewPrivate *view = tm_view_get_instance_private(TM_VIEW(object));
    if (id == PROP_DOCUMENT)
        g_value_set_object(value, view->document);
    else
        g_value_set_string(value, id == PROP_TITLE ? view->title : view->subtitle);
}

static void tm_view_finalize(GObject *object)
{
    TmViewPrivate *view = tm_view_get_instance_private(TM_VIEW(object));
    g_free(view->title);
    g_free(view->subtitle);
    g_clear_object(&view->document);
    g_object_unref(view->actions);
    g_object_unref(view->menu);
    g_clear_object(&view->workspace);
    G_OBJECT_CLASS(tm_view_parent_class)->finalize(object);
}

static void tm_view_class_init(TmViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = tm_view_get_property;
    object_class->finalize = tm_view_finalize;

    GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
    properties[PROP_SUBTITLE] = g_param_spec_string("subtitle", NULL, NULL, NULL, flags);
    properties[PROP_DOCUMENT] = g_param_spec_object("document", NULL, NULL, TM_TYPE_DOCUMENT, flags);
    g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void tm_view_init(TmView *self)
{
    TmViewPrivate *view = tm_view_get_instance_private(self);
    view->actions = g_simple_action_group_new();
    view->menu = g_menu_new();
}
