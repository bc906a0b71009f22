#include "app/tiles/sheet-view.h"

#include "app/class.h"
#include "art/tile/draw.h"

#define ACCENT 0x1C71D8
#define MARGIN 16
#define KNOB_PIXELS 6
#define NO_CORNER 4

struct _TmSheetView {
    GtkDrawingArea parent_instance;

    const TmArtwork *artwork;
    TmSheet *sheet;
    cairo_surface_t *backdrop; /* The picture at the widget's size: a scan is slow to shrink */
    TmSheet grabbed;
    guint corner;
};

G_DEFINE_FINAL_TYPE(TmSheetView, tm_sheet_view, GTK_TYPE_DRAWING_AREA)

static guint changed_signal;

static double find_scale(TmSheetView *self)
{
    return MIN(MAX(gtk_widget_get_width(GTK_WIDGET(self)) - 2 * MARGIN, 1) / self->artwork->width,
               MAX(gtk_widget_get_height(GTK_WIDGET(self)) - 2 * MARGIN, 1) / self->artwork->height);
}

TmPoint tm_sheet_view_locate(TmSheetView *self, TmPoint point)
{
    TmPoint middle = {gtk_widget_get_width(GTK_WIDGET(self)) / 2.,
                      gtk_widget_get_height(GTK_WIDGET(self)) / 2.};
    return tm_point_move(middle,
                         tm_point_sub(point, (TmPoint){self->artwork->width / 2, self->artwork->height / 2}),
                         find_scale(self));
}

static TmPoint find_corner(const TmSheet *sheet, guint corner)
{
    TmPoint share = tm_point_rotate((TmPoint){0, 0}, corner);
    return tm_sheet_point(sheet, share.x * tm_sheet_extent(sheet).x, share.y * tm_sheet_extent(sheet).y);
}

static void append_cells(TmSheetView *self, cairo_t *cr)
{
    const TmSheet *sheet = self->sheet;
    for (guint row = 0; row < sheet->rows; row++) {
        for (guint column = 0; column < sheet->columns; column++) {
            TmPoint corners[4];
            for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
                TmPoint share = tm_point_rotate((TmPoint){0, 0}, i);
                corners[i] =
                    tm_sheet_view_locate(self, tm_sheet_point(sheet, column * (1 + sheet->gap) + share.x,
                                                              row * (1 + sheet->gap) + share.y));
            }
            tm_path_polyline(cr, corners, G_N_ELEMENTS(corners));
            cairo_close_path(cr);
        }
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    TmSheetView *self = TM_SHEET_VIEW(area);
    if (!self->backdrop) {
        int factor = gtk_widget_get_scale_factor(GTK_WIDGET(self));
        self->backdrop = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * factor, height * factor);
        cairo_surface_set_device_scale(self->backdrop, factor, factor);
        cairo_t *painter = cairo_create(self->backdrop);
        tm_artwork_paint(self->artwork, painter, (TmPoint){width / 2., height / 2.},
                         find_scale(self) * MAX(self->artwork->width, self->artwork->height));
        cairo_destroy(painter);
    }
    cairo_set_source_surface(cr, self->backdrop, 0, 0);
    cairo_paint(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cr, 0, 0, width, height);
    append_cells(self, cr);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_BLACK), .4);
    for (guint coat = 0; coat < 2; coat++) {
        append_cells(self, cr);
        tm_draw_path(cr, coat ? tm_pen_line(ACCENT, 1.2) : tm_pen_line(TM_RGB_WHITE, 3));
    }
    for (guint corner = 0; corner < NO_CORNER; corner++)
        tm_draw_disc(cr, tm_sheet_view_locate(self, find_corner(self->sheet, corner)), KNOB_PIXELS,
                     tm_pen(ACCENT, TM_RGB_WHITE, 2));
}

static void on_drag_begin(TmSheetView *self, double x, double y)
{
    self->grabbed = *self->sheet;
    for (self->corner = 0; self->corner < NO_CORNER; self->corner++)
        if (tm_point_distance((TmPoint){x, y},
                              tm_sheet_view_locate(self, find_corner(self->sheet, self->corner))) <
            3 * KNOB_PIXELS)
            break;
}

/* The opposite corner stays where it is. */
static void on_drag_update(TmSheetView *self, double dx, double dy)
{
    TmSheet *sheet = self->sheet;
    TmPoint step = {dx / find_scale(self), dy / find_scale(self)};
    *sheet = self->grabbed;
    if (self->corner != NO_CORNER) {
        TmPoint fixed = find_corner(sheet, self->corner + 2);
        TmPoint diagonal = tm_point_sub(find_corner(sheet, self->corner), fixed);
        sheet->size *= MAX(.05, 1 + tm_point_dot(step, diagonal) / tm_point_dot(diagonal, diagonal));
        step = tm_point_sub(fixed, find_corner(sheet, self->corner + 2));
    }
    sheet->origin = tm_point_move(sheet->origin, step, 1);
    g_signal_emit(self, changed_signal, 0);
}

static void tm_sheet_view_resize(GtkDrawingArea *area, int width, int height)
{
    g_clear_pointer(&TM_SHEET_VIEW(area)->backdrop, cairo_surface_destroy);
}

static void tm_sheet_view_finalize(GObject *object)
{
    g_clear_pointer(&TM_SHEET_VIEW(object)->backdrop, cairo_surface_destroy);
    G_OBJECT_CLASS(tm_sheet_view_parent_class)->finalize(object);
}

static void tm_sheet_view_class_init(TmSheetViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_sheet_view_finalize;
    GTK_DRAWING_AREA_CLASS(class)->resize = tm_sheet_view_resize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
    changed_signal = tm_signal_new(class, "changed", 0);
}

static void tm_sheet_view_init(TmSheetView *self)
{
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "move");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

GtkWidget *tm_sheet_view_new(const TmArtwork *artwork, TmSheet *sheet)
{
    TmSheetView *self = g_object_new(TM_TYPE_SHEET_VIEW, "name", "sheet_view", "content-width", 300,
                                     "content-height", 300, "hexpand", TRUE, "vexpand", TRUE, NULL);
    self->artwork = artwork;
    self->sheet = sheet;
    return GTK_WIDGET(self);
}
