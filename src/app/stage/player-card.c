#include "app/stage/player-card.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "art/board/figure.h"
#include "explain/step.h"
#include "words/nouns.h"

#define PIECE_SIZE 24
#define FOLLOWER_SIZE 20
#define LARGEST_SIZE 28
#define FIGURES_IN_ROW 8
#define CHIPS_IN_ROW 5
#define DESCRIPTION_KEY "tm-description"

struct _TmPlayerCard {
    AdwBin parent_instance;

    GtkImage *figure;
    GtkLabel *name;
    GtkLabel *status;
    GtkLabel *gain;
    GtkLabel *score;
    GtkBox *followers;
    GtkLabel *follower_count;
    GtkBox *pieces;
    GtkGrid *counters;
};

G_DEFINE_FINAL_TYPE(TmPlayerCard, tm_player_card, ADW_TYPE_BIN)

/* Fills a box with images, using again those that it has. */
typedef struct {
    GtkBox *box;
    GtkWidget *next;
} Shelf;

static Shelf shelf_begin(GtkBox *box)
{
    return (Shelf){box, gtk_widget_get_first_child(GTK_WIDGET(box))};
}

static gboolean show_description(GObject *image, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gtk_tooltip_set_text(tooltip, g_object_get_data(image, DESCRIPTION_KEY));
    return TRUE;
}

