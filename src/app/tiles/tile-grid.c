#include "app/tiles/tile-grid.h"

#include "app/class.h"
#include "app/tiles/choices.h"
#include "app/tiles/tile-card.h"
#include "app/widgets/helpers.h"
#include "app/widgets/keys.h"
#include "app/widgets/words.h"
#include "tiles/filter.h"
#include "words/names.h"

#include <glib/gi18n-lib.h>

struct _TmTileGrid {
    TmPanel parent_instance;

    GtkGridView *grid;
    GtkSelectionModel *selection;
    GtkFilterListModel *shown;
    GtkEditable *search;
    GtkMenuButton *filter_choices;
    GtkLabel *totals;
    GtkWidget *no_match;
    GtkBox *footer;
    GtkPopover *context_menu;

    guint revealed; /* The index of the tile last scrolled to */
    guint reveal_tick;
    gboolean wants_focus;
};

G_DEFINE_FINAL_TYPE(TmTileGrid, tm_tile_grid, TM_TYPE_PANEL)

static guint chosen_signal;

/* A tile of several cells has one card, which any of them may match. */
static gboolean matches(gpointer item, gpointer data)
{
    TmTileGrid *self = data;
    const TmTile *tile = tm_set_model_get_tile(tm_panel_get_model(self), tm_tile_item_get_index(item));
    TmTileFilter filter = {.search = gtk_editable_get_text(self->search), .title_of = tm_terrain_title};
    for (const TmTile *part = tile && !tm_tile_is_later_part(tile) ? tile : NULL; part;
         part = part->next_part)
        if (!*filter.search || tm_tile_filter_matches(&filter, part))
            return TRUE;
    return FALSE;
}

/* That of the tile whose card stands for this one. */
static guint card_index(TmTileGrid *self, guint index)
{
    const TmTile *tile = tm_set_model_get_tile(tm_panel_get_model(self), index);
    if (tile && tm_tile_is_later_part(tile))
        g_ptr_array_find(tile->set->tiles, tile->first_part, &index);
    return index;
}

static void update_filter(TmTileGrid *self, const TmTileSet *set)
{
    gboolean is_needed = *gtk_editable_get_text(self->search) != '\0';
    for (guint i = 0; set && i < set->tiles->len; i++)
        is_needed |= tm_tile_is_later_part(set->tiles->pdata[i]);
    GtkFilter *filter = gtk_filter_list_model_get_filter(self->shown);
    g_autoptr(GtkCustomFilter) made =
        is_needed && !filter ? gtk_custom_filter_new(matches, self, NULL) : NULL;
    if (filter && is_needed)
        gtk_filter_changed(filter, GTK_FILTER_CHANGE_DIFFERENT);
    else
        gtk_filter_list_model_set_filter(self->shown, GTK_FILTER(made));
}

static guint index_at(TmTileGrid *self, guint position)
{
    g_autoptr(TmTileItem) item = g_list_model_get_item(G_LIST_MODEL(self->shown), position);
    return tm_tile_item_get_index(item);
}

/* Where the selected tile is among those shown. */
static guint find_position(TmTileGrid *self)
{
    guint index = card_index(self, tm_set_model_get_index(tm_panel_get_model(self)));
    for (guint i = MIN(index + 1, g_list_model_get_n_items(G_LIST_MODEL(self->shown))); i-- > 0;)
        if (index_at(self, i) == index)
            return i;
    return GTK_INVALID_LIST_POSITION;
}

static GtkBitset *chosen_indexes(TmTileGrid *self)
{
    TmTileChoice tiles = tm_set_model_get_chosen(tm_panel_get_model(self));
    GtkBitset *indexes = gtk_bitset_new_empty();
    for (guint i = 0; i < tiles.count; i++)
        gtk_bitset_add(indexes, card_index(self, tiles.indexes[i]));
    return indexes;
}

static void show_choice(TmTileGrid *self)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->shown));
    g_autoptr(GtkBitset) indexes = chosen_indexes(self);
    g_autoptr(GtkBitset) positions = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, count);
    for (guint i = 0; i < count; i++)
        if (gtk_bitset_contains(indexes, index_at(self, i)))
            gtk_bitset_add(positions, i);
    gtk_selection_model_set_selection(self->selection, positions, all);
}

