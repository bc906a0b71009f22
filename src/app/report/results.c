#include "app/report/results.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "app/report/chart.h"
#include "app/widgets/helpers.h"
#include "reports/sweep.h"
#include "reports/words.h"

#define GAP 12
#define LEADING_FINDINGS 5

static GtkBox *new_box(GtkOrientation orientation, int spacing)
{
    return GTK_BOX(gtk_box_new(orientation, spacing));
}

/* Its title takes the focus, so that the keyboard can scroll to it. */
static GtkBox *add_card(GtkBox *parent, const char *title, GtkWidget *content)
{
    GtkBox *card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                                "css-classes", (const char *[]){"card", "report-card", NULL}, NULL);
    GtkWidget *heading = tm_label_new(title, "heading");
    gtk_label_set_selectable(GTK_LABEL(heading), TRUE);
    gtk_box_append(card, heading);
    gtk_box_append(card, content);
    gtk_box_append(parent, GTK_WIDGET(card));
    return card;
}

static GtkWidget *list_findings(const GPtrArray *findings, guint from, guint to)
{
    GtkBox *list = new_box(GTK_ORIENTATION_VERTICAL, 4);
    for (guint i = from; i < MIN(to, findings->len); i++)
        gtk_box_append(list, tm_label_new(findings->pdata[i], NULL));
    return GTK_WIDGET(list);
}

static void add_findings(GtkBox *box, const TmBalance *balance)
{
    g_autofree char *caption = tm_balance_caption(balance);
    GtkBox *card = add_card(box, _("What changed"), list_findings(balance->findings, 0, LEADING_FINDINGS));
    if (balance->findings->len > LEADING_FINDINGS) {
        guint rest = balance->findings->len - LEADING_FINDINGS;
        g_autofree char *label =
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u more finding", "%u more findings", rest), rest);
        gtk_box_append(card,
                       g_object_new(GTK_TYPE_EXPANDER, "label", label, "child",
                                    list_findings(balance->findings, LEADING_FINDINGS, G_MAXUINT), NULL));
    }
    gtk_box_append(card, tm_label_new(caption, "report-note"));
}

/* Each goes in the column that is shorter so far. */
static void add_topics(GtkBox *box, const TmBalance *balance)
{
    GtkBox *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", GAP, NULL);
    GtkBox *columns[] = {new_box(GTK_ORIENTATION_VERTICAL, GAP), new_box(GTK_ORIENTATION_VERTICAL, GAP)};
    int heights[] = {0, 0};
    for (TmTopic topic = 0; topic < TM_N_TOPICS; topic++) {
        GtkWidget *chart = tm_chart_new_topic(balance, topic);
        guint column = heights[1] < heights[0];
        if (!chart)
            continue;
        add_card(columns[column], _(tm_topic_words(topic)->title), chart);
        int height = 0;
        gtk_widget_measure(chart, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
        heights[column] += height + 5 * GAP;
    }
    gtk_box_append(pair, GTK_WIDGET(columns[0]));
    gtk_box_append(pair, GTK_WIDGET(columns[1]));
    gtk_box_append(box, GTK_WIDGET(pair));
    /* xgettext:no-c-format */
    gtk_box_append(box, tm_label_new(_("Whiskers and ± show 95% confidence intervals. ▲ and ▼ mark the "
                                       "changes that are more than chance."),
                                     "report-note"));
}

static GtkWidget *new_notable_row(const TmNotable *notable, guint index)
{
    g_autofree char *title = g_markup_escape_text(notable->title, -1);
    g_autofree char *text = g_markup_escape_text(notable->text, -1);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "name", notable->id, "title", title, "subtitle", text,
                                  "activatable", TRUE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "u", index);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "report.open-game");
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              g_object_new(GTK_TYPE_LABEL, "label", _("Open in Lab"), "css-classes",
                                           (const char *[]){"accent", "caption-heading", NULL}, NULL));
    return row;
}

static void add_notables(GtkBox *box, const TmBalance *balance)
{
    GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _("Notable games"), "visible",
                                    balance->notables->len > 0, NULL);
    for (guint i = 0; i < balance->notables->len; i++)
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(group),
                                  new_notable_row(&g_array_index(balance->notables, TmNotable, i), i));
    gtk_box_append(box, group);
}

void tm_results_fill(GtkBox *box, const TmBalance *balance)
{
    add_findings(box, balance);
    add_card(box, _("The spread of scores"), tm_chart_new_spread(balance));
    add_topics(box, balance);
    add_notables(box, balance);
}

void tm_results_fill_legend(GtkBox *box, const TmBalance *balance)
{
    for (guint place = 0; place < balance->n_variants; place++) {
        guint variant = tm_balance_variant(balance, place);
        gtk_box_append(box, tm_chart_new_swatch(variant));
        gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", balance->labels[variant], "ellipsize",
                                         PANGO_ELLIPSIZE_END, "margin-end", GAP, NULL));
    }
}

static GtkWidget *new_sweep_table(const GPtrArray *sweep)
{
    g_autoptr(GPtrArray) rows = tm_sweep_table(sweep);
    GtkGrid *grid =
        g_object_new(GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 2 * GAP, "margin-bottom", GAP, NULL);
    for (guint i = 0; i < rows->len; i++) {
        GStrv row = rows->pdata[i];
        for (int column = 0; row[column]; column++) {
            GtkWidget *cell = g_object_new(GTK_TYPE_LABEL, "label", row[column], "xalign", 0.0, "margin-top",
                                           row[1] ? 0 : GAP / 2, NULL);
            tm_widget_set_style(cell, "heading", i == 0);
            tm_widget_set_style(cell, "report-note", !row[1]);
            tm_widget_set_style(cell, "accent", column > 0 && g_str_has_suffix(row[column], "*"));
            gtk_widget_add_css_class(cell, "numeric");
            gtk_grid_attach(grid, cell, column, (int)i, row[1] ? 1 : (int)sweep->len + 2, 1);
        }
    }
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling",
                        FALSE, "child", grid, NULL);
}

GtkWidget *tm_results_fill_sweep(GtkBox *box, const GPtrArray *sweep)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (guint i = 0; i < sweep->len; i++)
        gtk_string_list_append(labels, ((const TmBalance *)sweep->pdata[i])->labels[TM_AFTER]);
    GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(list), sweep->len - 1);
    gtk_widget_set_name(list, "swept");
    tm_widget_describe(list, _("Compare the first value with"));
    GtkBox *row = new_box(GTK_ORIENTATION_HORIZONTAL, GAP);
    gtk_box_append(row, tm_label_new(_("Compare the first value with"), "heading"));
    gtk_box_append(row, list);
    gtk_box_append(add_card(box, _("Value by value"), new_sweep_table(sweep)),
                   tm_label_new(tm_sweep_key(), "report-note"));
    gtk_box_append(box, GTK_WIDGET(row));
    return list;
}
