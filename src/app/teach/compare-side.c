#include "app/teach/compare-side.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "explain/compare.h"
#include "words/phrase.h"

#define SCORE_ICON_SIZE 20

struct _TmCompareSide {
    AdwBin parent_instance;

    GtkLabel *side_title;
    GtkBox *scores;
    TmBoardView *board;
    GtkLabel *step_title;
    GtkLabel *step_text;
};

G_DEFINE_FINAL_TYPE(TmCompareSide, tm_compare_side, ADW_TYPE_BIN)

TmBoardView *tm_compare_side_get_board(TmCompareSide *self)
{
    return self->board;
}

static void show_scores(TmCompareSide *self, const TmTimeline *timeline, const int *scores, const int *others)
{
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    tm_box_clear(self->scores);
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_timeline_rules(timeline)); player++) {
        GtkImage *figure = tm_image_new(SCORE_ICON_SIZE);
        g_autofree char *score = tm_number_format(scores[player]);
        g_autofree char *words = g_strdup_printf(_("%1$s: %2$s"), tm_cast_name(&cast, player), score);
        GtkWidget *label = gtk_label_new(score);
        tm_image_set_figure(figure, "follower", cast.colors[player], TM_FIGURE_SOLID);
        tm_widget_set_style(label, "differs", scores[player] != others[player]);
        gtk_accessible_update_property(GTK_ACCESSIBLE(label), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
        gtk_box_append(self->scores, GTK_WIDGET(figure));
        gtk_box_append(self->scores, label);
    }
}

static void show_words(TmCompareSide *self, TmTimeline *timeline, const TmComparedSide *side)
{
    if (side->waits) {
        gboolean stopped = side->step->kind == TM_STEP_ILLEGAL || !tm_timeline_is_playable(timeline);
        tm_label_show(self->step_title,
                      stopped ? _("Play has stopped on this side") : _("Nothing happens on this side"));
        tm_label_show(self->step_text, NULL);
        return;
    }
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, side->step);
    g_autofree char *text = tm_explanation_narrate(explanation, &cast);
    g_autofree char *notes = side->step->kind == TM_STEP_NOTE ? NULL : tm_step_notes(side->step);
    g_autofree char *words = g_strjoin(" ", text, side->step->kind == TM_STEP_REFUSED ? NULL : notes, NULL);
    tm_label_show(self->step_title, explanation->title);
    tm_label_show(self->step_text, words);
}

void tm_compare_side_show(TmCompareSide *self, const TmComparison *comparison, guint index, guint side,
                          TmBoardChange change)
{
    const TmComparedStep *step = tm_comparison_step(comparison, index);
    TmTimeline *timeline = tm_comparison_timeline(comparison, side);
    g_autofree char *title = tm_comparison_side_title(comparison, side);
    tm_label_show(self->side_title, title);
    tm_widget_describe(self->side_title, title);
    show_scores(self, timeline, step->sides[side].scores, step->sides[!side].scores);
    show_words(self, timeline, &step->sides[side]);
    tm_board_view_tell_step(
        self->board, gtk_label_get_text(self->step_title),
        gtk_widget_get_visible(GTK_WIDGET(self->step_text)) ? gtk_label_get_text(self->step_text) : NULL);
    tm_board_view_set_scene(self->board, tm_scene_new_for_comparison(comparison, index, side),
                            step->sides[side].waits && change == TM_BOARD_ANIMATE ? TM_BOARD_STAY : change);
}

static void tm_compare_side_class_init(TmCompareSideClass *class)
{
    TM_TEMPLATE_TYPES(TM_TYPE_BOARD_VIEW);
    TM_TEMPLATE(class, TmCompareSide, "teach/compare-side.ui", side_title, scores, board, step_title,
                step_text);
}

static void tm_compare_side_init(TmCompareSide *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
