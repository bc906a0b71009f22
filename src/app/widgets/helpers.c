#include "app/widgets/helpers.h"

#include <glib/gi18n-lib.h>

/* GTK finds the least width of a label by wrapping it as narrowly as it may, and shapes the text anew for
 * each line. With a line for each letter, that takes milliseconds. */
static void limit_wrapping(GtkLabel *label)
{
    glong length = g_utf8_strlen(gtk_label_get_text(label), -1);
    if (gtk_label_get_wrap(label) && gtk_label_get_wrap_mode(label) == PANGO_WRAP_WORD_CHAR)
        gtk_label_set_width_chars(label, (int)CLAMP(length / 5, MIN(length / 2, 8), 18));
}

GtkWidget *tm_label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);
    limit_wrapping(GTK_LABEL(label));
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

void tm_label_show(GtkLabel *label, const char *text)
{
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
    if (text && !g_str_equal(text, gtk_label_get_text(label))) {
        gtk_label_set_text(label, text);
        limit_wrapping(label);
    }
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

gboolean tm_widget_drop_focus(gpointer widget)
{
    if (!gtk_widget_get_focus_child(widget))
        return FALSE;
    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    return TRUE;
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

AdwMessageDialog *tm_tell(gpointer widget, const char *heading, const char *body)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

AdwMessageDialog *tm_ask(gpointer widget, const char *heading, const char *body, gpointer child,
                         const char *id, const char *label)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), id, label, NULL);
    adw_message_dialog_set_response_appearance(dialog, id, ADW_RESPONSE_SUGGESTED);
    g_object_set(dialog, "extra-child", child, "default-response", id, "destroy-with-parent", TRUE, NULL);
    gtk_window_present(GTK_WINDOW(dialog));
    return dialog;
}

/* GTK would go on pointing at it. */
static void forget_parent(GtkWindow *question)
{
    gtk_window_set_transient_for(question, NULL);
}

static gboolean ask_before_dropping(GtkWidget *dialog, GVariant *arguments, gpointer data)
{
    if (!g_object_get_data(G_OBJECT(dialog), "tm-typed"))
        return GDK_EVENT_PROPAGATE;
    AdwMessageDialog *question =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(dialog), _("Discard What You Typed?"), NULL));
    adw_message_dialog_add_responses(question, "close", _("_Keep Editing"), "discard", _("_Discard"), NULL);
    adw_message_dialog_set_response_appearance(question, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(question, "close");
    g_signal_connect_object(question, "response::discard", G_CALLBACK(gtk_window_close), dialog,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(dialog, "unmap", G_CALLBACK(forget_parent), question, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(question));
    return GDK_EVENT_STOP;
}

static void note_typing(GtkWidget *field, GObject *dialog)
{
    if (gtk_widget_get_state_flags(field) & GTK_STATE_FLAG_FOCUS_WITHIN)
        g_object_set_data(dialog, "tm-typed", dialog);
}

void tm_dialog_guard_typing(gpointer dialog, gpointer field)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                         gtk_callback_action_new(ask_before_dropping, NULL, NULL)));
    gtk_widget_add_controller(dialog, keys);
    g_signal_connect_object(field, "changed", G_CALLBACK(note_typing), dialog, 0);
}
