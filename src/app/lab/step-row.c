#include "app/lab/step-row.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "app/widgets/naming.h"
#include "explain/step.h"
#include "words/nouns.h"

#define INDENT 14
#define MAX_INDENTS 4

typedef enum {
    WORDING_UNSET,
    WORDING_NOTHING,
    WORDING_TILE,
    WORDING_STEP
} Wording;

struct _TmStepRow {
    AdwBin parent_instance;

    GtkWidget *variation_heading;
    GtkLabel *variation_title;
    GtkWidget *turn_heading;
    GtkImage *tile;
    GtkLabel *turn_title;
    GtkImage *figure;
    GtkLabel *place;
    GtkLabel *outcome;
    GtkWidget *rival_outcome;
    GtkImage *rival;
    GtkLabel *rival_points;
    GtkImage *turn_badge;
    GtkWidget *step_line;
    GtkImage *bullet;
    GtkLabel *words;
    GtkImage *badge;
    GtkLabel *kept;

    TmScenarioModel *model;
    const TmStep *step;
    gboolean all_open;
    Wording wording;
};

G_DEFINE_FINAL_TYPE(TmStepRow, tm_step_row, ADW_TYPE_BIN)

gboolean tm_step_heads_row(const TmStep *step)
{
    return step->starts_turn || step->turn == 0 || step == step->line->first ||
           step->previous->index + 1 != step->index;
}

const TmStep *tm_step_row_head(const TmStep *step)
{
    while (!tm_step_heads_row(step))
        step = step->previous;
    return step;
}

static void set_icon_name(GtkImage *image, const char *name)
{
    if (g_strcmp0(gtk_image_get_icon_name(image), name) != 0)
        gtk_image_set_from_icon_name(image, name);
}

/* Explaining a step needs its game, which is slow to find, so a closed turn only names its tile. */
static void show_words(TmStepRow *self, Wording wording)
{
    gboolean open = wording == WORDING_STEP;
    self->wording = wording;
    gtk_widget_set_visible(self->step_line, open);
    g_autoptr(TmExplanation) explanation = open ? tm_scenario_model_explain(self->model, self->step) : NULL;
    const TmTile *tile = wording != WORDING_TILE
                             ? NULL
                             : tm_step_turn_tile(tm_scenario_model_get_timeline(self->model), self->step);
    g_autofree char *line = open ? g_strdup(explanation->line) : tile ? tm_noun_tile(tile) : NULL;
    g_autofree char *name =
        self->step->starts_turn ? g_strjoin(". ", gtk_label_get_text(self->turn_title), line, NULL) : NULL;
    gtk_label_set_text(self->words, line ? line : "");
    tm_item_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), name ? name : line);
    tm_widget_set_style(self->words, "unchecked", open && explanation->unchecked);
}

static void show_turn_progress(TmStepRow *self, gboolean reached, gboolean open, gboolean is_secret)
{
    gtk_widget_set_opacity(GTK_WIDGET(self->tile), !is_secret);
    gtk_widget_set_opacity(GTK_WIDGET(self->place), !is_secret);
    gtk_widget_set_opacity(GTK_WIDGET(self->outcome), !is_secret);
    gtk_widget_set_opacity(self->rival_outcome, !is_secret);
    gtk_widget_set_opacity(GTK_WIDGET(self->turn_badge), !open);
    tm_widget_set_style(self->turn_title, "ahead", !reached);
}

void tm_step_row_update_progress(TmStepRow *self)
{
    if (!self->step)
        return;
    gboolean reached = tm_scenario_model_has_reached(self->model, self->step);
    if (self->step == tm_scenario_model_get_step(self->model))
        set_icon_name(self->bullet, "tm-step-current-symbolic");
    else
        set_icon_name(self->bullet, reached ? "tm-step-done-symbolic" : "tm-step-ahead-symbolic");
    tm_widget_set_style(self->words, "ahead", !reached);
    gboolean open = !self->step->starts_turn || self->all_open ||
                    tm_step_row_head(tm_scenario_model_get_step(self->model)) == self->step;
    /* A turn that is still to come keeps its tile and its points secret, if the draws are hidden. */
    gboolean is_secret = FALSE;
    if (!reached)
        g_object_get(self->model, "hide-draws", &is_secret, NULL);
    Wording wording = open ? WORDING_STEP : is_secret ? WORDING_NOTHING : WORDING_TILE;
    if (wording != self->wording)
        show_words(self, wording);
    if (self->step->starts_turn)
        show_turn_progress(self, reached, open, is_secret);
}

/* There is room for one: the rival whose score changes most. */
static void show_rival_points(TmStepRow *self, const int points[TM_MAX_PLAYERS])
{
    TmPlayer most = TM_NO_PLAYER;
    guint count = 0;
    for (TmPlayer player = 0; player < TM_MAX_PLAYERS && self->step->player != TM_NO_PLAYER; player++) {
        if (player == self->step->player || points[player] == 0)
            continue;
        if (count++ == 0 || ABS(points[player]) > ABS(points[most]))
            most = player;
    }
    gtk_widget_set_visible(self->rival_outcome, count > 0);
    if (count == 0)
        return;
    const TmScenario *scenario = tm_timeline_scenario(tm_scenario_model_get_timeline(self->model));
    tm_image_set_figure(self->rival, "follower", tm_scenario_color(scenario, most), TM_FIGURE_SOLID);
    tm_label_printf(self->rival_points, "%+d%s", points[most], count > 1 ? "…" : "");
}

