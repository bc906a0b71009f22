#include "app/position/palette.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/position/selection.h"
#include "app/widgets/helpers.h"
#include "expansions/kit.h"
#include "tiles/filter.h"
#include "words/names.h"

/* Cards are slow to make, so they come in batches as the end is scrolled near. */
#define BATCH 48
/* A grid view leaves all but some of its rows empty, so a large set gets several shelves. */
#define SHELF_ROOM 60

struct _TmPalette {
    AdwBin parent_instance;

    GtkLabel *heading, *summary;
    GtkWidget *show_all, *nothing;
    GtkEditable *tile_search;
    GtkBox *sections;
    GtkAdjustment *scroll;

    GPtrArray *shelves; /* One for each set, which `sections` holds after its heading */
    const char *first;  /* The tile that Enter takes, or NULL */
    guint room;         /* How many tiles get cards */
    gboolean has_more;
    guint batch_tick;
    gboolean filtered;
    double place;       /* How far the whole palette was scrolled */
    gboolean returning; /* To that place, once the tiles are laid out */

    TmWorkbench *bench;
    TmShelfKind kind;
};

G_DEFINE_FINAL_TYPE(TmPalette, tm_palette, ADW_TYPE_BIN)

static guint chosen_signal;

static gboolean is_narrowed(TmPalette *self)
{
    return self->kind == TM_SHELF_PALETTE && tm_selection_is_empty_cell(self->bench);
}

static const char *set_title(const TmTileSet *set)
{
    const char *translated = tm_expansion_title(set->id);
    return translated && !g_str_equal(translated, set->id) ? translated
           : set->name && *set->name                       ? set->name
                                                           : set->id;
}

static gboolean matches_itself(const TmTile *tile, const char *search)
{
    return tm_tile_filter_matches(&(TmTileFilter){.search = search, .title_of = tm_terrain_title}, tile);
}

/* A later word of a set's title, as in "Inns & Cathedrals", asks for it only if none of its tiles matches. */
static gboolean asks_for_set(TmPalette *self, const TmTileSet *set)
{
    const char *search = gtk_editable_get_text(self->tile_search);
    if (!set || strlen(search) <= 2 || !g_str_match_string(search, set_title(set), TRUE))
        return FALSE;
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(self->bench->rules); kind++) {
        const TmTile *tile = tm_ruleset_tile(self->bench->rules, kind);
        if (tile->set == set && matches_itself(tile, search))
            return FALSE;
    }
    return TRUE;
}

typedef struct {
    GPtrArray *names;
    gboolean whole_set;
    guint n_exact, n_matching; /* The latter include the former */
} Offer;

/* A tile whose very id or name is typed comes first, for Enter to take; last, one that only its set brings.
 */
static void offer(TmPalette *self, Offer *offered, const TmTile *tile)
{
    const char *search = gtk_editable_get_text(self->tile_search);
    gboolean exact = g_ascii_strcasecmp(search, tile->id) == 0 || g_ascii_strcasecmp(search, tile->name) == 0;
    gboolean in_set = offered->whole_set ||
                      (strlen(search) > 2 && g_ascii_strncasecmp(tile->name, search, strlen(search)) == 0);
    gboolean matches = exact || matches_itself(tile, search);
    if (!matches && !in_set)
        return;
    if (is_narrowed(self) &&
        !tm_kit_turn_to_fit(self->bench->game, &(TmLaidTile){tile, self->bench->cursor, 0}, 0xF))
        return;
    guint place = exact ? offered->n_exact++ : matches ? offered->n_matching : offered->names->len;
    offered->n_matching += matches ? 1 : 0;
    g_ptr_array_insert(offered->names, (int)place, (gpointer)g_intern_string(tile->name));
}

static void show_heading(TmPalette *self, guint count)
{
    g_autofree char *cell = tm_cell_format(self->bench->cursor);
    g_autofree char *narrowed = g_strdup_printf(_("Fits at %s"), cell);
    g_autofree char *summary =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u kind", "%u kinds", count), count);
    tm_label_show(self->heading, is_narrowed(self) ? narrowed : _("Tiles"));
    tm_label_show(self->summary, is_narrowed(self) ? NULL : summary);
    gtk_widget_set_visible(self->show_all, is_narrowed(self));
    gtk_widget_set_visible(self->nothing, count == 0);
}

static void on_chosen(TmPalette *self, const char *name)
{
    g_signal_emit(self, chosen_signal, 0, name);
}

static void show_section(TmPalette *self, guint index, const TmTileSet *set, const GPtrArray *names)
{
    if (index == self->shelves->len) {
        TmShelf *shelf = g_object_new(TM_TYPE_SHELF, "name", "shelf", NULL);
        tm_shelf_attach(shelf, self->bench, self->kind, _("Tiles"));
        g_signal_connect_swapped(shelf, "chosen", G_CALLBACK(on_chosen), self);
        gtk_box_append(self->sections,
                       g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                    "max-width-chars", 1, "css-classes",
                                    (const char *[]){"caption-heading", "set-heading", NULL}, NULL));
        gtk_box_append(self->sections, GTK_WIDGET(shelf));
        g_ptr_array_add(self->shelves, shelf);
    }
    GtkWidget *shelf = self->shelves->pdata[index];
    tm_shelf_show(TM_SHELF(shelf), names);
    gtk_widget_set_visible(shelf, names->len > 0);
    tm_label_show(GTK_LABEL(gtk_widget_get_prev_sibling(shelf)),
                  names->len > 0 && set ? set_title(set) : NULL);
}

