#include "app/puzzle/odds-panel.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "explain/step.h"
#include "player/solver/prospects.h"
#include "player/solver/puzzle.h"
#include "words/marks.h"

#define TILE_SIZE 56
#define FIGURE_SIZE 24

struct _TmOddsPanel {
    AdwBin parent_instance;

    GtkCheckButton *hopeless;
    GtkLabel *hopeless_count, *fit_count;
    GtkSpinButton *column, *row;
    GtkBox *chances;
    GtkFlowBox *fits;

    TmScenarioModel *model;
    TmStage *stage;
};

G_DEFINE_FINAL_TYPE(TmOddsPanel, tm_odds_panel, ADW_TYPE_BIN)

static gboolean has_game(TmOddsPanel *self)
{
    TmTimeline *timeline = self->model ? tm_scenario_model_get_timeline(self->model) : NULL;
    return timeline && tm_timeline_is_playable(timeline);
}

/* One cell */

static GtkWidget *fit_new(const TmGame *game, const TmFit *fit)
{
    const TmTile *tile = tm_ruleset_tile(tm_game_rules(game), fit->tile);
    GtkImage *image = tm_image_new(TILE_SIZE);
    tm_image_set_tile(image, tile, (TmRotation)g_bit_nth_lsf(fit->rotations, -1));
    g_autofree char *count = g_strdup_printf("×%u", fit->copies);
    g_autofree char *words = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s, %u left in the pile", "%s, %u left in the pile", fit->copies),
        tile->name, fit->copies);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(image));
    gtk_box_append(GTK_BOX(box), gtk_label_new(count));
    GtkWidget *child = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);
    tm_widget_describe(child, words);
    return child;
}

static GtkWidget *chance_new(const TmCellProspects *prospects, const TmCast *cast, TmPlayer player)
{
    g_autofree char *in_time = tm_goal_format_value(TM_GOAL_WIN, prospects->chance[player]);
    g_autofree char *first = tm_goal_format_value(TM_GOAL_WIN, prospects->chance_first[player]);
    g_autofree char *words =
        g_strdup_printf(_("%1$s: %2$s in time, %3$s first"), tm_cast_name(cast, player), in_time, first);
    GtkImage *figure = tm_image_new(FIGURE_SIZE);
    tm_image_set_figure(figure, "follower", cast->colors[player], TM_FIGURE_SOLID);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(figure));
    gtk_box_append(GTK_BOX(box), tm_label_new(words, NULL));
    gtk_widget_set_tooltip_text(
        box, _("The chance to draw a tile that fits before the pile runs out, and to be the first who does"));
    return box;
}

static char *count_fits(const TmCellProspects *prospects)
{
    if (!prospects)
        return g_strdup(_("This cell holds a tile."));
    if (prospects->dead)
        return g_strdup(_("Nothing can ever fill this cell."));
    g_autofree char *count =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%1$u tile fits, of %2$u in the pile.",
                                    "%1$u tiles fit, of %2$u in the pile.", prospects->n_fitting),
                        prospects->n_fitting, prospects->pile_size);
    return g_strjoin(" ", count, prospects->hand_fits ? _("The tile in hand fits.") : NULL, NULL);
}

static void show_cell(TmOddsPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    tm_box_clear(self->chances);
    for (GtkWidget *old = NULL; (old = gtk_widget_get_first_child(GTK_WIDGET(self->fits)));)
        gtk_flow_box_remove(self->fits, old);
    tm_label_show(self->fit_count, NULL);
    if (!has_game(self))
        return;
    const TmGame *game = tm_scenario_model_get_game(self->model);
    TmCell cell = {(gint16)gtk_spin_button_get_value_as_int(self->column),
                   (gint16)gtk_spin_button_get_value_as_int(self->row)};
    g_autoptr(TmCellProspects) prospects = tm_cell_prospects(game, cell);
    g_autofree char *count = count_fits(prospects);
    tm_label_show(self->fit_count, count);
    tm_board_view_set_lit_cell(tm_stage_get_board(self->stage), prospects ? &cell : NULL);
    if (!prospects || prospects->dead)
        return;
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(tm_scenario_model_get_timeline(self->model)));
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++)
        gtk_box_append(self->chances, chance_new(prospects, &cast, player));
    for (guint i = 0; i < prospects->fits->len; i++)
        gtk_flow_box_append(self->fits, fit_new(game, &g_array_index(prospects->fits, TmFit, i)));
}

