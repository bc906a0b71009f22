#include "app/tiles/tile-page.h"

#include "app/application.h"
#include "app/tiles/canvas.h"
#include "app/tiles/part-form.h"
#include "app/tiles/tile-form.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"

#include <glib/gi18n-lib.h>

enum {
    ROTATION_SIZE = 42
};

struct _TmTilePage {
    TmPanel parent_instance;

    TmTileCanvas *canvas;
    GtkLabel *tile_title, *hint;
    GtkMenuButton *tile_commands;
    GtkGrid *rotation_grid;
    GtkWidget *layer_buttons; /* In the order of TmOverlayLayers */
    TmPanel *tile_form, *part_form;
    GtkWidget *rotations[TM_N_ROTATIONS];
};

G_DEFINE_FINAL_TYPE(TmTilePage, tm_tile_page, TM_TYPE_PANEL)

void tm_tile_page_set_menu(TmTilePage *self, GMenuModel *menu)
{
    gtk_menu_button_set_menu_model(self->tile_commands, menu);
}

void tm_tile_page_open_edge(TmTilePage *self, TmSide side)
{
    tm_tile_canvas_open_edge(self->canvas, side);
}

static void on_hint(TmTilePage *self, const char *hint)
{
    tm_label_show(self->hint, hint);
}

static void update_layers(TmTilePage *self)
{
    TmOverlayLayers layers = 0;
    GtkWidget *button = gtk_widget_get_first_child(self->layer_buttons);
    for (guint i = 0; button; i++, button = gtk_widget_get_next_sibling(button))
        layers |= gtk_check_button_get_active(GTK_CHECK_BUTTON(button)) ? TM_BIT(i) : 0;
    tm_tile_canvas_set_layers(self->canvas, layers);
}

static void tm_tile_page_attach(TmPanel *panel, TmSetModel *model)
{
    TmTilePage *self = TM_TILE_PAGE(panel);
    tm_tile_canvas_set_model(self->canvas, model);
    tm_panel_set_model(self->tile_form, model);
    tm_panel_set_model(self->part_form, model);
}

static void tm_tile_page_update(TmPanel *panel, TmSetModel *model)
{
    TmTilePage *self = TM_TILE_PAGE(panel);
    const TmTile *tile = tm_set_model_get_selected(model);
    if (!tile)
        return;
    tm_label_printf(self->tile_title, _("Tile %s"), tile->id);
    for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++)
        tm_tile_picture_set(TM_TILE_PICTURE(self->rotations[rotation]), tile, rotation);
}

static void tm_tile_page_class_init(TmTilePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    TM_PANEL_CLASS(class)->attach = tm_tile_page_attach;
    TM_PANEL_CLASS(class)->update = tm_tile_page_update;
    g_type_ensure(TM_TYPE_TILE_CANVAS);
    g_type_ensure(TM_TYPE_TILE_FORM);
    g_type_ensure(TM_TYPE_PART_FORM);

    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("tiles/tile-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmTilePage, canvas);
    gtk_widget_class_bind_template_child(widget_class, TmTilePage, tile_title);
    gtk_widget_class_bind_template_child(widget_class, TmTilePage, hint);
    gtk_widget_class_bind_template_child(widget_class, TmTilePage, tile_commands);
    gtk_widget_class_bind_template_child(widget_class, TmTilePage, rotation_grid);
    gtk_widget_class_bind_template_child(widget_class, TmTilePage, layer_buttons);
    gtk_widget_class_bind_template_child(widget_class, TmTilePage, tile_form);
    gtk_widget_class_bind_template_child(widget_class, TmTilePage, part_form);
    gtk_widget_class_bind_template_callback(widget_class, on_hint);
    gtk_widget_class_bind_template_callback(widget_class, update_layers);
}

static void tm_tile_page_init(TmTilePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < TM_N_ROTATIONS; i++) {
        self->rotations[i] = tm_tile_picture_new(ROTATION_SIZE);
        gtk_grid_attach(self->rotation_grid, self->rotations[i], i % 2, i / 2, 1, 1);
    }
    update_layers(self);
}
