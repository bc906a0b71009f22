#include "app/tiles/area-grid.h"

#include "app/widgets/form.h"
#include "app/widgets/helpers.h"
#include "tiles/place.h"

#include <glib/gi18n-lib.h>

#define SIDE TM_MAX_AREA_SIDE
#define MIDDLE ((SIDE - 1) / 2)

#define TM_TYPE_AREA_GRID (tm_area_grid_get_type())
G_DECLARE_FINAL_TYPE(TmAreaGrid, tm_area_grid, TM, AREA_GRID, GtkBox)

/* About a corner, the first row and column are hidden. */
struct _TmAreaGrid {
    GtkBox parent_instance;

    GtkToggleButton *cells[SIDE][SIDE];
    GtkCheckButton *about_corner;
    GtkWidget *grid;
    gboolean quiet;  /* While cells change that the document is not to hear of one by one */
    gboolean paints; /* What the drag does */
};

G_DEFINE_FINAL_TYPE(TmAreaGrid, tm_area_grid, GTK_TYPE_BOX)

/* In the smallest square that holds it. */
static void commit(TmAreaGrid *self)
{
    if (self->quiet)
        return;
    int first = gtk_check_button_get_active(self->about_corner);
    TmArea area = {.side = first ? 2 : 1};
    for (int y = first; y < SIDE; y++)
        for (int x = first; x < SIDE; x++) {
            if (!gtk_toggle_button_get_active(self->cells[y][x]))
                continue;
            area.cells[area.n_cells++] = (TmCell){x - MIDDLE, y - MIDDLE};
            int reach = MAX(ABS(2 * (x - MIDDLE) - first), ABS(2 * (y - MIDDLE) - first));
            area.side = MAX(area.side, (guint)reach + 1);
        }
    g_autofree char *text = tm_area_format(&area);
    tm_form_control_answer(self, text);
}

void tm_area_grid_show(GtkWidget *control, const char *cells)
{
    TmAreaGrid *self = TM_AREA_GRID(control);
    TmArea area;
    if (!cells || !tm_area_parse(cells, &area))
        area = (TmArea){.side = 1};
    int first = area.side % 2 == 0;
    const char *corner_marks[2][2] = {{"◢", "◣"}, {"◥", "◤"}};
    self->quiet = TRUE;
    gtk_check_button_set_active(self->about_corner, first);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            int east = x - MIDDLE;
            int south = y - MIDDLE;
            gboolean is_middle = east >= 0 && east <= first && south >= 0 && south <= first;
            const char *mark = !is_middle ? "" : first ? corner_marks[south][east] : "●";
            gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->cells[y][x]))), mark);
            gtk_widget_set_visible(GTK_WIDGET(self->cells[y][x]), MIN(x, y) >= first);
            gtk_toggle_button_set_active(self->cells[y][x], tm_area_has(&area, east, south));
        }
    self->quiet = FALSE;
}

static GtkToggleButton *cell_at(TmAreaGrid *self, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(self->grid, x, y, GTK_PICK_DEFAULT);
    return picked ? GTK_TOGGLE_BUTTON(gtk_widget_get_ancestor(picked, GTK_TYPE_TOGGLE_BUTTON)) : NULL;
}

static void on_drag_update(TmAreaGrid *self, double east, double south, GtkGestureDrag *drag)
{
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    GtkToggleButton *cell = cell_at(self, x + east, y + south);
    if (cell)
        gtk_toggle_button_set_active(cell, self->paints);
}

static void on_drag_begin(TmAreaGrid *self, double x, double y, GtkGestureDrag *drag)
{
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    self->paints = !cell_at(self, x, y) || !gtk_toggle_button_get_active(cell_at(self, x, y));
    self->quiet = TRUE;
    on_drag_update(self, 0, 0, drag);
}

static void on_drag_end(TmAreaGrid *self)
{
    self->quiet = FALSE;
    commit(self);
}

static void add_cell(TmAreaGrid *self, int x, int y)
{
    g_autofree char *name = g_strdup_printf("%d,%d", x - MIDDLE, y - MIDDLE);
    self->cells[y][x] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "name", name, "child", gtk_label_new(""), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->cells[y][x]), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    g_signal_connect_swapped(self->cells[y][x], "toggled", G_CALLBACK(commit), self);
    gtk_grid_attach(GTK_GRID(self->grid), GTK_WIDGET(self->cells[y][x]), x, y, 1, 1);
}

static void tm_area_grid_class_init(TmAreaGridClass *class)
{
}

static void tm_area_grid_init(TmAreaGrid *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "row-homogeneous", TRUE,
                              "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(self->grid, "area-grid");
    tm_list_make_one_tab_stop(self->grid);
    for (int i = 0; i < SIDE * SIDE; i++)
        add_cell(self, i % SIDE, i / SIDE);
    GtkGesture *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(self->grid, GTK_EVENT_CONTROLLER(drag));

    self->about_corner =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("About a corner"), "name", "about_corner", NULL);
    g_signal_connect_swapped(self->about_corner, "toggled", G_CALLBACK(commit), self);
    gtk_box_append(GTK_BOX(self), self->grid);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->about_corner));
}

GtkWidget *tm_area_grid_new(void)
{
    return g_object_new(TM_TYPE_AREA_GRID, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "halign",
                        GTK_ALIGN_CENTER, NULL);
}