/* Where the tile goes, the points of the turn, and whether there is something to read in it. */
static void show_outcome(TmStepRow *self)
{
    TmPlayer mover = self->step->player;
    int points[TM_MAX_PLAYERS] = {0};
    const char *badge = NULL;
    g_autofree char *cell = NULL;
    for (const TmStep *step = self->step;
         step && step->turn == self->step->turn && tm_scenario_model_limit(self->model, step) == step;
         step = step->next) {
        for (TmPlayer player = 0; player < TM_MAX_PLAYERS; player++)
            points[player] += tm_event_points(step->event, player);
        if (!cell && step->event && step->action.verb == &tm_verb_place)
            cell = tm_cell_format(step->action.target.spot.cell);
        if (tm_scenario_model_get_findings(self->model, step))
            badge = "dialog-warning-symbolic";
        else if (!badge && (step->remarks || step->kind == TM_STEP_QUIZ))
            badge = "tm-note-symbolic";
    }
    int own = mover == TM_NO_PLAYER ? 0 : points[mover];
    g_autofree char *text = own != 0 ? g_strdup_printf("%+d", own) : NULL;
    show_rival_points(self, points);
    /* With two badges there is no room for it. */
    tm_label_show(self->place, text && gtk_widget_get_visible(self->rival_outcome) ? NULL : cell);
    tm_label_show(self->outcome, text);
    gtk_widget_set_visible(GTK_WIDGET(self->turn_badge), badge != NULL);
    if (badge)
        set_icon_name(self->turn_badge, badge);
}

static void show_turn(TmStepRow *self, TmTimeline *timeline)
{
    const TmStep *step = self->step;
    const TmTile *tile = tm_step_turn_tile(timeline, step);
    g_autofree char *title = tm_step_heading(timeline, step);
    gtk_label_set_text(self->turn_title, title);
    if (tile)
        tm_image_set_tile(self->tile, tile, 0);
    gtk_widget_set_visible(GTK_WIDGET(self->tile), tile != NULL);
    show_outcome(self);
    if (step->player != TM_NO_PLAYER)
        tm_image_set_figure(self->figure, "follower",
                            tm_scenario_color(tm_timeline_scenario(timeline), step->player), TM_FIGURE_SOLID);
    gtk_widget_set_visible(GTK_WIDGET(self->figure), step->player != TM_NO_PLAYER);
}

static void show_variation(TmStepRow *self)
{
    const TmLine *line = self->step->line;
    gboolean starts = line->parent && self->step == line->first;
    g_autofree char *title = starts ? tm_line_heading(line) : g_strdup("");
    gtk_label_set_text(self->variation_title, title);
    gtk_widget_set_visible(self->variation_heading, starts);
    gtk_widget_set_margin_start(GTK_WIDGET(self), INDENT * (int)MIN(line->depth, MAX_INDENTS));
    tm_widget_set_style(self, "variation", line->parent != NULL);
    tm_widget_set_style(self, "opens", starts);
    tm_widget_set_style(self, "closes", line->parent && self->step == line->last);
}

static void show_badge(TmStepRow *self)
{
    gboolean flagged = tm_scenario_model_get_findings(self->model, self->step) != NULL;
    gboolean noted = self->step->remarks && self->step->kind == TM_STEP_EVENT;
    gtk_widget_set_visible(GTK_WIDGET(self->badge), flagged || noted);
    if (flagged || noted)
        set_icon_name(self->badge, flagged ? "dialog-warning-symbolic" : "tm-note-symbolic");
    tm_widget_set_style(self->badge, "error", flagged);
}

/* What is written after an illegal move has no steps, but is still there. */
static void show_kept_turns(TmStepRow *self)
{
    const TmNode *node = self->step->kind == TM_STEP_ILLEGAL ? self->step->node : NULL;
    guint count = 0;
    if (node && node->parent->kind == TM_NODE_TURN)
        node = node->parent;
    while (node && (node = tm_node_next_move(node)))
        count += node->kind == TM_NODE_TURN;
    gtk_widget_set_visible(GTK_WIDGET(self->kept), count > 0);
    if (count > 0)
        tm_label_printf(self->kept,
                        g_dngettext(GETTEXT_PACKAGE, "%u later turn is kept, unplayed",
                                    "%u later turns are kept, unplayed", count),
                        count);
}

void tm_step_row_set_step(TmStepRow *self, TmScenarioModel *model, const TmStep *step, gboolean all_open)
{
    self->all_open = all_open;
    self->model = model;
    self->step = step;
    if (!step)
        return;
    self->wording = WORDING_UNSET;
    gtk_widget_set_visible(self->turn_heading, step->starts_turn);
    if (step->starts_turn)
        show_turn(self, tm_scenario_model_get_timeline(model));
    show_variation(self);
    show_badge(self);
    show_kept_turns(self);
    tm_widget_set_style(self->words, "error", step->kind == TM_STEP_ILLEGAL);
    tm_step_row_update_progress(self);
}

gboolean tm_step_row_has_step(TmStepRow *self)
{
    return self->step != NULL;
}

/* The whole of a line that may be cut short. */
static gboolean describe(TmStepRow *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
    gboolean on_heading = gtk_widget_get_visible(self->variation_heading) &&
                          y < gtk_widget_get_allocated_height(self->variation_heading);
    const char *text = gtk_label_get_text(on_heading ? self->variation_title : self->words);
    gtk_tooltip_set_text(tooltip, text);
    return *text != '\0';
}

static void tm_step_row_class_init(TmStepRowClass *class)
{
    TM_TEMPLATE(class, TmStepRow, "lab/step-row.ui", variation_heading, variation_title, turn_heading, tile,
                turn_title, figure, bullet, words, badge, kept, outcome, place, turn_badge, step_line,
                rival_outcome, rival, rival_points);
    TM_HANDLERS(class, describe);
}

static void tm_step_row_init(TmStepRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
