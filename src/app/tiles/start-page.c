#include "app/tiles/start-page.h"

#include "app/class.h"
#include "app/widgets/picture.h"
#include "app/widgets/set-shelf.h"
#include "app/widgets/words.h"
#include "formats/catalog.h"

enum {
    N_SAMPLES = 3,
    SAMPLE_SIZE = 72,
};

struct _TmStartPage {
    AdwBin parent_instance;

    GtkBox *sets;
    TmSetFilter *filter;
};

G_DEFINE_FINAL_TYPE(TmStartPage, tm_start_page, ADW_TYPE_BIN)

static GtkWidget *sample_tiles(const TmTileSet *set)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, "margin-bottom", 8, NULL);
    guint count = MIN(set->tiles->len, N_SAMPLES);
    for (guint i = 0; i < count; i++) {
        GtkWidget *picture = tm_tile_picture_new(SAMPLE_SIZE);
        tm_tile_picture_set(TM_TILE_PICTURE(picture), set->tiles->pdata[i * set->tiles->len / count], 0);
        gtk_box_append(GTK_BOX(box), picture);
    }
    return box;
}

static GtkWidget *set_button(const TmTileSet *set)
{
    g_autofree char *totals = tm_words_totals(set->tiles);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_box_append(box, sample_tiles(set));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", set->name, "wrap", TRUE, "max-width-chars", 22,
                                     "justify", GTK_JUSTIFY_CENTER, "css-classes",
                                     (const char *[]){"heading", NULL}, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", totals, "css-classes",
                                     (const char *[]){"dim-label", NULL}, NULL));

    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "action-target", g_variant_new_string(set->id),
                     "tooltip-text", tm_set_summary(set), "action-name", "tiles.open-builtin", NULL);
    gtk_widget_add_css_class(button, "card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, set->name, -1);
    return button;
}

static void list_sets(TmStartPage *self)
{
    if (gtk_widget_get_first_child(GTK_WIDGET(self->sets)))
        return;
    GtkWidget *shelf = tm_set_shelf_new(self->filter, 3, 8);
    gtk_box_append(self->sets, shelf);
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++)
        tm_set_shelf_add(TM_SET_SHELF(shelf), *set, NULL, set_button(*set));
}

static void tm_start_page_class_init(TmStartPageClass *class)
{
    TM_TEMPLATE_TYPES(TM_TYPE_SET_FILTER);
    TM_TEMPLATE(class, TmStartPage, "tiles/start-page.ui", sets, filter);
    TM_HANDLERS(class, list_sets);
}

static void tm_start_page_init(TmStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
