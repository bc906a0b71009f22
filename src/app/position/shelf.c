#include "app/position/shelf.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/position/pointer.h"
#include "app/position/selection.h"
#include "app/widgets/helpers.h"
#include "app/widgets/naming.h"
#include "app/widgets/picture.h"
#include "app/widgets/words.h"
#include "expansions/kit.h"

#define PICTURE_SIZE 60
#define MAX_COLUMNS 6
#define PALETTE_COLUMNS 3

struct _TmShelf {
    AdwBin parent_instance;

    TmWorkbench *bench;
    TmShelfKind kind;
    GtkGridView *grid;
    GtkStringList *names;
    GHashTable *bound; /* The list items that show a tile */
};

G_DEFINE_FINAL_TYPE(TmShelf, tm_shelf, ADW_TYPE_BIN)

static guint chosen_signal;

/* Cards */

static void set_up_card(TmShelf *self, GtkListItem *item)
{
    GtkGrid *card =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "halign", GTK_ALIGN_CENTER, "hexpand", FALSE, NULL);
    gtk_grid_attach(card, tm_tile_picture_new(PICTURE_SIZE), 0, 0, 2, 1);
    gtk_grid_attach(card,
                    g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 1,
                                 "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                 (const char *[]){"caption-heading", NULL}, NULL),
                    0, 1, 1, 1);
    gtk_grid_attach(
        card, g_object_new(GTK_TYPE_LABEL, "css-classes", (const char *[]){"caption", "numeric", NULL}, NULL),
        1, 1, 1, 1);
    gtk_list_item_set_child(item, GTK_WIDGET(card));
}

static TmRotation shown_rotation(TmShelf *self, const TmTile *tile)
{
    TmLaidTile laid = {tile, self->bench->cursor, 0};
    if (self->kind == TM_SHELF_PALETTE && tm_selection_is_empty_cell(self->bench))
        tm_kit_turn_to_fit(self->bench->game, &laid, 0xF);
    return laid.rotation;
}

static void describe_card(GtkGrid *card, const char *number, const char *description)
{
    GtkWidget *cell = gtk_widget_get_parent(GTK_WIDGET(card));
    tm_label_show(GTK_LABEL(gtk_grid_get_child_at(card, 1, 1)), number);
    if (cell && g_strcmp0(gtk_widget_get_tooltip_text(cell), description) != 0)
        tm_widget_describe(cell, description);
}

static void show_count(TmShelf *self, GtkGrid *card, const TmTile *tile)
{
    int left = tm_workbench_remaining(self->bench, tile);
    guint copies = tm_workbench_copies(self->bench, tile);
    g_autofree char *number = tile->count > 0 ? g_strdup_printf("×%d", MAX(left, 0)) : g_strdup("");
    g_autofree char *description =
        tile->count > 0 ? g_strdup_printf(_("Tile %s: %d of %u left"), tile->name, MAX(left, 0), copies)
                        : g_strdup_printf(_("Tile %s"), tile->name);
    describe_card(card, number, description);
    tm_widget_set_style(card, "used-up", tile->count > 0 && left <= 0);
}

static void show_place(GtkGrid *card, const TmTile *tile, guint place)
{
    g_autofree char *number = g_strdup_printf("%u", place);
    g_autofree char *description = g_strdup_printf(_("Tile %s: number %u in the pile"), tile->name, place);
    describe_card(card, number, description);
}

static void show_card(TmShelf *self, GtkListItem *item)
{
    GtkGrid *card = GTK_GRID(gtk_list_item_get_child(item));
    const char *name = g_intern_string(gtk_string_object_get_string(gtk_list_item_get_item(item)));
    const TmTile *tile = self->bench->scenario ? tm_scenario_find_tile(self->bench->scenario, name) : NULL;
    gtk_widget_set_name(GTK_WIDGET(card), name);
    tm_label_show(GTK_LABEL(gtk_grid_get_child_at(card, 0, 1)), tile ? tile->id : name);
    gtk_widget_set_opacity(gtk_grid_get_child_at(card, 0, 0), tile ? 1 : 0);
    g_autofree char *words = tile ? tm_words_tile(tile) : g_strdup(name);
    tm_item_set_accessible_name(card, words);
    if (!tile)
        return;
    tm_tile_picture_set(TM_TILE_PICTURE(gtk_grid_get_child_at(card, 0, 0)), tile, shown_rotation(self, tile));
    if (self->kind == TM_SHELF_PILE)
        show_place(card, tile, gtk_list_item_get_position(item) + 1);
    else
        show_count(self, card, tile);
    if (self->kind == TM_SHELF_PALETTE) {
        tm_widget_set_item(card, (TmItem){.kind = TM_ITEM_TILE, .type = name});
        tm_widget_set_style(card, "held", self->bench->hand.item.type == name);
    }
}