static gboolean is_open(const TmGame *game, TmCell cell)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (tm_game_tile_at(game, tm_cell_neighbor(cell, side)).tile)
            return !tm_game_tile_at(game, cell).tile;
    return FALSE;
}

static void on_hovered(TmOddsPanel *self, TmBoardView *board)
{
    const TmBoardHit *hit = tm_board_view_get_hover(board);
    if (!hit || !gtk_widget_get_mapped(GTK_WIDGET(self)) || !has_game(self) ||
        !is_open(tm_scenario_model_get_game(self->model), hit->spot.cell))
        return;
    TmCell cell = hit->spot.cell;
    gtk_spin_button_set_value(self->column, cell.x);
    gtk_spin_button_set_value(self->row, cell.y);
}

static void on_unmapped(TmOddsPanel *self)
{
    if (self->stage)
        tm_board_view_set_lit_cell(tm_stage_get_board(self->stage), NULL);
}

/* What is hopeless */

static void mark_hopeless(TmOddsPanel *self, TmScene *scene)
{
    if (!gtk_check_button_get_active(self->hopeless) || !has_game(self))
        return;
    const TmGame *game = tm_scenario_model_get_game(self->model);
    g_autoptr(GArray) cells = tm_game_dead_cells(game);
    g_autoptr(GArray) features = tm_game_doomed_features(game);
    for (guint i = 0; i < cells->len; i++)
        tm_mark_spot(scene, TM_MARK_REFUSED, tm_spot_of_cell(g_array_index(cells, TmCell, i)), NULL);
    for (guint i = 0; i < features->len; i++)
        tm_mark_feature(scene, TM_MARK_REFUSED, game, g_array_index(features, TmSpot, i), NULL);
    tm_label_printf(self->hopeless_count,
                    _("Holes that nothing can fill: %1$u. Features that can never be completed: %2$u."),
                    cells->len, features->len);
}

static void on_toggled(TmOddsPanel *self)
{
    gboolean active = gtk_check_button_get_active(self->hopeless);
    if (has_game(self))
        tm_stage_redraw(self->stage);
    gtk_widget_set_visible(GTK_WIDGET(self->hopeless_count), active);
}

GtkWidget *tm_odds_panel_new(TmScenarioModel *model, TmStage *stage)
{
    TmOddsPanel *self = g_object_new(TM_TYPE_ODDS_PANEL, NULL);
    self->model = g_object_ref(model);
    g_signal_connect_object(stage, "marking", G_CALLBACK(mark_hopeless), self, G_CONNECT_SWAPPED);
    self->stage = g_object_ref(stage);
    g_signal_connect_object(model, "loaded", G_CALLBACK(show_cell), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(model, "stepped", G_CALLBACK(show_cell), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(tm_stage_get_board(stage), "hovered", G_CALLBACK(on_hovered), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void tm_odds_panel_dispose(GObject *object)
{
    TmOddsPanel *self = TM_ODDS_PANEL(object);
    if (self->stage)
        gtk_check_button_set_active(self->hopeless, FALSE);
    g_clear_object(&self->model);
    g_clear_object(&self->stage);
    G_OBJECT_CLASS(tm_odds_panel_parent_class)->dispose(object);
}

static void tm_odds_panel_class_init(TmOddsPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_odds_panel_dispose;

    TM_TEMPLATE(class, TmOddsPanel, "puzzle/odds-panel.ui", hopeless, hopeless_count, column, row, fit_count,
                chances, fits);
    TM_HANDLERS(class, on_toggled, show_cell, on_unmapped);
}

static void tm_odds_panel_init(TmOddsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
