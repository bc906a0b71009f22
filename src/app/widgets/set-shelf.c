#include "app/widgets/set-shelf.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/helpers.h"
#include "app/widgets/pace.h"
#include "formats/catalog.h"

typedef struct {
    const TmTileSet *set;
    char *words;
    GtkWidget *widget;
} Item;

struct _TmSetShelf {
    GtkBox parent_instance;

    TmSetFilter *filter;
    guint columns, gap;
    GArray *items;
    GtkWidget *groups[TM_N_SET_GROUPS]; /* Flow boxes, each made with its first item */
    GtkWidget *nothing;
    GtkWidget *first;
};

G_DEFINE_FINAL_TYPE(TmSetShelf, tm_set_shelf, GTK_TYPE_BOX)

static void show_item(TmSetShelf *self, const Item *item)
{
    gboolean shown = tm_set_filter_takes(self->filter, item->set, item->words);
    gtk_widget_set_visible(gtk_widget_get_parent(item->widget), shown);
    if (shown)
        gtk_widget_set_visible(self->groups[item->set->group], TRUE);
    if (shown && !self->first)
        self->first = item->widget;
    gtk_widget_set_visible(self->nothing, !self->first);
}

static void refilter(TmSetShelf *self)
{
    self->first = NULL;
    for (guint group = 0; group < TM_N_SET_GROUPS; group++)
        if (self->groups[group])
            gtk_widget_set_visible(self->groups[group], FALSE);
    for (guint i = 0; i < self->items->len; i++)
        show_item(self, &g_array_index(self->items, Item, i));
}

static GtkWidget *add_group(TmSetShelf *self, TmSetGroup group)
{
    GtkWidget *heading = tm_label_new(tm_set_group_title(group), "heading");
    GtkWidget *box =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "max-children-per-line", self->columns, "row-spacing", self->gap, "column-spacing",
                     self->gap, "margin-bottom", 6 + self->gap, "visible", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   tm_set_group_title(group), -1);
    g_object_bind_property(box, "visible", heading, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), box);
    return box;
}

void tm_set_shelf_add(TmSetShelf *self, const TmTileSet *set, const char *words, GtkWidget *item)
{
    if (!self->groups[set->group])
        self->groups[set->group] = add_group(self, set->group);
    /* The item takes the focus, not the cell around it. */
    gtk_flow_box_append(GTK_FLOW_BOX(self->groups[set->group]),
                        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", item, "focusable", FALSE, NULL));
    Item added = {set, g_strdup(words), item};
    g_array_append_val(self->items, added);
    show_item(self, &added);
    tm_pace_hold(item);
}

GtkWidget *tm_set_shelf_get_first(TmSetShelf *self)
{
    return self->first;
}

GtkWidget *tm_set_shelf_new(TmSetFilter *filter, guint columns, guint gap)
{
    TmSetShelf *self =
        g_object_new(TM_TYPE_SET_SHELF, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    self->filter = filter;
    self->columns = columns;
    self->gap = gap;
    g_signal_connect_object(filter, "changed", G_CALLBACK(refilter), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void clear_item(gpointer item)
{
    g_free(((Item *)item)->words);
}

static void tm_set_shelf_finalize(GObject *object)
{
    g_array_unref(TM_SET_SHELF(object)->items);
    G_OBJECT_CLASS(tm_set_shelf_parent_class)->finalize(object);
}

static void tm_set_shelf_class_init(TmSetShelfClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_set_shelf_finalize;
}

static void tm_set_shelf_init(TmSetShelf *self)
{
    self->items = g_array_new(FALSE, FALSE, sizeof(Item));
    g_array_set_clear_func(self->items, clear_item);
    self->nothing = tm_label_new(_("Nothing matches. Try fewer words."), "dim-label");
    gtk_box_append(GTK_BOX(self), self->nothing);
}
