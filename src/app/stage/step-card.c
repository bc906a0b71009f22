#include "app/stage/step-card.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/stage/rule-popover.h"
#include "app/stage/stepping.h"
#include "app/widgets/helpers.h"
#include "app/widgets/icon.h"
#include "app/widgets/prose.h"
#include "app/widgets/text-scroller.h"
#include "explain/ledger.h"
#include "explain/step.h"
#include "words/phrase.h"

#define ICON_SIZE 48
#define THEME_ICON_SIZE 32
#define SHORT_NAME 8 /* So many letters are never broken */
#define SHARE_ICON_SIZE 20
#define MAX_FINDINGS 5
#define MAX_NARROW_HEIGHT 220

struct _TmStepCard {
    AdwBin parent_instance;

    GtkImage *icon;
    GtkOrientable *header;
    GtkToggleButton *before_button;
    GtkGrid *ledger;
    GtkLabel *step_title;
    GtkWidget *unchecked_badge;
    GtkWidget *keep_button;
    GtkWidget *ruling_badge;
    GtkMenuButton *rule_button;
    GtkLabel *rule_id;
    TmRulePopover *rule_popover;
    GtkScrolledWindow *scroller;
    TmProse *sentence;
    GtkBox *shares;
    TmProse *notes;
    GtkBox *findings;
    GtkWidget *branch_button;
    GtkLabel *branch_label;
    GtkWidget *leave_button;

    guint length;
    gboolean details;
};

G_DEFINE_FINAL_TYPE(TmStepCard, tm_step_card, ADW_TYPE_BIN)

static guint cell_hovered_signal;
static guint before_toggled_signal;

static void on_cell_hovered(TmStepCard *self, const TmCell *cell)
{
    g_signal_emit(self, cell_hovered_signal, 0, cell);
}

static void on_before_clicked(TmStepCard *self)
{
    g_signal_emit(self, before_toggled_signal, 0, gtk_toggle_button_get_active(self->before_button));
}

void tm_step_card_set_before(TmStepCard *self, gboolean before)
{
    gtk_toggle_button_set_active(self->before_button, before);
}

void tm_step_card_set_narrow(TmStepCard *self, gboolean narrow)
{
    tm_widget_set_style(self, "narrow", narrow);
    gtk_widget_set_visible(GTK_WIDGET(self->icon), !narrow);
    gtk_widget_set_vexpand(GTK_WIDGET(self), !narrow);
    g_object_set(self->step_title, "single-line-mode", !narrow, "wrap", narrow, "lines", narrow ? 2 : -1,
                 "max-width-chars", narrow ? 1 : -1, NULL);
    gtk_orientable_set_orientation(self->header,
                                   narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(gtk_widget_get_parent(self->leave_button)),
                                   narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    gtk_scrolled_window_set_max_content_height(self->scroller, narrow ? MAX_NARROW_HEIGHT : -1);
}

static void show_rule(TmStepCard *self, const TmExplanation *explanation, const TmRuleset *rules)
{
    const TmRuleEntry *rule = explanation->rule ? tm_reference_find_rule_in(rules, explanation->rule) : NULL;
    gtk_menu_button_popdown(self->rule_button);
    gtk_widget_set_visible(GTK_WIDGET(self->rule_button), rule != NULL);
    gtk_widget_set_visible(self->ruling_badge, explanation->ours);
    if (!rule)
        return;
    tm_label_show(self->rule_id, self->details ? rule->id : _("Rule"));
    tm_widget_set_style(self->rule_button, "id", self->details);
    tm_rule_popover_set_rule(self->rule_popover, rule, rules);
}

static GtkWidget *share_row_new(const TmShare *share, const TmCast *cast, gboolean narrow)
{
    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    GtkImage *figure = tm_image_new(SHARE_ICON_SIZE);
    tm_image_set_figure(figure, "follower", cast->colors[share->player], TM_FIGURE_SOLID);
    gtk_box_append(row, GTK_WIDGET(figure));
    GtkWidget *name = tm_label_new(tm_cast_name(cast, share->player), "heading");
    gtk_label_set_wrap(GTK_LABEL(name), g_utf8_strlen(tm_cast_name(cast, share->player), -1) > SHORT_NAME);
    gtk_box_append(row, name);
    gtk_box_append(row, share->sum ? tm_label_new(share->sum, "sum") : tm_label_new(_("No points"), NULL));
    GtkWidget *box =
        gtk_box_new(narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, narrow ? 0 : 8);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(row));
    if (share->strength)
        gtk_box_append(GTK_BOX(box), tm_label_new(share->strength, "dim-label"));
    return box;
}

