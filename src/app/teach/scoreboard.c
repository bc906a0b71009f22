#include "app/teach/scoreboard.h"

#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "words/nouns.h"

#define TYPE_SHARE 0.6
#define TILE_ROWS 3

static GtkWidget *label_new(const char *text, int unit)
{
    g_autoptr(PangoAttrList) type = pango_attr_list_new();
    pango_attr_list_insert(type, pango_attr_size_new_absolute(pango_units_from_double(unit * TYPE_SHARE)));
    return g_object_new(GTK_TYPE_LABEL, "label", text, "attributes", type, "xalign", 0.0, NULL);
}

static GtkWidget *row_new(const TmGame *game, const TmCast *cast, TmPlayer player, int unit)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, unit / 4));
    GtkImage *figure = tm_image_new(unit);
    GtkWidget *name = label_new(tm_cast_name(cast, player), unit);
    g_autofree char *score = g_strdup_printf("%d", tm_game_score(game, player));
    tm_image_set_figure(figure, "follower", cast->colors[player], TM_FIGURE_SOLID);
    g_object_set(name, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    gtk_box_append(row, GTK_WIDGET(figure));
    gtk_box_append(row, name);
    gtk_box_append(row, label_new(score, unit));
    return GTK_WIDGET(row);
}

void tm_scoreboard_fill(GtkBox *box, TmScenarioModel *model, int unit)
{
    const TmGame *game = tm_scenario_model_get_game(model);
    TmCast cast = tm_scenario_model_get_cast(model);
    tm_box_clear(box);
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++) {
        GtkWidget *row = row_new(game, &cast, player, unit);
        tm_widget_set_style(row, "to-play", player == tm_scenario_model_get_step(model)->player);
        gtk_box_append(box, row);
    }
    if (!tm_game_tile_in_hand(game))
        return;
    GtkImage *tile = g_object_new(GTK_TYPE_IMAGE, "name", "drawn", "pixel-size", TILE_ROWS * unit,
                                  "margin-top", unit / 2, NULL);
    g_autofree char *title = tm_noun_tile(tm_game_tile_in_hand(game));
    tm_image_set_tile(tile, tm_game_tile_in_hand(game), 0);
    tm_widget_describe(tile, title);
    gtk_box_append(box, GTK_WIDGET(tile));
}