static void bind_card(TmShelf *self, GtkListItem *item)
{
    g_hash_table_add(self->bound, item);
    show_card(self, item);
}

static void unbind_card(TmShelf *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
}

/* The list */

static gboolean has_at(TmShelf *self, guint index, const char *name)
{
    return g_str_equal(gtk_string_list_get_string(self->names, index), name);
}

/* Replaces only what differs, so that the rest keeps its pictures and the focus. */
static void splice_names(TmShelf *self, const GPtrArray *names)
{
    guint start = 0;
    guint old_end = g_list_model_get_n_items(G_LIST_MODEL(self->names));
    guint new_end = names->len;
    while (start < MIN(old_end, new_end) && has_at(self, start, names->pdata[start]))
        start++;
    while (start < MIN(old_end, new_end) && has_at(self, old_end - 1, names->pdata[new_end - 1])) {
        old_end--;
        new_end--;
    }
    g_autofree const char **added = g_new0(const char *, new_end - start + 1);
    for (guint i = start; i < new_end; i++)
        added[i - start] = names->pdata[i];
    gtk_string_list_splice(self->names, start, old_end - start, added);
}

void tm_shelf_show(TmShelf *self, const GPtrArray *names)
{
    splice_names(self, names);
    GHashTableIter iter;
    gpointer item;
    g_hash_table_iter_init(&iter, self->bound);
    while (g_hash_table_iter_next(&iter, &item, NULL))
        show_card(self, item);
}

guint tm_shelf_get_selected(TmShelf *self)
{
    return gtk_single_selection_get_selected(GTK_SINGLE_SELECTION(gtk_grid_view_get_model(self->grid)));
}

void tm_shelf_select(TmShelf *self, guint index)
{
    if (index >= g_list_model_get_n_items(G_LIST_MODEL(self->names)))
        return;
    gtk_selection_model_select_item(gtk_grid_view_get_model(self->grid), index, TRUE);
    gtk_widget_activate_action(GTK_WIDGET(self->grid), "list.scroll-to-item", "u", index);
}

static void on_activated(TmShelf *self, guint index)
{
    g_signal_emit(self, chosen_signal, 0, g_intern_string(gtk_string_list_get_string(self->names, index)));
}

void tm_shelf_attach(TmShelf *self, TmWorkbench *bench, TmShelfKind kind, const char *label)
{
    self->bench = bench;
    self->kind = kind;
    GListModel *names = G_LIST_MODEL(g_object_ref(self->names));
    g_autoptr(GtkSelectionModel) selection = kind == TM_SHELF_PILE
                                                 ? GTK_SELECTION_MODEL(gtk_single_selection_new(names))
                                                 : GTK_SELECTION_MODEL(gtk_no_selection_new(names));
    /* A palette scrolls all its shelves together. */
    if (kind == TM_SHELF_PILE) {
        GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                           "vexpand", TRUE, NULL);
        g_autoptr(GtkWidget) grid = g_object_ref(GTK_WIDGET(self->grid));
        adw_bin_set_child(ADW_BIN(self), scroller);
        gtk_scrolled_window_set_child(GTK_SCROLLED_WINDOW(scroller), grid);
    } else {
        /* GTK would ask for the height of the fewest columns, and leave the rest blank. */
        g_object_set(self->grid, "min-columns", PALETTE_COLUMNS, "max-columns", PALETTE_COLUMNS, NULL);
    }
    gtk_grid_view_set_model(self->grid, selection);
    gtk_grid_view_set_single_click_activate(self->grid, kind != TM_SHELF_PILE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void tm_shelf_finalize(GObject *object)
{
    g_object_unref(TM_SHELF(object)->names);
    g_hash_table_unref(TM_SHELF(object)->bound);
    G_OBJECT_CLASS(tm_shelf_parent_class)->finalize(object);
}

static void tm_shelf_class_init(TmShelfClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_shelf_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "shelf");
    chosen_signal = tm_signal_new(class, "chosen", 1, G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void tm_shelf_init(TmShelf *self)
{
    self->names = gtk_string_list_new(NULL);
    self->bound = g_hash_table_new(NULL, NULL);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", G_CALLBACK(set_up_card), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(bind_card), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(unbind_card), self, G_CONNECT_SWAPPED);
    self->grid = GTK_GRID_VIEW(gtk_grid_view_new(NULL, factory));
    gtk_grid_view_set_max_columns(self->grid, MAX_COLUMNS);
    tm_list_make_one_tab_stop(self->grid);
    g_signal_connect_swapped(self->grid, "activate", G_CALLBACK(on_activated), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->grid));
}