/* A jump changes dozens of pieces, and setting each one's tooltip would wait for the display. */
static void describe_piece(GtkImage *image, const char *text)
{
    if (g_strcmp0(g_object_get_data(G_OBJECT(image), DESCRIPTION_KEY), text) == 0)
        return;
    g_object_set_data_full(G_OBJECT(image), DESCRIPTION_KEY, g_strdup(text), g_free);
    gtk_accessible_update_property(GTK_ACCESSIBLE(image), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static GtkImage *shelf_add(Shelf *shelf, int size)
{
    GtkWidget *image = shelf->next;
    if (!image) {
        image = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_END, "has-tooltip", TRUE, NULL);
        g_signal_connect(image, "query-tooltip", G_CALLBACK(show_description), NULL);
        gtk_box_append(shelf->box, image);
    }
    shelf->next = gtk_widget_get_next_sibling(image);
    gtk_widget_set_visible(image, TRUE);
    gtk_image_set_pixel_size(GTK_IMAGE(image), size);
    return GTK_IMAGE(image);
}

static void shelf_end(Shelf *shelf)
{
    gtk_widget_set_visible(GTK_WIDGET(shelf->box),
                           shelf->next != gtk_widget_get_first_child(GTK_WIDGET(shelf->box)));
    for (GtkWidget *spare = shelf->next; spare; spare = gtk_widget_get_next_sibling(spare))
        gtk_widget_set_visible(spare, FALSE);
}

/* One that is larger than a follower on the board is so here. */
static int figure_size(const char *type)
{
    TmPoint extent = tm_figure_extent(type, FALSE), usual = tm_figure_extent("follower", FALSE);
    return CLAMP((int)(FOLLOWER_SIZE * MAX(extent.x, extent.y) / MAX(usual.x, usual.y)), FOLLOWER_SIZE,
                 LARGEST_SIZE);
}

static void shelve_figures(Shelf *shelf, const TmGame *game, TmPlayer player, TmColor color,
                           TmFigureKind kind)
{
    const TmRuleset *rules = tm_game_rules(game);
    const char *type = tm_ruleset_figure_name(rules, kind);
    guint in_supply = tm_game_supply(game, player, kind);
    for (guint i = 0; i + tm_game_lost(game, player, kind) < tm_ruleset_figure_count(rules, kind); i++) {
        GtkImage *image = shelf_add(shelf, figure_size(type));
        g_autofree char *description =
            i < in_supply ? g_strdup_printf(_("%s: in the supply"), tm_figure_title_in(rules, type))
                          : g_strdup_printf(_("%s: on the board"), tm_figure_title_in(rules, type));
        tm_image_set_figure(image, type, color, i < in_supply ? TM_FIGURE_SOLID : TM_FIGURE_ABSENT);
        describe_piece(image, description);
    }
}

static void shelve_tiles(Shelf *shelf, const TmGame *game, TmPlayer player, const TmComponent *hand)
{
    g_autoptr(GArray) held = tm_game_held(game, hand, player);
    for (guint i = 0; i < held->len; i++) {
        const TmTile *tile =
            tm_ruleset_tile(tm_game_rules(game), (TmTileKind)g_array_index(held, TmToken, i).number);
        g_autofree char *description = tm_noun_tile(tile);
        GtkImage *image = shelf_add(shelf, PIECE_SIZE);
        tm_image_set_tile(image, tile, 0);
        describe_piece(image, description);
    }
}

static gboolean is_open_hand(const TmComponent *component)
{
    return component->kind == TM_COMPONENT_HAND && !component->secret;
}

/* An image and a number. */
static GtkWidget *get_chip(GtkGrid *grid, int index)
{
    GtkWidget *chip = gtk_grid_get_child_at(grid, index % CHIPS_IN_ROW, index / CHIPS_IN_ROW);
    if (chip)
        return chip;
    chip = g_object_new(GTK_TYPE_BOX, "spacing", 1, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    GtkWidget *number = tm_label_new("", "caption");
    gtk_widget_add_css_class(number, "numeric");
    gtk_box_append(GTK_BOX(chip), GTK_WIDGET(tm_image_new(PIECE_SIZE)));
    gtk_box_append(GTK_BOX(chip), number);
    gtk_grid_attach(grid, chip, index % CHIPS_IN_ROW, index / CHIPS_IN_ROW, 1, 1);
    return chip;
}

static void show_counters(GtkGrid *grid, const TmGame *game, TmPlayer player)
{
    const TmRuleset *rules = tm_game_rules(game);
    g_autoptr(GArray) counters = tm_game_counters(game);
    for (GtkWidget *chip = gtk_widget_get_first_child(GTK_WIDGET(grid)); chip;
         chip = gtk_widget_get_next_sibling(chip))
        gtk_widget_set_visible(chip, FALSE);
    int n_shown = 0;
    for (guint i = 0; i < counters->len; i++) {
        const TmCounter *counter = &g_array_index(counters, TmCounter, i);
        if (counter->player != player || counter->value == 0 || is_open_hand(counter->component))
            continue;
        GtkWidget *chip = get_chip(grid, n_shown++);
        g_autofree char *description =
            g_strdup_printf(_("%s: %d"), tm_counter_title_in(rules, counter->name), counter->value);
        tm_image_set_counter(GTK_IMAGE(gtk_widget_get_first_child(chip)), rules, counter);
        tm_label_printf(GTK_LABEL(gtk_widget_get_last_child(chip)), "%d", counter->value);
        tm_widget_describe(chip, description);
        gtk_widget_set_visible(chip, TRUE);
    }
    gtk_widget_set_visible(GTK_WIDGET(grid), n_shown > 0);
}

static void show_supply(TmPlayerCard *self, const TmGame *game, TmPlayer player, TmColor color)
{
    const TmRuleset *rules = tm_game_rules(game);
    Shelf followers = shelf_begin(self->followers), pieces = shelf_begin(self->pieces);
    guint n_figures = 0, in_supply = 0, in_all = 0;
    for (TmFigureKind kind = 0; kind < tm_ruleset_n_figures(rules); kind++)
        n_figures += tm_ruleset_figure_count(rules, kind);
    for (TmFigureKind kind = 0; kind < tm_ruleset_n_figures(rules); kind++) {
        gboolean in_row = kind == TM_FOLLOWER ||
                          (n_figures <= FIGURES_IN_ROW && tm_ruleset_figure_is_follower(rules, kind));
        shelve_figures(in_row ? &followers : &pieces, game, player, color, kind);
        in_supply += in_row ? tm_game_supply(game, player, kind) : 0;
        in_all += in_row ? tm_ruleset_figure_count(rules, kind) - tm_game_lost(game, player, kind) : 0;
    }
    shelf_end(&followers);
    /* Translators: the followers in the supply, and all that the player has. */
    tm_label_printf(self->follower_count, _("%u of %u"), in_supply, in_all);

    for (const TmComponent *const *each = tm_ruleset_components(rules); *each; each++)
        if (is_open_hand(*each))
            shelve_tiles(&pieces, game, player, *each);
    shelf_end(&pieces);
    show_counters(self->counters, game, player);
}

static void show_gain(TmPlayerCard *self, const TmEvent *event, TmPlayer player)
{
    int points = tm_event_points(event, player);
    g_autofree char *text = points != 0 ? g_strdup_printf("%+d", points) : NULL;
    tm_label_show(self->gain, text);
}

static void show_status(TmPlayerCard *self, const char *color_title, gboolean to_play)
{
    if (!to_play)
        tm_label_show(self->status, color_title);
    else if (color_title)
        tm_label_printf(self->status, _("%s · to play"), color_title);
    else
        tm_label_show(self->status, _("To play"));
    /* It keeps its room, so that the cards stay still. */
    if (!gtk_widget_get_visible(GTK_WIDGET(self->status)))
        tm_label_show(self->status, "");
    tm_widget_set_style(self, "to-play", to_play);
}

void tm_player_card_show(TmPlayerCard *self, TmScenarioModel *model, TmPlayer player, gboolean to_play)
{
    const TmStep *step = tm_scenario_model_get_step(model);
    const TmGame *game = tm_scenario_model_get_game(model);
    const TmScenario *scenario = tm_timeline_scenario(tm_scenario_model_get_timeline(model));
    TmCast cast = tm_cast_of_scenario(scenario);
    TmColor color = cast.colors[player];
    const char *title = tm_scenario_seat(scenario, player)->computer ? _("Computer")
                        : cast.names[player]                         ? tm_color_title(color)
                                                                     : NULL;

    tm_image_set_figure(self->figure, "follower", color, TM_FIGURE_SOLID);
    tm_label_show(self->name, tm_cast_name(&cast, player));
    tm_label_printf(self->score, "%d", tm_game_score(game, player));
    show_status(self, title, to_play);
    show_gain(self, step->event, player);
    show_supply(self, game, player, color);
}

static void tm_player_card_class_init(TmPlayerCardClass *class)
{
    TM_TEMPLATE(class, TmPlayerCard, "stage/player-card.ui", figure, name, status, gain, score, followers,
                follower_count, pieces, counters);
}

static void tm_player_card_init(TmPlayerCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
