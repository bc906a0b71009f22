#include "app/tiles/edge-button.h"

#include "app/actions.h"
#include "app/class.h"
#include "app/tiles/choices.h"
#include "app/tiles/stroke.h"
#include "app/widgets/words.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

struct _TmEdgeButton {
    AdwBin parent_instance;

    TmSetModel *model;
    TmSide side;
    GSimpleActionGroup *actions;
    GMenu *declared;
    const TmTerrain *offered[TM_MAX_DECLARED_TERRAINS]; /* Those in that section of the menu */
    GtkMenuButton *button;
    GtkLabel *side_label, *terrain_label;
};

G_DEFINE_FINAL_TYPE(TmEdgeButton, tm_edge_button, ADW_TYPE_BIN)

static void set_terrain(GSimpleAction *action, GVariant *name, gpointer data)
{
    TmEdgeButton *self = data;
    TM_RESHAPE_TILE(self->model, tm_draft_set_edge, self->side,
                    tm_declarations_find_terrain(tm_set_model_get_set(self->model)->declared,
                                                 g_variant_get_string(name, NULL)));
    tm_set_model_select_side(self->model, self->side);
}

/* The action is named after the other side. */
static void set_joined(GSimpleAction *action, GVariant *joined, gpointer data)
{
    TmEdgeButton *self = data;
    TmSide other = (TmSide)tm_keyword_index(g_action_get_name(G_ACTION(action)), tm_side_names);
    if (g_variant_get_boolean(joined))
        TM_RESHAPE_TILE(self->model, tm_draft_join, self->side, other);
    else
        TM_RESHAPE_TILE(self->model, tm_draft_split, other);
    tm_set_model_select_side(self->model, self->side);
}

static void offer_terrains(TmEdgeButton *self, const GPtrArray *declared)
{
    const TmTerrain *terrains[TM_MAX_DECLARED_TERRAINS] = {NULL};
    guint count = 0;
    for (guint i = 0; i < declared->len && count < TM_MAX_DECLARED_TERRAINS; i++) {
        const TmDeclaredTerrain *item = declared->pdata[i];
        if (tm_terrain_is_declared(item->terrain))
            terrains[count++] = item->terrain;
    }
    if (memcmp(terrains, self->offered, sizeof terrains) == 0)
        return;
    memcpy(self->offered, terrains, sizeof terrains);
    g_menu_remove_all(self->declared);
    for (guint i = 0; i < count; i++)
        tm_menu_add_choice(self->declared, terrains[i]->title, "edge.terrain", terrains[i]->name);
}

static void update(TmEdgeButton *self)
{
    static const char *const names[] = {N_("North edge: %s"), N_("East edge: %s"), N_("South edge: %s"),
                                        N_("West edge: %s")};
    const TmTile *tile = tm_set_model_get_selected(self->model);
    gtk_widget_set_sensitive(GTK_WIDGET(self), tile && tm_set_model_can_edit(self->model));
    if (!tile)
        return;
    offer_terrains(self, tile->set->declared->terrains);
    const TmTerrain *terrain = tile->edges[self->side];
    g_autoptr(GString) name = g_string_new(_(names[self->side]));
    g_string_replace(name, "%s", tm_words_terrain(terrain), 1);
    gtk_label_set_text(self->terrain_label, tm_words_terrain(terrain));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                   -1);

    g_simple_action_set_state(tm_action_find(self->actions, "terrain"), g_variant_new_string(terrain->name));
    TM_FOREACH_BIT (other, 0xFU & ~TM_BIT(self->side)) {
        GSimpleAction *join = tm_action_find(self->actions, tm_side_names[other]);
        g_simple_action_set_enabled(join, terrain->shape == TM_SHAPE_PATH || terrain->shape == TM_SHAPE_AREA);
        g_simple_action_set_state(join, g_variant_new_boolean(tm_sides_are_joined(tile, self->side, other)));
    }
}

static void add_actions(TmEdgeButton *self)
{
    GActionEntry entries[TM_N_SIDES] = {
        {.name = "terrain", .parameter_type = "s", .state = "''", .change_state = set_terrain}};
    for (guint turns = 1; turns < TM_N_SIDES; turns++)
        entries[turns] = (GActionEntry){.name = tm_side_names[tm_side_rotate(self->side, turns)],
                                        .state = "false",
                                        .change_state = set_joined};
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, TM_N_SIDES, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "edge", G_ACTION_GROUP(self->actions));
}

GtkWidget *tm_edge_button_new(TmSetModel *model, TmSide side)
{
    g_autofree char *name = g_strconcat("edge-", tm_side_names[side], NULL);
    TmEdgeButton *self = g_object_new(TM_TYPE_EDGE_BUTTON, "name", name, NULL);
    self->model = g_object_ref(model);
    self->side = side;
    gtk_label_set_text(self->side_label, tm_side_names[side]);
    add_actions(self);
    g_signal_connect_object(model, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

void tm_edge_button_popup(TmEdgeButton *self)
{
    if (gtk_widget_is_sensitive(GTK_WIDGET(self)) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_menu_button_popup(self->button);
}

static void tm_edge_button_finalize(GObject *object)
{
    TmEdgeButton *self = TM_EDGE_BUTTON(object);
    g_object_unref(self->model);
    g_object_unref(self->actions);
    G_OBJECT_CLASS(tm_edge_button_parent_class)->finalize(object);
}

static void tm_edge_button_class_init(TmEdgeButtonClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_edge_button_finalize;
    TM_TEMPLATE(class, TmEdgeButton, "tiles/edge-button.ui", declared, button, side_label, terrain_label);
}

static void tm_edge_button_init(TmEdgeButton *self)
{
    self->actions = g_simple_action_group_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
