#include "app/tiles/start-page.h"

#include "app/class.h"
#include "app/widgets/picture.h"
#include "app/widgets/words.h"
#include "formats/tileset/builtin.h"

enum {
    N_SAMPLES = 3,
    SAMPLE_SIZE = 72,
};

struct _TmStartPage {
    AdwBin parent_instance;

    GtkFlowBox *sets;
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

static GtkWidget *set_button(const char *id)
{
    const TmTileSet *set = tm_builtin_tile_set(id);
    g_autofree char *totals = tm_words_totals(set->tiles);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_box_append(box, sample_tiles(set));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", set->name, "css-classes",
                                     (const char *[]){"heading", NULL}, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", totals, "css-classes",
                                     (const char *[]){"dim-label", NULL}, NULL));

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "action-target", g_variant_new_string(id),
                                     "action-name", "tiles.open-builtin", NULL);
    gtk_widget_add_css_class(button, "card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, set->name, -1);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void list_sets(TmStartPage *self)
{
    if (gtk_flow_box_get_child_at_index(self->sets, 0))
        return;
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++)
        gtk_flow_box_append(self->sets, set_button(*id));
}

static void tm_start_page_class_init(TmStartPageClass *class)
{
    TM_TEMPLATE(class, TmStartPage, "tiles/start-page.ui", sets);
    TM_HANDLERS(class, list_sets);
}

static void tm_start_page_init(TmStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
