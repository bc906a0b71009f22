#include "app/tiles/tile-page.h"
#include "engine/module.h"

#include "app/class.h"
#include "app/tiles/canvas.h"
#include "app/tiles/cell-map.h"
#include "app/tiles/part-form.h"
#include "app/tiles/tile-form.h"
#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "scenario/vocabulary.h"

#include <glib/gi18n-lib.h>

enum {
    ROTATION_SIZE = 42,
    WIDE_WINDOW = 1200,
    FORMS_WIDTH = 350,
    FORMS_HEIGHT = 262,
};

struct _TmTilePage {
    TmPanel parent_instance;

    TmTileCanvas *canvas;
    GtkLabel *tile_title, *hint;
    GtkMenuButton *tile_commands;
    GtkGrid *rotation_grid;
    GtkWidget *layer_buttons; /* In the order of TmOverlayLayers */
    GtkWidget *halves, *form_scroller, *forms;
    gboolean shares_window, has_wide_window;
    TmOverlayLayers needed; /* By the set, as it last was */
    TmPanel *tile_form, *part_form, *cell_map;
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

static void arrange(TmTilePage *self)
{
    gboolean narrow = self->shares_window || !self->has_wide_window;
    GtkOrientation across = narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
    if (gtk_orientable_get_orientation(GTK_ORIENTABLE(self->forms)) == across)
        return;
    g_object_set(self->halves, "orientation", narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                 NULL);
    g_object_set(self->forms, "orientation", across, "homogeneous", narrow, "margin-top", narrow ? 0 : 8,
                 NULL);
    g_object_set(self->form_scroller, "max-content-height", narrow ? FORMS_HEIGHT : -1, "hexpand", narrow,
                 "width-request", narrow ? -1 : FORMS_WIDTH, NULL);
    gtk_widget_set_size_request(gtk_widget_get_parent(self->forms), -1, narrow ? FORMS_HEIGHT : -1);
}

void tm_tile_page_set_narrow(TmTilePage *self, gboolean narrow)
{
    self->shares_window = narrow;
    arrange(self);
}

static void on_window_laid_out(TmTilePage *self, int width)
{
    self->has_wide_window = width >= WIDE_WINDOW;
    arrange(self);
}

static void on_realized(TmTilePage *self)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self)));
    g_signal_connect_object(surface, "layout", G_CALLBACK(on_window_laid_out), self, G_CONNECT_SWAPPED);
    on_window_laid_out(self, gdk_surface_get_width(surface));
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
    tm_part_form_set_layers(TM_PART_FORM(self->part_form), layers);
}

/* A box that is about a figure ticks itself when the set starts or stops playing with that figure. */
static void follow_rules(TmTilePage *self, const TmTileSet *set)
{
    g_auto(GStrv) rules = tm_tile_set_rule_names(set);
    GtkWidget *button = gtk_widget_get_first_child(self->layer_buttons);
    for (guint i = 0; button; i++, button = gtk_widget_get_next_sibling(button)) {
        const TmWord *figure = tm_overlay_figure(TM_BIT(i));
        gboolean needed = figure && g_strv_contains((const char *const *)rules, figure->owner->name);
        if (needed == ((self->needed & TM_BIT(i)) != 0))
            continue;
        self->needed ^= TM_BIT(i);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(button), needed);
    }
}

static void tm_tile_page_attach(TmPanel *panel, TmSetModel *model)
{
    TmTilePage *self = TM_TILE_PAGE(panel);
    tm_tile_canvas_set_model(self->canvas, model);
    tm_panel_set_model(self->cell_map, model);
    tm_panel_set_model(self->tile_form, model);
    tm_panel_set_model(self->part_form, model);
}

static void tm_tile_page_update(TmPanel *panel, TmSetModel *model)
{
    TmTilePage *self = TM_TILE_PAGE(panel);
    const TmTile *tile = tm_set_model_get_selected(model);
    if (!tile)
        return;
    follow_rules(self, tile->set);
    if (tm_tile_count_parts(tile) > 1)
        tm_label_printf(self->tile_title, _("Tile %1$s, cell %2$d,%3$d"), tm_tile_first_part(tile)->id,
                        tile->offset.x, tile->offset.y);
    else
        tm_label_printf(self->tile_title, _("Tile %s"), tile->id);
    for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++)
        tm_tile_picture_set(TM_TILE_PICTURE(self->rotations[rotation]), tile, rotation);
}

static void tm_tile_page_class_init(TmTilePageClass *class)
{
    TM_PANEL_CLASS(class)->attach = tm_tile_page_attach;
    TM_PANEL_CLASS(class)->update = tm_tile_page_update;
    TM_TEMPLATE_TYPES(TM_TYPE_TILE_CANVAS, TM_TYPE_CELL_MAP, TM_TYPE_TILE_FORM, TM_TYPE_PART_FORM);
    TM_TEMPLATE(class, TmTilePage, "tiles/tile-page.ui", canvas, halves, form_scroller, forms, tile_title,
                hint, tile_commands, rotation_grid, layer_buttons, tile_form, part_form, cell_map);
    TM_HANDLERS(class, on_hint, update_layers);
}

static void tm_tile_page_init(TmTilePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < TM_N_ROTATIONS; i++) {
        self->rotations[i] = tm_tile_picture_new(ROTATION_SIZE);
        gtk_grid_attach(self->rotation_grid, self->rotations[i], i % 2, i / 2, 1, 1);
    }
    update_layers(self);
    arrange(self);
    g_signal_connect(self, "realize", G_CALLBACK(on_realized), NULL);
}
