#include "app/position/pile.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/position/palette.h"
#include "app/widgets/helpers.h"
#include "app/widgets/popover.h"

struct _TmPilePage {
    AdwBin parent_instance;

    GtkDropDown *pile_kind;
    GtkLabel *pile_summary;
    TmShelf *pile_shelf;
    TmPalette *stock;

    TmWorkbench *bench;
    gboolean updating;
};

G_DEFINE_FINAL_TYPE(TmPilePage, tm_pile_page, ADW_TYPE_BIN)

/* The play's only turn, if that has drawn its tile and done nothing else. */
static TmNode *find_bare_turn(const TmScenario *scenario)
{
    TmNode *turn = scenario->play ? scenario->play->first_child : NULL;
    gboolean is_alone = turn && turn->kind == TM_NODE_TURN && !turn->next && !turn->first_child;
    return is_alone && turn->turn.unfinished && turn->turn.tile ? turn : NULL;
}

void tm_pile_set_kind(TmScenario *draft, TmPileKind kind)
{
    TmNode *turn = find_bare_turn(draft);
    GPtrArray *tiles = draft->pile.tiles;
    draft->pile.kind = kind;
    if (kind == TM_PILE_UNUSED) {
        g_ptr_array_set_size(tiles, 0);
    } else if (turn) {
        g_ptr_array_remove(tiles, (gpointer)turn->turn.tile);
        g_ptr_array_insert(tiles, 0, (gpointer)turn->turn.tile);
        if (kind == TM_PILE_FIXED)
            tm_node_free(turn);
    }
}

void tm_pile_add(TmWorkbench *bench, const char *name)
{
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(bench);
    if (!edit)
        return;
    TmWrittenPile *pile = &tm_scenario_edit_draft(edit)->pile;
    if (pile->kind == TM_PILE_UNUSED)
        tm_pile_set_kind(tm_scenario_edit_draft(edit), TM_PILE_FIXED);
    g_ptr_array_add(pile->tiles, (gpointer)g_intern_string(name));
    tm_workbench_commit(bench, edit);
}

/* Commands. Each gets the index of the selected tile, and gives the one to select. */

static guint swap(GPtrArray *tiles, guint from, guint to)
{
    if (from >= tiles->len || to >= tiles->len)
        return from;
    gpointer moved = tiles->pdata[from];
    tiles->pdata[from] = tiles->pdata[to];
    tiles->pdata[to] = moved;
    return to;
}

static guint draw_earlier(TmWorkbench *bench, TmWrittenPile *pile, guint selected)
{
    return swap(pile->tiles, selected, selected - 1);
}

static guint draw_later(TmWorkbench *bench, TmWrittenPile *pile, guint selected)
{
    return swap(pile->tiles, selected, selected + 1);
}

static guint draw_first(TmWorkbench *bench, TmWrittenPile *pile, guint selected)
{
    if (selected < pile->tiles->len)
        g_ptr_array_insert(pile->tiles, 0, g_ptr_array_steal_index(pile->tiles, selected));
    return 0;
}

static guint remove_tile(TmWorkbench *bench, TmWrittenPile *pile, guint selected)
{
    if (selected < pile->tiles->len)
        g_ptr_array_remove_index(pile->tiles, selected);
    return MIN(selected, pile->tiles->len - 1);
}

static guint shuffle(TmWorkbench *bench, TmWrittenPile *pile, guint selected)
{
    for (guint i = pile->tiles->len; i > 1; i--)
        swap(pile->tiles, i - 1, (guint)g_random_int_range(0, (gint32)i));
    return 0;
}

static guint clear(TmWorkbench *bench, TmWrittenPile *pile, guint selected)
{
    g_ptr_array_set_size(pile->tiles, 0);
    return 0;
}

static guint add_unused(TmWorkbench *bench, TmWrittenPile *pile, guint selected)
{
    guint n_listed = pile->tiles->len;
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(bench->rules); kind++) {
        const TmTile *tile = tm_ruleset_tile(bench->rules, kind);
        const char *name = g_intern_string(tile->name);
        int missing = tm_workbench_remaining(bench, tile);
        for (guint i = 0; i < n_listed; i++)
            missing -= pile->tiles->pdata[i] == name;
        for (; missing > 0 && pile->tiles->len < TM_MAX_PILE_TILES; missing--)
            g_ptr_array_add(pile->tiles, (gpointer)name);
    }
    if (pile->kind == TM_PILE_UNUSED)
        pile->kind = TM_PILE_RANDOM;
    return selected;
}

