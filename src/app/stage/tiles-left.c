#include "app/stage/tiles-left.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/helpers.h"
#include "app/widgets/pace.h"
#include "app/widgets/picture.h"
#include "words/nouns.h"

#define TILE_SIZE 36
#define COLUMNS 6

struct _TmTilesLeft {
    AdwBin parent_instance;

    GtkGrid *grid;
    TmRuleset *rules;
    GArray *stock; /* Of Stock */
    GArray *cards; /* Of Card, which follow it over a few frames */
};

typedef struct {
    TmTileKind kind;
    guint count;
} Stock;

typedef struct {
    GtkWidget *box;
    TmTilePicture *picture;
    GtkLabel *label;
    Stock shown;
} Card;

G_DEFINE_FINAL_TYPE(TmTilesLeft, tm_tiles_left, ADW_TYPE_BIN)

static void add_card(TmTilesLeft *self)
{
    int index = (int)self->cards->len;
    Card card = {g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_IMG, NULL),
                 TM_TILE_PICTURE(tm_tile_picture_new(TILE_SIZE)),
                 GTK_LABEL(gtk_label_new("")),
                 {TM_NO_TILE, 0}};
    gtk_widget_add_css_class(GTK_WIDGET(card.label), "caption");
    gtk_box_append(GTK_BOX(card.box), GTK_WIDGET(card.picture));
    gtk_box_append(GTK_BOX(card.box), GTK_WIDGET(card.label));
    gtk_grid_attach(self->grid, card.box, index % COLUMNS, index / COLUMNS, 1, 1);
    g_array_append_val(self->cards, card);
}

static void show_card(Card *card, const TmTile *tile, Stock stock)
{
    g_autofree char *title = tm_noun_tile(tile);
    g_autofree char *words = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s, %u left in the pile", "%s, %u left in the pile", stock.count),
        title, stock.count);
    if (card->shown.kind != stock.kind)
        tm_tile_picture_set(card->picture, tile, 0);
    card->shown = stock;
    tm_label_printf(card->label, "%u", stock.count);
    tm_widget_set_style(card->box, "used-up", stock.count == 0);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card->box), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
    gtk_widget_set_visible(card->box, TRUE);
}

static void show_cards(TmTilesLeft *self)
{
    for (guint i = 0; i < self->stock->len; i++) {
        Stock stock = g_array_index(self->stock, Stock, i);
        const Card *old = i < self->cards->len ? &g_array_index(self->cards, Card, i) : NULL;
        if (old && old->shown.kind == stock.kind && old->shown.count == stock.count)
            continue;
        if (!tm_pace_may_add(self, 1, TM_RESUME(show_cards)))
            return;
        if (!old)
            add_card(self);
        show_card(&g_array_index(self->cards, Card, i), tm_ruleset_tile(self->rules, stock.kind), stock);
    }
}

static void list_kinds(TmTilesLeft *self, const TmGame *opening)
{
    g_clear_pointer(&self->rules, tm_ruleset_unref);
    self->rules = tm_ruleset_ref(tm_game_rules(opening));
    g_array_set_size(self->stock, 0);
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(self->rules); kind++)
        if (tm_game_pile_count(opening, kind) > 0)
            g_array_append_vals(self->stock, &(Stock){kind, 0}, 1);
    for (guint i = 0; i < self->cards->len; i++) {
        g_array_index(self->cards, Card, i).shown.kind = TM_NO_TILE;
        gtk_widget_set_visible(g_array_index(self->cards, Card, i).box, FALSE);
    }
}

void tm_tiles_left_show(TmTilesLeft *self, TmScenarioModel *model)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(model);
    if (self->rules != tm_timeline_rules(timeline))
        list_kinds(self, tm_timeline_game(timeline, tm_timeline_step(timeline, 0)));
    const TmGame *game = tm_scenario_model_get_game(model);
    guint place = 0;
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(self->rules); kind++) {
        Stock stock = {kind, tm_game_pile_count(game, kind)};
        /* An edit of the pile keeps the rules, and may bring a kind that the opening lacked. */
        if (place < self->stock->len && g_array_index(self->stock, Stock, place).kind == kind)
            g_array_index(self->stock, Stock, place++) = stock;
        else if (stock.count > 0)
            g_array_insert_val(self->stock, place++, stock);
    }
    show_cards(self);
}

static void tm_tiles_left_finalize(GObject *object)
{
    g_array_unref(TM_TILES_LEFT(object)->cards);
    g_array_unref(TM_TILES_LEFT(object)->stock);
    g_clear_pointer(&TM_TILES_LEFT(object)->rules, tm_ruleset_unref);
    G_OBJECT_CLASS(tm_tiles_left_parent_class)->finalize(object);
}

static void tm_tiles_left_class_init(TmTilesLeftClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_tiles_left_finalize;
}

static void tm_tiles_left_init(TmTilesLeft *self)
{
    self->cards = g_array_new(FALSE, FALSE, sizeof(Card));
    self->stock = g_array_new(FALSE, FALSE, sizeof(Stock));
    self->grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 4, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "tiles-left");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->grid));
}
