#include "app/stage/table-panel.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/stage/player-card.h"
#include "app/stage/tiles-left.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "engine/lookahead.h"
#include "words/declared-names.h"
#include "words/nouns.h"

#define N_TILE_SLOTS 4
#define TILE_SIZE 54
#define COUNTER_SIZE 26
#define CARD_CHARS 9 /* After which the name of a card is wrapped */

struct _TmTablePanel {
    AdwBin parent_instance;

    GtkWidget *sections;
    GtkBox *players;
    GtkWidget *counter_section;
    GtkGrid *counters;
    GtkLabel *pile_title;
    GtkLabel *pile_size;
    GtkBox *tiles;
    GtkExpander *left_section;
    TmTilesLeft *left;
    GtkWidget *hide_button;

    TmScenarioModel *model; /* A weak pointer */
    TmPlayer to_play;

    TmPlayerCard *cards[TM_MAX_PLAYERS];
    GtkImage *slots[N_TILE_SLOTS];
    int n_counter_rows;
};

G_DEFINE_FINAL_TYPE(TmTablePanel, tm_table_panel, ADW_TYPE_BIN)

enum {
    COLUMN_ICON,
    COLUMN_TITLE,
    COLUMN_VALUE
};

/* Within a turn another player may have to decide, such as who moves the dragon next. */
static TmPlayer find_player_to_play(TmScenarioModel *model)
{
    const TmStep *step = tm_scenario_model_get_step(model);
    gboolean is_midway = step->move->step->index > step->index;
    TmPlayer awaited = (is_midway ? step->move->previous : tm_scenario_model_get_point(model))->awaited;
    if (awaited != TM_NO_PLAYER)
        return awaited;
    const TmGame *game = tm_scenario_model_get_game(model);
    if (step->kind == TM_STEP_OPENING)
        return tm_game_active_player(game);
    /* Where a line has run out with its turn, the next player is awaited. */
    gboolean has_run_out = !step->next && !step->line->waiting && !step->line->stopped &&
                           !tm_game_is_over(game) && tm_game_placed_tile(game).tile;
    if (!has_run_out)
        return step->player;
    return tm_game_turns_after(game, 0) > 0 ? tm_game_next_player(game) : TM_NO_PLAYER;
}

static void show_players(TmTablePanel *self, TmScenarioModel *model)
{
    const TmScenario *scenario = tm_timeline_scenario(tm_scenario_model_get_timeline(model));
    self->to_play = find_player_to_play(model);
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++) {
        gtk_widget_set_visible(GTK_WIDGET(self->cards[player]), player < scenario->seats->len);
        if (player < scenario->seats->len)
            tm_player_card_show(self->cards[player], model, player, player == self->to_play);
    }
}

/* A pass makes no step, but may leave the next decision to another player. */
static void on_point_moved(TmTablePanel *self, TmScenarioModel *model)
{
    if (tm_scenario_model_get_step(model) && find_player_to_play(model) != self->to_play)
        show_players(self, model);
}

static void add_counter_row(TmTablePanel *self)
{
    int row = self->n_counter_rows++;
    GtkWidget *title = tm_label_new("", NULL);
    GtkWidget *value = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", CARD_CHARS, "xalign",
                                    1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
    gtk_widget_set_hexpand(title, TRUE);
    gtk_widget_set_halign(value, GTK_ALIGN_END);
    gtk_widget_add_css_class(value, "heading");
    gtk_grid_attach(self->counters, GTK_WIDGET(tm_image_new(COUNTER_SIZE)), COLUMN_ICON, row, 1, 1);
    gtk_grid_attach(self->counters, title, COLUMN_TITLE, row, 1, 1);
    gtk_grid_attach(self->counters, value, COLUMN_VALUE, row, 1, 1);
}

static void show_counter(TmTablePanel *self, const TmRuleset *rules, int row, const TmCounter *counter)
{
    if (row == self->n_counter_rows)
        add_counter_row(self);
    tm_image_set_counter(GTK_IMAGE(gtk_grid_get_child_at(self->counters, COLUMN_ICON, row)), rules, counter);
    tm_label_show(GTK_LABEL(gtk_grid_get_child_at(self->counters, COLUMN_TITLE, row)),
                  tm_counter_title_in(rules, counter->name));
    GtkLabel *value = GTK_LABEL(gtk_grid_get_child_at(self->counters, COLUMN_VALUE, row));
    if (counter->card)
        tm_label_show(value, tm_declared_card_title(rules, counter->card));
    else
        tm_label_printf(value, "%d", counter->value);
}

