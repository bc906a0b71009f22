#include "app/tiles/panel.h"

typedef struct {
    TmSetModel *model;
    gboolean updating;
} TmPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TmPanel, tm_panel, ADW_TYPE_BIN)

void tm_panel_update(TmPanel *self)
{
    TmPanelPrivate *panel = tm_panel_get_instance_private(self);
    gboolean was_updating = panel->updating;
    panel->updating = TRUE;
    TM_PANEL_GET_CLASS(self)->update(self, panel->model);
    panel->updating = was_updating;
}

void tm_panel_set_model(TmPanel *self, TmSetModel *model)
{
    TmPanelPrivate *panel = tm_panel_get_instance_private(self);
    panel->model = g_object_ref(model);
    if (TM_PANEL_GET_CLASS(self)->attach)
        TM_PANEL_GET_CLASS(self)->attach(self, model);
    g_signal_connect_object(model, "changed", G_CALLBACK(tm_panel_update), self, G_CONNECT_SWAPPED);
}

TmSetModel *tm_panel_get_model(gpointer self)
{
    TmPanelPrivate *panel = tm_panel_get_instance_private(self);
    return panel->model;
}

gboolean tm_panel_is_updating(gpointer self)
{
    TmPanelPrivate *panel = tm_panel_get_instance_private(self);
    return panel->updating;
}

static void tm_panel_finalize(GObject *object)
{
    TmPanelPrivate *panel = tm_panel_get_instance_private(TM_PANEL(object));
    g_clear_object(&panel->model);
    G_OBJECT_CLASS(tm_panel_parent_class)->finalize(object);
}

static void tm_panel_class_init(TmPanelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_panel_finalize;
}

static void tm_panel_init(TmPanel *self)
{
}