static const struct {
    const char *name;
    guint (*run)(TmWorkbench *bench, TmWrittenPile *pile, guint selected);
    guint least;      /* It needs so many tiles listed */
    gboolean ordered; /* And a fixed order */
    guint key;
    GdkModifierType modifiers;
} commands[] = {
    {"pile.earlier", draw_earlier, 2, TRUE, GDK_KEY_Left, GDK_ALT_MASK},
    {"pile.later", draw_later, 2, TRUE, GDK_KEY_Right, GDK_ALT_MASK},
    {"pile.first", draw_first, 2, TRUE, GDK_KEY_Up, GDK_ALT_MASK},
    {"pile.remove", remove_tile, 1, FALSE, GDK_KEY_Delete, 0},
    {"pile.shuffle", shuffle, 2, TRUE, 0, 0},
    {"pile.clear", clear, 1, FALSE, 0, 0},
    {"pile.add-unused", add_unused, 0, FALSE, 0, 0},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    TmPilePage *self = TM_PILE_PAGE(widget);
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(self->bench);
    if (!edit)
        return;
    guint selected = tm_shelf_get_selected(self->pile_shelf);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(commands[i].name, name))
            selected = commands[i].run(self->bench, &tm_scenario_edit_draft(edit)->pile, selected);
    tm_workbench_commit(self->bench, edit);
    tm_shelf_select(self->pile_shelf, selected);
}

/* Following the workbench */

static char *summary_of(TmPileKind kind, guint count)
{
    if (kind == TM_PILE_UNUSED || count == 0)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE,
                        "%u tile is left to draw. To choose the tiles, add them or drag them here.",
                        "%u tiles are left to draw. To choose the tiles, add them or drag them here.", count),
            count);
    if (kind == TM_PILE_FIXED)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u tile is left, to be drawn next.",
                                           "%u tiles are left, to be drawn in this order.", count),
                               count);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u tile is left to draw.",
                                       "%u tiles are left, to be drawn at random.", count),
                           count);
}

static void update(TmPilePage *self)
{
    if (!self->bench || !self->bench->game || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const TmWrittenPile *pile = &self->bench->scenario->pile;
    g_autofree char *summary = summary_of(pile->kind, tm_game_pile_size(self->bench->game));
    const TmNode *turn = pile->kind == TM_PILE_FIXED ? NULL : find_bare_turn(self->bench->scenario);
    g_autofree char *hand =
        turn ? g_strdup_printf(_("The tile %s is in hand. A fixed order puts it back on top of the pile."),
                               turn->turn.tile)
             : NULL;
    g_autofree char *words = g_strjoin("\n", summary, hand, NULL);
    tm_label_show(self->pile_summary, words);
    self->updating = TRUE;
    gtk_drop_down_set_selected(self->pile_kind, pile->kind);
    self->updating = FALSE;
    tm_shelf_show(self->pile_shelf, pile->tiles);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), commands[i].name,
                                      pile->tiles->len >= commands[i].least &&
                                          (!commands[i].ordered || pile->kind == TM_PILE_FIXED));
}

static void on_kind_chosen(TmPilePage *self)
{
    if (self->updating || !self->bench)
        return;
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(self->bench);
    if (edit) {
        tm_pile_set_kind(tm_scenario_edit_draft(edit),
                         (TmPileKind)gtk_drop_down_get_selected(self->pile_kind));
        tm_workbench_commit(self->bench, edit);
    }
    update(self);
}

static void on_stock_chosen(TmPilePage *self, const char *name)
{
    tm_pile_add(self->bench, name);
}

void tm_pile_page_attach(TmPilePage *self, TmWorkbench *bench)
{
    self->bench = bench;
    tm_shelf_attach(self->pile_shelf, bench, TM_SHELF_PILE, _("Pile"));
    tm_palette_attach(self->stock, bench, TM_SHELF_STOCK);
    tm_popover_let_clicks_through(gtk_widget_get_ancestor(GTK_WIDGET(self->stock), GTK_TYPE_POPOVER));
    g_signal_connect_object(bench, "loaded", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

static void tm_pile_page_class_init(TmPilePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    TM_TEMPLATE_TYPES(TM_TYPE_PALETTE, TM_TYPE_SHELF);
    TM_TEMPLATE(class, TmPilePage, "position/pile.ui", pile_kind, pile_summary, pile_shelf, stock);
    TM_HANDLERS(class, on_kind_chosen, on_stock_chosen);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        gtk_widget_class_install_action(widget_class, commands[i].name, NULL, activate);
        if (commands[i].key)
            gtk_widget_class_add_binding_action(widget_class, commands[i].key, commands[i].modifiers,
                                                commands[i].name, NULL);
    }
}

static void tm_pile_page_init(TmPilePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
}