static void show_shares(TmStepCard *self, const GArray *shares, const TmScenario *scenario)
{
    TmCast cast = tm_cast_of_scenario(scenario);
    tm_box_clear(self->shares);
    for (guint i = 0; i < shares->len; i++)
        gtk_box_append(self->shares, share_row_new(&g_array_index(shares, TmShare, i), &cast,
                                                   gtk_widget_has_css_class(GTK_WIDGET(self), "narrow")));
    gtk_widget_set_visible(GTK_WIDGET(self->shares), shares->len > 0);
}

static void add_cell(GtkGrid *grid, int column, int row, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0,
                                    "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    if (column == 0)
        g_object_set(label, "wrap", strchr(text, ' ') != NULL, "lines", 3, "tooltip-text", text, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_grid_attach(grid, label, column, row, 1, 1);
}

/* The last step of a game tabulates the points by kind. */
static void show_ledger(TmStepCard *self, TmScenarioModel *model, const TmStep *step)
{
    if (!step->event || step != step->move->step || step->move->action.verb != &tm_verb_end_game)
        return;
    TmTimeline *timeline = tm_scenario_model_get_timeline(model);
    g_autoptr(GArray) rows = tm_ledger_new(timeline, step);
    TmCast cast = tm_scenario_model_get_cast(model);
    for (GtkWidget *old = NULL; (old = gtk_widget_get_first_child(GTK_WIDGET(self->ledger)));)
        gtk_grid_remove(self->ledger, old);
    for (guint i = 0; i < rows->len; i++)
        add_cell(self->ledger, 0, (int)i + 1, g_array_index(rows, TmLedgerRow, i).title, "dim-label");
    for (TmPlayer player = 0; player < tm_timeline_scenario(timeline)->seats->len; player++) {
        add_cell(self->ledger, player + 1, 0, tm_cast_name(&cast, player), "heading");
        for (guint i = 0; i < rows->len; i++) {
            g_autofree char *points = tm_number_format(g_array_index(rows, TmLedgerRow, i).points[player]);
            add_cell(self->ledger, player + 1, (int)i + 1, points, "numeric");
        }
    }
    gtk_widget_set_visible(GTK_WIDGET(self->ledger), rows->len > 0);
}

static void show_notes(TmStepCard *self, const TmStep *step)
{
    g_autofree char *notes = step->kind == TM_STEP_NOTE ? NULL : tm_step_notes(step);
    g_autoptr(TmText) text = tm_text_new();
    if (notes)
        tm_text_append_prose(text, notes);
    tm_prose_set_text(self->notes, text);
    self->length += text->string->len;
}

/* The explanation of an illegal step or position tells its findings already. */
static void show_findings(TmStepCard *self, TmScenarioModel *model, const TmStep *step)
{
    gboolean told =
        step->kind == TM_STEP_ILLEGAL || !tm_timeline_is_playable(tm_scenario_model_get_timeline(model));
    const GPtrArray *findings = told ? NULL : tm_scenario_model_get_findings(model, step);
    tm_box_clear(self->findings);
    for (guint i = 0; findings && i < MIN(findings->len, MAX_FINDINGS); i++) {
        const TmFinding *finding = findings->pdata[i];
        g_autofree char *message = tm_finding_describe(tm_scenario_model_get_timeline(model), finding);
        g_autofree char *text = g_strdup_printf(_("Line %d: %s"), finding->line, message);
        gtk_box_append(self->findings,
                       tm_label_new(finding->line > 0 ? text : message,
                                    finding->severity == TM_SEVERITY_ERROR ? "error" : "warning"));
    }
    gtk_widget_set_visible(GTK_WIDGET(self->findings), findings != NULL);
}

/* A variation is offered where it leaves, beside a note on the turn that it replaces, and when the line has
 * run out, unless a turn waits to be played. */
static void show_ways_on(TmStepCard *self, TmScenarioModel *model, const TmStep *step)
{
    gboolean is_near = step->branches || tm_scenario_model_find_alternative(model);
    const TmStep *variation =
        is_near || (!step->next && !step->line->waiting) ? tm_scenario_model_find_variation(model) : NULL;
    if (variation && tm_step_is_withheld(model, variation))
        variation = NULL;
    g_autofree char *name = variation ? tm_line_heading(variation->line) : NULL;
    g_autofree char *heading = variation && !is_near && variation->player != TM_NO_PLAYER
                                   ? g_strdup_printf(_("Turn %1$u · %2$s"), variation->turn, name)
                                   : g_strdup(name);
    tm_label_show(self->branch_label, heading);
    gtk_widget_set_tooltip_text(self->branch_button, heading);
    gtk_widget_set_visible(self->branch_button, variation != NULL);
    gtk_widget_set_visible(self->leave_button, step->line->parent != NULL);
    gtk_widget_set_visible(gtk_widget_get_parent(self->leave_button), variation || step->line->parent);
}

static void show_explanation(TmStepCard *self, const TmExplanation *explanation, const TmTimeline *timeline)
{
    self->length = explanation->text->string->len;
    tm_step_card_set_before(self, FALSE);
    gtk_widget_hide(GTK_WIDGET(self->before_button));
    gtk_widget_hide(GTK_WIDGET(self->ledger));

    gtk_image_set_pixel_size(self->icon,
                             explanation->icon.kind == TM_ICON_THEME ? THEME_ICON_SIZE : ICON_SIZE);
    tm_image_set_icon(self->icon, &explanation->icon);
    tm_label_show(self->step_title, explanation->title);
    tm_prose_set_text(self->sentence, explanation->text);
    show_rule(self, explanation, tm_timeline_rules(timeline));
    show_shares(self, explanation->shares, tm_timeline_scenario(timeline));
    gtk_widget_set_visible(self->unchecked_badge, explanation->unchecked);
}

void tm_step_card_show_refusal(TmStepCard *self, const TmExplanation *explanation, const TmTimeline *timeline,
                               gboolean may_keep)
{
    show_explanation(self, explanation, timeline);
    gtk_widget_set_visible(self->keep_button, may_keep);
    gtk_widget_hide(GTK_WIDGET(self->notes));
    gtk_widget_hide(GTK_WIDGET(self->findings));
    gtk_widget_hide(gtk_widget_get_parent(self->leave_button));
}

void tm_step_card_show(TmStepCard *self, TmScenarioModel *model)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(model);
    const TmStep *step = tm_scenario_model_get_step(model);
    g_autoptr(TmExplanation) explanation = tm_scenario_model_explain(model, step);
    g_object_get(model, "details", &self->details, NULL);
    show_explanation(self, explanation, timeline);
    gtk_widget_hide(self->keep_button);
    gtk_widget_set_visible(GTK_WIDGET(self->before_button), tm_step_has_before(timeline, step));
    show_ledger(self, model, step);
    show_notes(self, step);
    show_findings(self, model, step);
    show_ways_on(self, model, step);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

void tm_step_card_show_rule(TmStepCard *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self->rule_button)))
        gtk_menu_button_popup(self->rule_button);
}

guint tm_step_card_get_length(TmStepCard *self)
{
    return self->length;
}

static void tm_step_card_class_init(TmStepCardClass *class)
{
    cell_hovered_signal = tm_signal_new(class, "cell-hovered", 1, G_TYPE_POINTER);
    before_toggled_signal = tm_signal_new(class, "before-toggled", 1, G_TYPE_BOOLEAN);
    TM_TEMPLATE_TYPES(TM_TYPE_PROSE, TM_TYPE_RULE_POPOVER, TM_TYPE_TEXT_SCROLLER);
    TM_TEMPLATE(class, TmStepCard, "stage/step-card.ui", icon, step_title, ruling_badge, unchecked_badge,
                keep_button, rule_button, rule_id, rule_popover, scroller, sentence, shares, notes, findings,
                branch_button, branch_label, leave_button, header, before_button, ledger);
    TM_HANDLERS(class, on_before_clicked, on_cell_hovered);
}

static void tm_step_card_init(TmStepCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