static void focus_selected(TmTileGrid *self)
{
    guint index = card_index(self, tm_set_model_get_index(tm_panel_get_model(self)));
    for (GtkWidget *cell = gtk_widget_get_first_child(GTK_WIDGET(self->grid)); cell;
         cell = gtk_widget_get_next_sibling(cell)) {
        GtkWidget *card = gtk_widget_get_first_child(cell);
        if (TM_IS_TILE_CARD(card) && tm_tile_card_get_index(TM_TILE_CARD(card)) == index)
            gtk_widget_grab_focus(cell);
    }
}

/* A grid can scroll only to what it has laid out, so this waits for a frame. */
static gboolean reveal(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    TmTileGrid *self = TM_TILE_GRID(widget);
    guint position = find_position(self);
    self->reveal_tick = 0;
    /* The space bar unselects, which only a filter may do. */
    tm_panel_update(TM_PANEL(self));
    if (tm_set_model_get_chosen(tm_panel_get_model(self)).count > 1)
        return G_SOURCE_REMOVE;
    if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_height(GTK_WIDGET(self->grid)) > 0)
        gtk_widget_activate_action(GTK_WIDGET(self->grid), "list.scroll-to-item", "u", position);
    if (self->wants_focus || gtk_widget_get_focus_child(GTK_WIDGET(self->grid)))
        focus_selected(self);
    self->wants_focus = FALSE;
    return G_SOURCE_REMOVE;
}

static void queue_reveal(TmTileGrid *self)
{
    if (!self->reveal_tick)
        self->reveal_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal, NULL, NULL);
}

void tm_tile_grid_focus(TmTileGrid *self)
{
    gtk_editable_set_text(self->search, "");
    self->wants_focus = TRUE;
    queue_reveal(self);
}

GMenuModel *tm_tile_grid_get_menu(TmTileGrid *self)
{
    return gtk_popover_menu_get_menu_model(GTK_POPOVER_MENU(self->context_menu));
}

GtkBox *tm_tile_grid_get_footer(TmTileGrid *self)
{
    return self->footer;
}

