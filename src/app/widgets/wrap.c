#include "app/widgets/wrap.h"

#define GAP 6

static int natural_size(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int size = 0;
    gtk_widget_measure(child, orientation, for_size, NULL, &size, NULL, NULL);
    return size;
}

static int least_width(GtkWidget *child)
{
    int size = 0;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &size, NULL, NULL, NULL);
    return size;
}

/* The greatest natural height, or least width. */
static int largest(GtkWidget *widget, GtkOrientation orientation)
{
    int size = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        size = MAX(size, orientation == GTK_ORIENTATION_VERTICAL ? natural_size(child, orientation, -1)
                                                                 : least_width(child));
    return size;
}

/* Returns the last child's place, whose far corner is that of the whole if there is one row. A child
 * that is wider than a row has one to itself, which is as tall as it needs. */
static GtkAllocation flow(GtkWidget *widget, int width, gboolean allocating)
{
    int row_height = largest(widget, GTK_ORIENTATION_VERTICAL);
    GtkAllocation place = {.width = -GAP, .height = row_height};
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_widget_should_layout(child))
            continue;
        place.x += place.width + GAP;
        int wanted = natural_size(child, GTK_ORIENTATION_HORIZONTAL, -1);
        place.width = MIN(wanted, MAX(width, least_width(child)));
        if (place.x > 0 && place.x + place.width > width) {
            place.x = 0;
            place.y += place.height + GAP;
        }
        place.height = place.width < wanted
                           ? MAX(row_height, natural_size(child, GTK_ORIENTATION_VERTICAL, place.width))
                           : row_height;
        GtkAllocation seen = place;
        if (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL)
            seen.x = width - place.x - place.width;
        if (allocating)
            gtk_widget_size_allocate(child, &seen, -1);
    }
    return place;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    gboolean upright = orientation == GTK_ORIENTATION_VERTICAL;
    GtkAllocation last = flow(widget, upright && for_size >= 0 ? for_size : G_MAXINT, FALSE);
    *natural = upright ? last.y + last.height : MAX(0, last.x + last.width);
    *minimum = upright ? *natural : largest(widget, orientation);
    *minimum_baseline = *natural_baseline = -1;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    flow(widget, width, TRUE);
}

void tm_widget_wrap_children(GtkWidget *widget)
{
    gtk_widget_set_layout_manager(widget, gtk_custom_layout_new(get_request_mode, measure, allocate));
}
