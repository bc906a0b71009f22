#include "app/stage/tiles-left.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/helpers.h"
#include "app/widgets/picture.h"
#include "words/nouns.h"

#define TILE_SIZE 36
#define COLUMNS 6

struct _TmTilesLeft {
    AdwBin parent_instance;

    GtkGrid *grid;
    GArray *cards; /* Of Card; those past `n_shown` are hidden */
    guint n_shown;
};

typedef struct {
    GtkWidget *box;
    TmTilePicture *picture;
    GtkLabel *label;
    TmTileKind kind;
    guint count;
} Card;

G_DEFINE_FINAL_TYPE(TmTilesLeft, tm_tiles_left, ADW_TYPE_BIN)

static Card *next_card(TmTilesLeft *self)
{
    int index = (int)self->n_shown++;
    if (self->n_shown > self->cards->len) {
        Card card = {g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_IMG, NULL),
                     TM_TILE_PICTURE(tm_tile_picture_new(TILE_SIZE)), GTK_LABEL(gtk_label_new("")),
                     .count = 0};
        gtk_widget_add_css_class(GTK_WIDGET(card.label), "caption");
        gtk_box_append(GTK_BOX(card.box), GTK_WIDGET(card.picture));
        gtk_box_append(GTK_BOX(card.box), GTK_WIDGET(card.label));
        gtk_grid_attach(self->grid, card.box, index % COLUMNS, index / COLUMNS, 1, 1);
        g_array_append_val(self->cards, card);
    }
    return &g_array_index(self->cards, Card, index);
}

void tm_tiles_left_list(TmTilesLeft *self, const TmGame *opening)
{
    const TmRuleset *rules = tm_game_rules(opening);
    self->n_shown = 0;
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(rules); kind++) {
        if (tm_game_pile_count(opening, kind) == 0)
            continue;
        Card *card = next_card(self);
        card->kind = kind;
        card->count = G_MAXUINT;
        tm_tile_picture_set(card->picture, tm_ruleset_tile(rules, kind), 0);
    }
    for (guint i = 0; i < self->cards->len; i++)
        gtk_widget_set_visible(g_array_index(self->cards, Card, i).box, i < self->n_shown);
}

void tm_tiles_left_count(TmTilesLeft *self, const TmGame *game)
{
    for (guint i = 0; i < self->n_shown; i++) {
        Card *card = &g_array_index(self->cards, Card, i);
        guint count = tm_game_pile_count(game, card->kind);
        if (count == card->count)
            continue;
        card->count = count;
        g_autofree char *title = tm_noun_tile(tm_ruleset_tile(tm_game_rules(game), card->kind));
        g_autofree char *words = g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%s, %u left in the pile", "%s, %u left in the pile", count), title,
            count);
        tm_label_printf(card->label, "%u", count);
        tm_widget_set_style(card->box, "used-up", count == 0);
        gtk_accessible_update_property(GTK_ACCESSIBLE(card->box), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
    }
}

static void tm_tiles_left_finalize(GObject *object)
{
    g_array_unref(TM_TILES_LEFT(object)->cards);
    G_OBJECT_CLASS(tm_tiles_left_parent_class)->finalize(object);
}

static void tm_tiles_left_class_init(TmTilesLeftClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_tiles_left_finalize;
}

static void tm_tiles_left_init(TmTilesLeft *self)
{
    self->cards = g_array_new(FALSE, FALSE, sizeof(Card));
    self->grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 4, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "tiles-left");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->grid));
}