void tm_tile_grid_start_search(TmTileGrid *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void tm_tile_grid_update(TmPanel *panel, TmSetModel *model)
{
    TmTileGrid *self = TM_TILE_GRID(panel);
    const TmTileSet *set = tm_set_model_get_set(model);
    update_filter(self, set);
    g_autofree char *totals = set ? tm_words_totals(set->tiles) : NULL;
    gtk_label_set_text(self->totals, totals);
    gtk_widget_set_visible(self->no_match, *gtk_editable_get_text(self->search) &&
                                               g_list_model_get_n_items(G_LIST_MODEL(self->shown)) == 0);
    show_choice(self);
    if (self->revealed != tm_set_model_get_index(model))
        queue_reveal(self);
    self->revealed = tm_set_model_get_index(model);
}

static void on_search_changed(TmTileGrid *self)
{
    tm_panel_update(TM_PANEL(self));
    queue_reveal(self);
}

static void set_filter(GtkWidget *widget, const char *action, GVariant *text)
{
    gtk_editable_set_text(TM_TILE_GRID(widget)->search, g_variant_get_string(text, NULL));
}

static void offer_terrain(GMenu *menu, const TmTerrain *terrain)
{
    g_autofree char *label = g_strdup_printf("%s (%c)", tm_words_terrain(terrain), terrain->letter);
    tm_menu_add_choice(menu, terrain->letter ? label : tm_words_terrain(terrain), "grid.filter",
                       terrain->name);
}

static void offer_filters(GtkMenuButton *button, gpointer self)
{
    const TmTileSet *set = tm_set_model_get_set(tm_panel_get_model(self));
    g_autoptr(GMenu) menu = g_menu_new();
    tm_menu_add_choice(menu, _("All Tiles"), "grid.filter", "");
    GMenu *terrains = tm_menu_add_section(menu);
    GMenu *symbols = tm_menu_add_section(menu);
    for (const TmTerrain *const *terrain = tm_terrains; *terrain; terrain++)
        if ((*terrain)->shape != TM_SHAPE_WALL)
            offer_terrain(terrains, *terrain);
    for (guint i = 0; set && i < set->declared->terrains->len; i++) {
        const TmDeclaredTerrain *item = set->declared->terrains->pdata[i];
        if (tm_terrain_is_declared(item->terrain))
            offer_terrain(terrains, item->terrain);
    }
    for (guint i = 0; set && i < set->declared->symbols->len; i++) {
        const TmDeclaredSign *symbol = set->declared->symbols->pdata[i];
        tm_menu_add_choice(symbols, symbol->title, "grid.filter", symbol->id);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void on_selection_changed(TmTileGrid *self)
{
    if (tm_panel_is_updating(self))
        return;
    g_autoptr(GtkBitset) positions = gtk_selection_model_get_selection(self->selection);
    guint count = (guint)gtk_bitset_get_size(positions);
    g_autofree guint *indexes = g_new(guint, count + 1);
    for (guint i = 0; i < count; i++)
        indexes[i] = index_at(self, gtk_bitset_get_nth(positions, i));
    if (count == 0) {
        queue_reveal(self);
        return;
    }
    tm_set_model_choose(tm_panel_get_model(self), (TmTileChoice){indexes, count});
    g_signal_emit(self, chosen_signal, 0);
}

static GtkWidget *find_card(TmTileGrid *self, double x, double y)
{
    GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    return picked ? gtk_widget_get_ancestor(picked, TM_TYPE_TILE_CARD) : NULL;
}

/* GTK has spent the press on closing a popover. */
static void on_only_released(TmTileGrid *self, double x, double y, guint button)
{
    GtkWidget *card = find_card(self, x, y);
    if (!card || button != GDK_BUTTON_PRIMARY)
        return;
    tm_set_model_choose(tm_panel_get_model(self), TM_ONE_TILE(tm_tile_card_get_index(TM_TILE_CARD(card))));
    g_signal_emit(self, chosen_signal, 0);
}

static void on_pressed(TmTileGrid *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
    GtkWidget *card = find_card(self, x, y);
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    if (!card || (held & (TM_PRIMARY_MASK | GDK_SHIFT_MASK)))
        return;
    guint index = tm_tile_card_get_index(TM_TILE_CARD(card));
    gboolean wants_menu = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY;
    g_autoptr(GtkBitset) chosen = chosen_indexes(self);
    if (!wants_menu || !gtk_bitset_contains(chosen, index))
        tm_set_model_choose(tm_panel_get_model(self), TM_ONE_TILE(index));
    g_signal_emit(self, chosen_signal, 0);
    if (wants_menu) {
        gtk_popover_set_pointing_to(self->context_menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
        gtk_popover_popup(self->context_menu);
    }
}

static void on_setup(TmTileGrid *self, GtkListItem *cell)
{
    gtk_list_item_set_child(cell, tm_tile_card_new(tm_panel_get_model(self)));
}

static void on_bind(TmTileGrid *self, GtkListItem *cell)
{
    tm_tile_card_set_index(TM_TILE_CARD(gtk_list_item_get_child(cell)),
                           tm_tile_item_get_index(gtk_list_item_get_item(cell)));
}

static void tm_tile_grid_attach(TmPanel *panel, TmSetModel *model)
{
    gtk_filter_list_model_set_model(TM_TILE_GRID(panel)->shown, G_LIST_MODEL(model));
}

static void tm_tile_grid_class_init(TmTileGridClass *class)
{
    TM_PANEL_CLASS(class)->attach = tm_tile_grid_attach;
    TM_PANEL_CLASS(class)->update = tm_tile_grid_update;
    chosen_signal = tm_signal_new(class, "chosen", 0);

    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "grid.filter", "s", set_filter);
    TM_TEMPLATE(class, TmTileGrid, "tiles/tile-grid.ui", filter_choices, grid, selection, shown, search,
                totals, no_match, footer, context_menu);
    TM_HANDLERS(class, on_search_changed, on_selection_changed, on_pressed, on_only_released, on_setup,
                on_bind, tm_tile_grid_focus);
}

static void tm_tile_grid_init(TmTileGrid *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_keys_install(self->grid, TM_KEYS_TILE_GRID, NULL);
    tm_list_make_one_tab_stop(self->grid);
    gtk_menu_button_set_create_popup_func(self->filter_choices, offer_filters, self, NULL);
}
