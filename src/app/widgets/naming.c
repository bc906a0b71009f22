#include "app/widgets/naming.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

/* In bytes. No more of a widget's words go into its name. */
#define MAX_NAME_LENGTH 600

static void set_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void tm_item_set_accessible_name(gpointer child, const char *name)
{
    if (gtk_widget_get_parent(child))
        set_name(gtk_widget_get_parent(child), name);
}

static void gather_words(GtkWidget *widget, GString *words)
{
    const char *text = GTK_IS_LABEL(widget)         ? gtk_label_get_text(GTK_LABEL(widget))
                       : GTK_IS_INSCRIPTION(widget) ? gtk_inscription_get_text(GTK_INSCRIPTION(widget))
                                                    : NULL;
    if (text && *text)
        g_string_append_printf(words, "%s%s", words->len > 0 ? " " : "", text);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && words->len < MAX_NAME_LENGTH;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_should_layout(child) && gtk_widget_get_child_visible(child))
            gather_words(child, words);
}

static void tell_words(GtkWidget *widget, GtkAccessibleProperty property)
{
    g_autoptr(GString) words = g_string_new(NULL);
    gather_words(widget, words);
    if (words->len > 0)
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), property, words->str, -1);
}

/* Such a row is called by the words in it. */
static gboolean is_plain_row(GtkWidget *widget)
{
    if (G_OBJECT_TYPE(widget) == GTK_TYPE_LIST_BOX_ROW || G_OBJECT_TYPE(widget) == GTK_TYPE_FLOW_BOX_CHILD)
        return TRUE;
    return GTK_IS_LIST_VIEW(gtk_widget_get_parent(widget)) &&
           (gtk_widget_get_ancestor(widget, GTK_TYPE_DROP_DOWN) ||
            gtk_widget_get_ancestor(widget, ADW_TYPE_COMBO_ROW));
}

static gboolean is_button_of_drop_down(GtkWidget *widget)
{
    return GTK_IS_TOGGLE_BUTTON(widget) && GTK_IS_DROP_DOWN(gtk_widget_get_parent(widget));
}

/* Later versions of GTK offer the chosen item inside the button as a control of its own. */
static gboolean is_shown_choice(GtkWidget *widget)
{
    GtkWidget *button =
        gtk_get_minor_version() >= 10 ? gtk_widget_get_ancestor(widget, GTK_TYPE_TOGGLE_BUTTON) : NULL;
    return button && button != widget && is_button_of_drop_down(button) && gtk_widget_get_focusable(widget);
}

static void name_after_drop_down(GtkWidget *button)
{
    GtkWidget *drop_down = gtk_widget_get_parent(button);
    g_autoptr(GList) labels = gtk_widget_list_mnemonic_labels(drop_down);
    /* Later versions of GTK would call it by its chosen item. */
    if (!labels && gtk_get_minor_version() >= 10)
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   labels ? labels->data : drop_down, NULL, -1);
}

/* GTK 4.8 would say "_Save Save". */
static gboolean is_named_twice(GtkButton *button)
{
    return gtk_get_minor_version() < 10 && gtk_button_get_use_underline(button) &&
           gtk_button_get_label(button);
}

static gboolean is_search_button(GtkButton *button)
{
    return ADW_IS_PREFERENCES_WINDOW(gtk_widget_get_root(GTK_WIDGET(button))) &&
           g_strcmp0(gtk_button_get_icon_name(button), "edit-find-symbolic") == 0;
}

static void name_part(GtkWidget *widget)
{
    GtkWidget *parent = gtk_widget_get_parent(widget);
    if (is_button_of_drop_down(widget))
        name_after_drop_down(widget);
    else if (is_shown_choice(widget))
        gtk_widget_set_focusable(widget, FALSE);
    else if (GTK_IS_MENU_BUTTON(widget) && ADW_IS_SPLIT_BUTTON(parent))
        set_name(widget, adw_split_button_get_dropdown_tooltip(ADW_SPLIT_BUTTON(parent)));
    else if (GTK_IS_BUTTON(widget) && is_named_twice(GTK_BUTTON(widget)))
        gtk_accessible_reset_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
    else if (GTK_IS_BUTTON(widget) && is_search_button(GTK_BUTTON(widget)))
        set_name(widget, _("Search"));
    else if (GTK_IS_PANED(widget))
        /* Translators: read aloud, for the line between two panes. */
        set_name(widget, _("Divider"));
    else if (is_plain_row(widget))
        tell_words(widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static gboolean on_mapped(GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
    name_part(g_value_get_object(values));
    return TRUE;
}

/* A scrolled window takes the focus when it holds only text, which is then what there is to say. */
static gboolean on_state_changed(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                                 gpointer data)
{
    GtkWidget *widget = g_value_get_object(values);
    if (!(gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUSED))
        return TRUE;
    if (GTK_IS_SCROLLED_WINDOW(widget) || is_plain_row(widget))
        tell_words(widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
    else if (is_button_of_drop_down(widget))
        tell_words(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
    return TRUE;
}

void tm_naming_install(void)
{
    g_autoptr(GTypeClass) widgets = g_type_class_ref(GTK_TYPE_WIDGET);
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_mapped, NULL, NULL);
    g_signal_add_emission_hook(g_signal_lookup("state-flags-changed", GTK_TYPE_WIDGET), 0, on_state_changed,
                               NULL, NULL);
}
