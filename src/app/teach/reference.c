#include "app/teach/reference.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "formats/course/builtin.h"
#include "words/reference.h"

struct _TmReference {
    AdwWindow parent_instance;

    GtkEditable *search;
    GtkToggleButton *ours_button;
    GtkListBox *rules;
    GtkWidget *page;
    GtkLabel *expansion;
    GtkLabel *rule_id;
    GtkLabel *rule_title;
    GtkLabel *rule_text;
    GtkWidget *ruling_box;
    GtkLabel *ruling;
    GtkBox *options;
    GtkWidget *lesson_button;
    GtkLabel *lesson_label;

    const TmLessonStep *lesson;
};

G_DEFINE_FINAL_TYPE(TmReference, tm_reference, ADW_TYPE_WINDOW)

static const TmRuleEntry *rule_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "rule");
}

/* The page */

static void add_option(TmReference *self, const TmOptionEntry *option)
{
    g_autofree char *title = g_strdup_printf(_("Option “%s”"), _(option->title));
    GtkWidget *heading = tm_label_new(title, "heading");
    gtk_widget_set_margin_top(heading, 6);
    gtk_box_append(self->options, heading);
    gtk_box_append(self->options, tm_label_new(_(option->text), NULL));
    for (const TmOptionMeaning *meaning = option->meanings; meaning->value; meaning++) {
        g_autofree char *words = g_strdup_printf(_("• %1$s. %2$s"), _(meaning->title), _(meaning->text));
        gtk_box_append(self->options, tm_label_new(words, NULL));
    }
}

static void show_rule(TmReference *self, const TmRuleEntry *rule)
{
    tm_label_show(self->expansion, _(tm_reference_rule_expansion(rule->id)->title));
    tm_label_show(self->rule_id, rule->id);
    tm_label_show(self->rule_title, _(rule->title));
    tm_label_show(self->rule_text, _(rule->text));
    tm_label_show(self->ruling, rule->ruling ? _(rule->ruling) : NULL);
    gtk_widget_set_visible(self->ruling_box, rule->ruling != NULL);
    tm_box_clear(self->options);
    for (const char *const *name = rule->options; *name; name++)
        add_option(self, tm_reference_find_option(*name));
    self->lesson = tm_builtin_lesson_for_rule(rule->id);
    gtk_widget_set_visible(self->lesson_button, self->lesson != NULL);
    if (self->lesson)
        tm_label_printf(self->lesson_label, _("See It in “%s”"), self->lesson->title);
}

static void on_selected(TmReference *self, GtkListBoxRow *row)
{
    if (row)
        show_rule(self, rule_of(row));
}

static void on_lesson_clicked(TmReference *self)
{
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    const TmLessonStep *lesson = self->lesson;
    gtk_window_destroy(GTK_WINDOW(self));
    gtk_widget_activate_action(GTK_WIDGET(parent), "lab.show-lesson-step", "(ssu)", lesson->course,
                               lesson->scenario, lesson->step);
}

/* The list */

static char *searchable_words(const TmRuleEntry *rule)
{
    GString *words = g_string_new(NULL);
    g_string_printf(words, "%s %s %s %s %s", rule->id, _(tm_reference_rule_expansion(rule->id)->title),
                    _(rule->title), _(rule->text), rule->ruling ? _(rule->ruling) : "");
    for (const char *const *name = rule->options; *name; name++) {
        const TmOptionEntry *option = tm_reference_find_option(*name);
        g_string_append_printf(words, " %s %s", option->name, _(option->title));
        for (const TmOptionMeaning *meaning = option->meanings; meaning->value; meaning++)
            g_string_append_printf(words, " %s %s", _(meaning->title), _(meaning->text));
    }
    return g_string_free(words, FALSE);
}

static gboolean matches(GtkListBoxRow *row, gpointer data)
{
    TmReference *self = data;
    g_autofree char *words = searchable_words(rule_of(row));
    return (rule_of(row)->ruling || !gtk_toggle_button_get_active(self->ours_button)) &&
           g_str_match_string(gtk_editable_get_text(self->search), words, TRUE);
}

