#include "app/lab/gallery.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "app/lab/example-card.h"
#include "app/recent.h"
#include "app/widgets/helpers.h"
#include "explain/reference.h"
#include "formats/scenario/builtin.h"

struct _TmGallery {
    AdwBin parent_instance;

    GtkWidget *return_button;
    GtkLabel *return_label;
    GtkWidget *recent_section;
    GtkFlowBox *recent;
    GtkFlowBox *examples;
};

G_DEFINE_FINAL_TYPE(TmGallery, tm_gallery, ADW_TYPE_BIN)

void tm_gallery_offer_return(TmGallery *self, const char *title)
{
    tm_label_printf(self->return_label, _("Back to “%s”"), title);
    gtk_widget_set_visible(self->return_button, TRUE);
}

/* The button takes the focus, not the cell around it. */
static void add_button(GtkFlowBox *box, GtkWidget *button)
{
    gtk_flow_box_append(box, button);
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

static GtkWidget *recent_button_new(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *place = g_filename_display_name(path);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                    "max-width-chars", 18, NULL);
    return g_object_new(GTK_TYPE_BUTTON, "child", label, "tooltip-text", place, "action-target",
                        g_variant_new_bytestring(path), "action-name", "win.open-path", NULL);
}

static void list_recent(TmGallery *self)
{
    g_auto(GStrv) paths = tm_recent_list();
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->recent)));)
        gtk_flow_box_remove(self->recent, child);
    for (char **path = paths; *path; path++)
        add_button(self->recent, recent_button_new(*path));
    gtk_widget_set_visible(self->recent_section, paths[0] != NULL);
}

static void list_examples(TmGallery *self, const TmExpansion *expansion)
{
    for (const char *const *id = expansion->scenarios; *id; id++) {
        g_autoptr(TmScenario) scenario = tm_builtin_scenario(*id, NULL);
        if (scenario)
            add_button(self->examples, tm_example_card_new(*id, scenario, _(expansion->title)));
    }
}

static void tm_gallery_class_init(TmGalleryClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, TM_RESOURCE("lab/gallery.ui"));
    gtk_widget_class_bind_template_child(widget_class, TmGallery, return_button);
    gtk_widget_class_bind_template_child(widget_class, TmGallery, return_label);
    gtk_widget_class_bind_template_child(widget_class, TmGallery, recent_section);
    gtk_widget_class_bind_template_child(widget_class, TmGallery, recent);
    gtk_widget_class_bind_template_child(widget_class, TmGallery, examples);
}

static void tm_gallery_init(TmGallery *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < tm_reference_n_expansions(); i++)
        list_examples(self, tm_reference_expansion(i));
    list_recent(self);
    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(list_recent), self,
                            G_CONNECT_SWAPPED);
}