static void return_to_place(TmPalette *self)
{
    if (self->returning)
        gtk_adjustment_set_value(self->scroll, self->place);
    self->returning = FALSE;
}

/* A search, or the tiles that fit a cell, take the palette's place for a while. */
static void keep_place(TmPalette *self)
{
    gboolean filtered = is_narrowed(self) || *gtk_editable_get_text(self->tile_search);
    if (filtered == self->filtered)
        return;
    if (filtered && !self->returning)
        self->place = gtk_adjustment_get_value(self->scroll);
    self->filtered = filtered;
    self->returning = !filtered;
    gtk_adjustment_set_value(self->scroll, filtered ? 0 : self->place);
}

static void update(TmPalette *self)
{
    if (!self->bench || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const TmRuleset *rules = self->bench->rules;
    guint n_kinds = rules ? tm_ruleset_n_tiles(rules) : 0;
    guint n_sections = 0, n_shown = 0;
    gboolean has_exact = FALSE;
    const TmTileSet *headed = NULL;
    keep_place(self);
    self->first = NULL;
    for (TmTileKind kind = 0; kind < n_kinds || n_sections < self->shelves->len;) {
        const TmTileSet *set = kind < n_kinds ? tm_ruleset_tile(rules, kind)->set : NULL;
        g_autoptr(GPtrArray) names = g_ptr_array_new();
        Offer offered = {names, asks_for_set(self, set), 0, 0};
        for (; kind < n_kinds && tm_ruleset_tile(rules, kind)->set == set && names->len < SHELF_ROOM; kind++)
            if (self->kind == TM_SHELF_PALETTE ? !tm_tile_is_later_part(tm_ruleset_tile(rules, kind))
                                               : tm_ruleset_copies(rules, kind) > 0)
                offer(self, &offered, tm_ruleset_tile(rules, kind));
        if (names->len > 0 && (!self->first || (offered.n_exact > 0 && !has_exact)))
            self->first = names->pdata[0];
        has_exact |= offered.n_exact > 0;
        guint room = self->room - MIN(n_shown, self->room);
        n_shown += names->len;
        g_ptr_array_set_size(names, (int)MIN(names->len, room));
        if (names->len > 0 || n_sections < self->shelves->len)
            show_section(self, n_sections++, set == headed ? NULL : set, names);
        headed = names->len > 0 ? set : headed;
    }
    self->has_more = n_shown > self->room;
    show_heading(self, n_shown);
}

static gboolean add_batch(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    TmPalette *self = TM_PALETTE(widget);
    self->batch_tick = 0;
    if (gtk_adjustment_get_value(self->scroll) + 2 * gtk_adjustment_get_page_size(self->scroll) >=
        gtk_adjustment_get_upper(self->scroll)) {
        self->room += BATCH;
        update(self);
    }
    return G_SOURCE_REMOVE;
}

/* No cards may be added while the palette is being laid out. */
static void on_scrolled(TmPalette *self)
{
    if (self->has_more && !self->batch_tick)
        self->batch_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), add_batch, NULL, NULL);
}

static void on_search_activated(TmPalette *self)
{
    const char *name = self->first;
    if (!name)
        return;
    gtk_editable_set_text(self->tile_search, "");
    on_chosen(self, name);
}

static void on_search_stopped(TmPalette *self)
{
    gtk_editable_set_text(self->tile_search, "");
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER);
    if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "position.board", NULL);
}

static gboolean on_search_key(TmPalette *self, guint key)
{
    if (key == GDK_KEY_Down)
        gtk_widget_child_focus(GTK_WIDGET(self->sections), GTK_DIR_TAB_FORWARD);
    return key == GDK_KEY_Down;
}

void tm_palette_start_search(TmPalette *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->tile_search));
    gtk_editable_select_region(self->tile_search, 0, -1);
}

static void on_loaded(TmPalette *self, gboolean same_document)
{
    if (!same_document)
        gtk_editable_set_text(self->tile_search, "");
}

void tm_palette_attach(TmPalette *self, TmWorkbench *bench, TmShelfKind kind)
{
    self->bench = bench;
    self->kind = kind;
    g_signal_connect_object(bench, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(bench, "touched", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
}

static void tm_palette_finalize(GObject *object)
{
    g_ptr_array_unref(TM_PALETTE(object)->shelves);
    G_OBJECT_CLASS(tm_palette_parent_class)->finalize(object);
}

static void tm_palette_class_init(TmPaletteClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_palette_finalize;
    TM_TEMPLATE(class, TmPalette, "position/palette.ui", heading, summary, show_all, nothing, tile_search,
                sections, scroll);
    TM_HANDLERS(class, update, return_to_place, on_search_activated, on_search_stopped, on_search_key);
    chosen_signal = tm_signal_new(class, "chosen", 1, G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void tm_palette_init(TmPalette *self)
{
    self->shelves = g_ptr_array_new();
    self->room = BATCH;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(self->scroll, "changed", G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->scroll, "value-changed", G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
}
