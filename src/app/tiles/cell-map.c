#include "app/tiles/cell-map.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"

#define CELL_SIZE 40

struct _TmCellMap {
    TmPanel parent_instance;

    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(TmCellMap, tm_cell_map, TM_TYPE_PANEL)

static void select_part(TmSetModel *model, const TmTile *part)
{
    guint index = 0;
    g_ptr_array_find(part->set->tiles, part, &index);
    tm_set_model_choose(model, TM_ONE_TILE(index));
}

void tm_set_model_add_cell(TmSetModel *model, TmCell at)
{
    TM_EDIT_TILE(model, tm_edit_add_part, at);
    const TmTile *added = tm_tile_part_at(tm_set_model_get_selected(model), at);
    if (added)
        select_part(model, added);
}

static void on_clicked(TmCellMap *self, GtkWidget *button)
{
    int x = 0, y = 0;
    gtk_grid_query_child(self->grid, button, &x, &y, NULL, NULL);
    TmCell at = {(gint16)x, (gint16)y};
    const TmTile *part = tm_tile_part_at(tm_set_model_get_selected(tm_panel_get_model(self)), at);
    if (part)
        select_part(tm_panel_get_model(self), part);
    else
        tm_set_model_add_cell(tm_panel_get_model(self), at);
}

/* Buttons are kept, and only hidden, so that the focus stays on one that is pressed. */
static void show_cell(TmCellMap *self, const TmTile *selected, TmCell at)
{
    GtkWidget *button = gtk_grid_get_child_at(self->grid, at.x, at.y);
    const TmTile *part = tm_tile_part_at(selected, at);
    if (!button) {
        button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, NULL);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
        gtk_grid_attach(self->grid, button, at.x, at.y, 1, 1);
    }
    if (part && !TM_IS_TILE_PICTURE(gtk_button_get_child(GTK_BUTTON(button))))
        gtk_button_set_child(GTK_BUTTON(button), tm_tile_picture_new_layers(CELL_SIZE, TM_TILE_LAYER_ALL));
    if (part)
        tm_tile_picture_set(TM_TILE_PICTURE(gtk_button_get_child(GTK_BUTTON(button))), part, 0);
    else
        gtk_button_set_icon_name(GTK_BUTTON(button), "list-add-symbolic");
    g_autofree char *words =
        g_strdup_printf(part ? _("Edit the cell %d,%d") : _("Add a cell at %d,%d"), at.x, at.y);
    tm_widget_describe(button, words);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), part == selected);
    gtk_widget_set_visible(button, TRUE);
}

static void tm_cell_map_update(TmPanel *panel, TmSetModel *model)
{
    TmCellMap *self = TM_CELL_MAP(panel);
    const TmTile *selected = tm_set_model_get_selected(model);
    guint count = selected ? tm_tile_count_parts(selected) : 0;
    gboolean can_grow = count < TM_MAX_PARTS && tm_set_model_can_edit(model);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 1);
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (const TmTile *part = count > 1 ? tm_tile_first_part(selected) : NULL; part; part = part->next_part) {
        for (guint side = can_grow ? 0 : TM_N_SIDES; side <= TM_N_SIDES; side++) {
            TmCell at = side < TM_N_SIDES ? tm_cell_neighbor(part->offset, (TmSide)side) : part->offset;
            show_cell(self, selected, at);
            g_hash_table_add(wanted, gtk_grid_get_child_at(self->grid, at.x, at.y));
        }
    }
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->grid)); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_visible(button, g_hash_table_contains(wanted, button));
}

static void tm_cell_map_class_init(TmCellMapClass *class)
{
    TM_PANEL_CLASS(class)->update = tm_cell_map_update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "cellmap");
}

static void tm_cell_map_init(TmCellMap *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->grid));
}
