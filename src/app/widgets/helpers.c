#include "app/widgets/helpers.h"

GtkWidget *tm_label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

void tm_label_show(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    if (text && !g_str_equal(text, gtk_label_get_text(label)))
        gtk_label_set_text(label, text);
}

void tm_label_printf(GtkLabel *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    tm_label_show(label, text);
}

void tm_widget_set_style(gpointer widget, const char *style, gboolean on)
{
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

void tm_widget_describe(gpointer widget, const char *text)
{
    /* Setting a tooltip asks the display where the pointer is, which is slow. */
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) != 0)
        gtk_widget_set_tooltip_text(widget, text);
    /* In later versions of GTK, a button's own label would outrank the name. */
    if (gtk_get_minor_version() >= 10)
        gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static gboolean leave_list(GtkWidget *list, GVariant *arguments, gpointer backward)
{
    gtk_widget_set_can_focus(list, FALSE);
    g_signal_emit_by_name(gtk_widget_get_root(list), "move-focus",
                          backward ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
    gtk_widget_set_can_focus(list, TRUE);
    return GDK_EVENT_STOP;
}

void tm_list_make_one_tab_stop(gpointer list)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    for (int backward = FALSE; backward <= TRUE; backward++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Tab, backward ? GDK_SHIFT_MASK : 0),
                             gtk_callback_action_new(leave_list, GINT_TO_POINTER(backward), NULL)));
    gtk_widget_add_controller(list, keys);
}

void tm_box_clear(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}