static void set_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    const TmExpansion *expansion = tm_reference_rule_expansion(rule_of(row)->id);
    gboolean first = !before || tm_reference_rule_expansion(rule_of(before)->id) != expansion;
    GtkWidget *heading = first ? tm_label_new(_(expansion->title), "rule-heading") : NULL;
    if (heading)
        gtk_widget_add_css_class(heading, "heading");
    gtk_list_box_row_set_header(row, heading);
}

/* A rule that is named for the words comes before one that only mentions them. */
static GtkListBoxRow *best_match(TmReference *self)
{
    GtkListBoxRow *first = NULL;
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->rules, i)); i++) {
        if (!gtk_widget_get_child_visible(GTK_WIDGET(row)))
            continue;
        g_autofree char *name = g_strjoin(" ", rule_of(row)->id, _(rule_of(row)->title), NULL);
        if (g_str_match_string(gtk_editable_get_text(self->search), name, TRUE))
            return row;
        first = first ? first : row;
    }
    return first;
}

static void on_search(TmReference *self)
{
    gtk_list_box_invalidate_filter(self->rules);
    GtkListBoxRow *best = best_match(self);
    gtk_widget_set_visible(self->page, best != NULL);
    if (best)
        gtk_list_box_select_row(self->rules, best);
}

static void on_search_activated(TmReference *self)
{
    if (gtk_widget_get_visible(self->page))
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_selected_row(self->rules)));
}

static GtkListBoxRow *row_new(const TmRuleEntry *rule)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(rule->title), "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    if (rule->ruling)
        gtk_box_append(box,
                       g_object_new(GTK_TYPE_LABEL, "label", _("Our ruling"), "valign", GTK_ALIGN_CENTER,
                                    "css-classes", (const char *[]){"chip", "ruling-badge", NULL}, NULL));
    GtkListBoxRow *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "name", rule->id, NULL);
    g_object_set_data(G_OBJECT(row), "rule", (gpointer)rule);
    return row;
}

static void list_rules(TmReference *self, const char *chosen)
{
    for (guint i = 0; i < tm_reference_n_expansions(); i++) {
        for (const TmRuleEntry *rule = tm_reference_expansion(i)->rules; rule->id; rule++) {
            GtkListBoxRow *row = row_new(rule);
            gtk_list_box_append(self->rules, GTK_WIDGET(row));
            if (gtk_list_box_row_get_index(row) == 0 || g_strcmp0(rule->id, chosen) == 0)
                gtk_list_box_select_row(self->rules, row);
        }
    }
}

static void reveal_selection(TmReference *self, GtkAdjustment *adjustment)
{
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(self->rules));
    graphene_rect_t bounds;
    if (row && gtk_widget_compute_bounds(row, GTK_WIDGET(self->rules), &bounds))
        gtk_adjustment_clamp_page(adjustment, bounds.origin.y - bounds.size.height,
                                  bounds.origin.y + 2 * bounds.size.height);
}

static gboolean reveal_on_next_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    TmReference *self = TM_REFERENCE(widget);
    if (gtk_widget_get_height(GTK_WIDGET(self->rules)) == 0)
        return G_SOURCE_CONTINUE;
    reveal_selection(self, gtk_list_box_get_adjustment(self->rules));
    return G_SOURCE_REMOVE;
}

void tm_reference_show(GtkWindow *parent, const char *rule)
{
    TmReference *self = g_object_new(TM_TYPE_REFERENCE, "transient-for", parent, NULL);
    list_rules(self, rule);
    gtk_list_box_set_filter_func(self->rules, matches, self, NULL);
    gtk_list_box_set_header_func(self->rules, set_heading, NULL, NULL);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), GTK_WIDGET(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_widget_add_tick_callback(GTK_WIDGET(self), reveal_on_next_frame, NULL, NULL);
    gtk_window_present(GTK_WINDOW(self));
}

static void tm_reference_class_init(TmReferenceClass *class)
{
    TM_TEMPLATE(class, TmReference, "teach/reference.ui", search, ours_button, rules, page, expansion,
                rule_id, rule_title, rule_text, ruling_box, ruling, options, lesson_button, lesson_label);
    TM_HANDLERS(class, on_search, on_search_activated, gtk_window_close, on_selected, on_lesson_clicked);
}

static void tm_reference_init(TmReference *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    tm_list_make_one_tab_stop(self->rules);
}
