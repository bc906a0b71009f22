#include "app/tiles/picker.h"

#include "app/class.h"
#include "tiles/compass.h"

#include <glib/gi18n-lib.h>

struct _TmPicker {
    AdwBin parent_instance;

    GtkBox *box;
    GtkLabel *summary; /* NULL unless folded */
    GtkWidget *buttons[TM_PICKER_MAX_CHOICES];
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(TmPicker, tm_picker, ADW_TYPE_BIN)

enum {
    PROP_FOLDED = 1,
    PROP_LABEL,
};

static guint toggled_signal;

static void on_toggled(TmPicker *self, GtkWidget *button)
{
    if (self->updating)
        return;
    guint index = 0;
    while (self->buttons[index] != button)
        index++;
    if (self->summary)
        gtk_menu_button_popdown(GTK_MENU_BUTTON(adw_bin_get_child(ADW_BIN(self))));
    g_signal_emit(self, toggled_signal, 0, index);
}

static GtkWidget *get_button(TmPicker *self, guint index)
{
    if (!self->buttons[index]) {
        self->buttons[index] = self->summary ? gtk_check_button_new() : gtk_toggle_button_new();
        g_signal_connect_swapped(self->buttons[index], "toggled", G_CALLBACK(on_toggled), self);
        gtk_box_append(self->box, self->buttons[index]);
    }
    return self->buttons[index];
}

static void summarize(TmPicker *self, const char *const *labels, guint n_labels, guint chosen)
{
    g_autoptr(GString) text = g_string_new(NULL);
    gboolean has_choices = FALSE;
    for (guint i = 0; i < n_labels; i++) {
        has_choices |= labels[i] != NULL;
        if (labels[i] && (chosen & TM_BIT(i)))
            g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", labels[i]);
    }
    gtk_label_set_text(self->summary, text->len > 0 ? text->str : _("None"));
    gtk_widget_set_sensitive(adw_bin_get_child(ADW_BIN(self)), has_choices);
}

void tm_picker_set(TmPicker *self, const char *const *labels, guint n_labels, guint chosen)
{
    self->updating = TRUE;
    for (guint i = 0; i < TM_PICKER_MAX_CHOICES && (i < n_labels || self->buttons[i]); i++) {
        const char *label = i < n_labels ? labels[i] : NULL;
        gtk_widget_set_visible(get_button(self, i), label != NULL);
        if (label)
            g_object_set(self->buttons[i], "label", label, "active", (chosen & TM_BIT(i)) != 0, NULL);
    }
    self->updating = FALSE;
    if (self->summary)
        summarize(self, labels, n_labels, chosen);
}

static void build(TmPicker *self, gboolean folded)
{
    self->box = GTK_BOX(gtk_box_new(folded ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 2));
    GtkWidget *child = GTK_WIDGET(self->box);
    if (folded) {
        self->summary =
            g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 18, NULL);
        GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", self->box, NULL);
        child = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->summary, "popover", popover,
                             "always-show-arrow", TRUE, "has-frame", FALSE, NULL);
    }
    adw_bin_set_child(ADW_BIN(self), child);
}

static void tm_picker_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_FOLDED)
        build(TM_PICKER(object), g_value_get_boolean(value));
    else
        gtk_accessible_update_property(GTK_ACCESSIBLE(adw_bin_get_child(ADW_BIN(object))),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, g_value_get_string(value), -1);
}

static void tm_picker_class_init(TmPickerClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    object_class->set_property = tm_picker_set_property;
    g_object_class_install_property(
        object_class, PROP_FOLDED,
        g_param_spec_boolean("folded", NULL, NULL, FALSE, flags | G_PARAM_CONSTRUCT_ONLY));
    g_object_class_install_property(object_class, PROP_LABEL,
                                    g_param_spec_string("label", NULL, NULL, NULL, flags));
    toggled_signal = tm_signal_new(class, "toggled", 1, G_TYPE_UINT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "picker");
}

static void tm_picker_init(TmPicker *self)
{
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}