static gboolean is_face_up(const TmComponent *component)
{
    return component->kind == TM_COMPONENT_HAND && !component->secret && !component->per_player;
}

static void show_counters(TmTablePanel *self, const TmGame *game)
{
    g_autoptr(GArray) counters = tm_game_counters(game);
    int n_rows = 0;
    for (guint i = 0; i < counters->len; i++) {
        const TmCounter *counter = &g_array_index(counters, TmCounter, i);
        if (counter->player == TM_NO_PLAYER && !is_face_up(counter->component))
            show_counter(self, tm_game_rules(game), n_rows++, counter);
    }
    while (self->n_counter_rows > n_rows)
        gtk_grid_remove_row(self->counters, --self->n_counter_rows);
    gtk_widget_set_visible(self->counter_section, n_rows > 0);
}

/* An abbey, for one, comes from its player's supply. */
static gboolean turn_draws(const TmStep *first)
{
    for (const TmStep *step = first; step && (step == first || !step->starts_turn); step = step->next)
        if (step->action.verb == &tm_verb_draw)
            return TRUE;
    return FALSE;
}

/* Those that the turns written after this step draw, and then the top of a pile whose order is known. */
static void add_coming_tiles(GPtrArray *tiles, TmScenarioModel *model)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(model);
    guint n_before = tiles->len;
    for (const TmStep *step = tm_scenario_model_get_step(model)->next; step && tiles->len < N_TILE_SLOTS;
         step = step->next) {
        const TmTile *tile = step->starts_turn && turn_draws(step) ? tm_step_turn_tile(timeline, step) : NULL;
        if (tile)
            g_ptr_array_add(tiles, (gpointer)tile);
    }
    const TmGame *game = tm_scenario_model_get_game(model);
    if (tiles->len == N_TILE_SLOTS || tm_game_pile_peek(game, 0) == TM_NO_TILE)
        return;
    if (tiles->len > n_before)
        game = tm_timeline_game(timeline, tm_scenario_model_get_step(model)->line->last);
    for (guint depth = 0; tiles->len < N_TILE_SLOTS && tm_game_pile_peek(game, depth) != TM_NO_TILE; depth++)
        g_ptr_array_add(tiles,
                        (gpointer)tm_ruleset_tile(tm_game_rules(game), tm_game_pile_peek(game, depth)));
}

/* The tiles that lie face up on the table, with `first` first. Returns what they are called, or NULL. */
static const char *add_face_up_tiles(GPtrArray *tiles, const TmGame *game, const TmTile *first)
{
    const TmRuleset *rules = tm_game_rules(game);
    for (const TmComponent *const *hand = tm_ruleset_components(rules); *hand; hand++) {
        g_autoptr(GArray) held = is_face_up(*hand) ? tm_game_held(game, *hand, TM_NO_PLAYER) : NULL;
        for (guint i = 0; held && i < held->len; i++) {
            const TmTile *tile = tm_ruleset_tile(rules, (TmTileKind)g_array_index(held, TmToken, i).number);
            g_ptr_array_insert(tiles, tile == first ? 0 : -1, (gpointer)tile);
        }
        if (tiles->len > 0)
            return tm_counter_title_in(rules, (*hand)->name);
    }
    return NULL;
}

static void show_slot(GtkImage *slot, const TmTile *tile, gboolean in_hand)
{
    if (tile)
        tm_image_set_tile(slot, tile, 0);
    else
        gtk_image_clear(slot);
    g_autofree char *title = tile ? tm_noun_tile(tile) : g_strdup(_("No tile"));
    tm_widget_describe(slot, title);
    tm_widget_set_style(slot, "in-hand", in_hand);
}

