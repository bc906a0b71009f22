#include "app/widgets/text-scroller.h"

struct _TmTextScroller {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(TmTextScroller, tm_text_scroller, ADW_TYPE_BIN)

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int width, int *least, int *natural,
                    int *least_baseline, int *natural_baseline)
{
    GtkScrolledWindow *window = GTK_SCROLLED_WINDOW(adw_bin_get_child(ADW_BIN(widget)));
    gtk_widget_measure(GTK_WIDGET(window), orientation, -1, least, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        return;
    int least_width, natural_width, needed;
    gtk_widget_measure(GTK_WIDGET(window), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, &natural_width, NULL,
                       NULL);
    /* A popover asks about more width than it goes on to give. */
    width = gtk_widget_get_hexpand(widget) ? MAX(width, least_width) : natural_width;
    gtk_widget_measure(gtk_scrolled_window_get_child(window), orientation, width, NULL, &needed, NULL, NULL);
    int most = gtk_scrolled_window_get_max_content_height(window);
    *natural = MAX(*least, most < 0 ? needed : MIN(needed, most));
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    gtk_widget_allocate(adw_bin_get_child(ADW_BIN(widget)), width, height, baseline, NULL);
}

static void tm_text_scroller_class_init(TmTextScrollerClass *class)
{
}

static void tm_text_scroller_init(TmTextScroller *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self),
                                  gtk_custom_layout_new(get_request_mode, measure, allocate));
}