static void show_pile(TmTablePanel *self, TmScenarioModel *model)
{
    const TmGame *game = tm_scenario_model_get_game(model);
    const TmTile *in_hand = tm_game_tile_in_hand(game);
    guint size = tm_game_pile_size(game);
    gboolean is_shuffled = size > 0 && tm_game_pile_peek(game, 0) == TM_NO_TILE;
    tm_label_printf(self->pile_size, g_dngettext(GETTEXT_PACKAGE, "%u in the pile", "%u in the pile", size),
                    size);

    g_autoptr(GPtrArray) tiles = g_ptr_array_new();
    const TmEvent *event = tm_scenario_model_get_step(model)->event;
    const TmTile *told = event ? event->tile.tile : NULL;
    const char *offer = in_hand ? NULL : add_face_up_tiles(tiles, game, told);
    in_hand = offer && tiles->pdata[0] == told ? told : in_hand;
    if (in_hand && !offer)
        g_ptr_array_add(tiles, (gpointer)in_hand);
    guint n_known = tiles->len;
    gboolean hides_draws = FALSE;
    g_object_get(model, "hide-draws", &hides_draws, NULL);
    if (!offer)
        add_coming_tiles(tiles, model);
    gtk_widget_set_visible(self->hide_button, tiles->len > n_known);
    if (hides_draws)
        g_ptr_array_set_size(tiles, (int)n_known);
    /* The slots may show all that is left. */
    gtk_widget_set_visible(GTK_WIDGET(self->left_section), size > tiles->len - n_known || is_shuffled);
    for (guint i = 0; i < N_TILE_SLOTS; i++)
        show_slot(self->slots[i], i < tiles->len ? tiles->pdata[i] : NULL, i == 0 && in_hand);
    tm_widget_set_style(self->tiles, "holding", in_hand != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->tiles), tiles->len > 0);
    tm_label_show(self->pile_title, offer            ? offer
                                    : in_hand        ? _("Tile in Hand")
                                    : tiles->len > 0 ? _("Next Tiles")
                                                     : _("Tiles"));
}

static void show_tiles_left(TmTablePanel *self)
{
    if (self->model && tm_scenario_model_get_timeline(self->model) &&
        gtk_expander_get_expanded(self->left_section) && gtk_widget_get_mapped(GTK_WIDGET(self)))
        tm_tiles_left_show(self->left, self->model);
}

static void show_again(TmTablePanel *self)
{
    if (tm_scenario_model_get_step(self->model))
        show_pile(self, self->model);
}

void tm_table_panel_show(TmTablePanel *self, TmScenarioModel *model)
{
    if (g_set_weak_pointer(&self->model, model)) {
        g_object_bind_property(model, "hide-draws", self->hide_button, "active",
                               G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
        g_signal_connect_object(model, "notify::hide-draws", G_CALLBACK(show_again), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(model, "point-moved", G_CALLBACK(on_point_moved), self, G_CONNECT_SWAPPED);
    }
    show_players(self, model);
    show_counters(self, tm_scenario_model_get_game(model));
    show_pile(self, model);
    show_tiles_left(self);
}

static void tm_table_panel_dispose(GObject *object)
{
    g_clear_weak_pointer(&TM_TABLE_PANEL(object)->model);
    G_OBJECT_CLASS(tm_table_panel_parent_class)->dispose(object);
}

static void tm_table_panel_class_init(TmTablePanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_table_panel_dispose;
    TM_TEMPLATE_TYPES(TM_TYPE_TILES_LEFT);
    TM_TEMPLATE(class, TmTablePanel, "stage/table-panel.ui", sections, players, counter_section, counters,
                pile_title, pile_size, tiles, left_section, left, hide_button);
    TM_HANDLERS(class, show_tiles_left);
}

static void tm_table_panel_init(TmTablePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* The focus passes through here when the Lab is shown, and must not scroll the scores away. */
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(self->sections)), FALSE);
    g_signal_connect_after(self, "map", G_CALLBACK(show_tiles_left), NULL);
    for (guint i = 0; i < TM_MAX_PLAYERS; i++) {
        self->cards[i] = g_object_new(TM_TYPE_PLAYER_CARD, NULL);
        gtk_box_append(self->players, GTK_WIDGET(self->cards[i]));
    }
    for (guint i = 0; i < N_TILE_SLOTS; i++) {
        self->slots[i] =
            g_object_new(GTK_TYPE_IMAGE, "pixel-size", TILE_SIZE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
        gtk_box_append(self->tiles, GTK_WIDGET(self->slots[i]));
    }
}
