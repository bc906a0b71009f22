#include "app/teach/reference.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/pace.h"
#include "app/widgets/set-filter.h"
#include "formats/catalog.h"
#include "formats/course/builtin.h"

struct _TmReference {
    AdwWindow parent_instance;

    TmSetFilter *filter;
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

    TmLessonStep lesson; /* It may be in no course */
    GArray *lessons;
    GString *ignored;     /* Words of the search that count as found in every rule */
    gboolean has_painted; /* The lessons are slow to search at first, so that waits until it has */
    gboolean is_pushed;   /* Whether rows have come in above the chosen one since it was scrolled to */
};

G_DEFINE_FINAL_TYPE(TmReference, tm_reference, ADW_TYPE_WINDOW)

typedef struct {
    TmRuleEntry rule; /* Translated, as are the options */
    const TmTileSet *set;
    gboolean is_option; /* One that belongs to no single rule */
    TmOptionEntry options[TM_MAX_RULE_OPTIONS + 1];
} Entry;

static const Entry *entry_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "entry");
}

static const TmRuleEntry *rule_of(GtkListBoxRow *row)
{
    return &entry_of(row)->rule;
}

/* The page */

static void add_option(TmReference *self, const TmOptionEntry *option, gboolean alone)
{
    g_autofree char *title = g_strdup_printf(_("Option “%s”"), option->title);
    if (!alone) {
        GtkWidget *heading = tm_label_new(title, "heading");
        gtk_widget_set_margin_top(heading, 6);
        gtk_box_append(self->options, heading);
        gtk_box_append(self->options, tm_label_new(option->text, NULL));
    }
    for (const TmOptionMeaning *meaning = option->meanings; meaning->value; meaning++) {
        g_autofree char *words = g_strdup_printf(_("• %1$s. %2$s"), meaning->title, meaning->text);
        gtk_box_append(self->options, tm_label_new(words, NULL));
    }
}

/* The step that shows the rule, or else the first lesson of its set. */
static TmLessonStep find_lesson(TmReference *self, const Entry *entry)
{
    const TmLessonStep *step = tm_builtin_lesson_for_rule(entry->rule.id);
    if (step || tm_reference_find_rule(entry->rule.id) || entry->is_option)
        return step ? *step : (TmLessonStep){0};
    self->lessons = self->lessons ? self->lessons : tm_catalog_lessons("");
    for (guint i = 0; i < self->lessons->len; i++) {
        const TmShelvedLesson *lesson = &g_array_index(self->lessons, TmShelvedLesson, i);
        if (lesson->set == entry->set)
            return (TmLessonStep){.scenario = lesson->id, .title = lesson->scenario->title};
    }
    return (TmLessonStep){0};
}

static void show_lesson(TmReference *self)
{
    self->lesson = find_lesson(self, entry_of(gtk_list_box_get_selected_row(self->rules)));
    gtk_widget_set_visible(self->lesson_button, self->lesson.scenario != NULL);
    if (self->lesson.scenario)
        tm_label_printf(self->lesson_label, _("See It in “%s”"), self->lesson.title);
}

static void on_selected(TmReference *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    const Entry *entry = entry_of(row);
    tm_label_show(self->expansion, entry->set->name);
    tm_label_show(self->rule_id, entry->rule.id);
    tm_label_show(self->rule_title, entry->rule.title);
    tm_label_show(self->rule_text, entry->rule.text);
    tm_label_show(self->ruling, entry->rule.ruling);
    gtk_widget_set_visible(self->ruling_box, entry->rule.ruling != NULL);
    tm_box_clear(self->options);
    for (const TmOptionEntry *option = entry->options; option->name; option++)
        add_option(self, option, entry->is_option);
    if (entry->set->credits)
        gtk_box_append(self->options, tm_label_new(entry->set->credits, "dim-label"));
    if (self->has_painted)
        show_lesson(self);
}

static void on_lesson_clicked(TmReference *self)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    TmLessonStep lesson = self->lesson;
    gtk_window_destroy(GTK_WINDOW(self));
    if (lesson.course)
        gtk_widget_activate_action(parent, "lab.show-lesson-step", "(ssu)", lesson.course, lesson.scenario,
                                   lesson.step);
    else
        gtk_widget_activate_action(parent, "lab.open-example", "s", lesson.scenario);
}

/* The list */

static char *searchable_words(const Entry *entry, const char *ignored)
{
    const TmRuleEntry *rule = &entry->rule;
    GString *words = g_string_new(NULL);
    g_string_printf(words, "%s %s %s %s %s", ignored, rule->id, rule->title, rule->text ? rule->text : "",
                    rule->ruling ? rule->ruling : "");
    for (const TmOptionEntry *option = entry->options; option->name; option++) {
        g_string_append_printf(words, " %s %s", option->name, option->title);
        for (const TmOptionMeaning *meaning = option->meanings; meaning->value; meaning++)
            g_string_append_printf(words, " %s %s", meaning->title, meaning->text);
    }
    return g_string_free(words, FALSE);
}

static gboolean matches(GtkListBoxRow *row, gpointer data)
{
    TmReference *self = data;
    g_autofree char *words =
        tm_set_filter_is_active(self->filter) ? searchable_words(entry_of(row), self->ignored->str) : NULL;
    return (rule_of(row)->ruling || !gtk_toggle_button_get_active(self->ours_button)) &&
           tm_set_filter_takes(self->filter, entry_of(row)->set, words);
}

static void set_heading(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
    const TmTileSet *set = entry_of(row)->set;
    GtkWidget *heading =
        !before || entry_of(before)->set != set ? tm_label_new(set->name, "rule-heading") : NULL;
    if (heading)
        gtk_widget_add_css_class(heading, "heading");
    gtk_list_box_row_set_header(row, heading);
}

/* A rule that is named for the words comes before one that only mentions them, and that before one which
 * is listed for the name of its set. */
static GtkListBoxRow *best_match(TmReference *self)
{
    const char *query = gtk_editable_get_text(self->search);
    GtkListBoxRow *first = NULL, *mentioning = NULL;
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->rules, i)); i++) {
        if (!gtk_widget_get_child_visible(GTK_WIDGET(row)))
            continue;
        g_autofree char *name =
            g_strjoin(" ", rule_of(row)->id, rule_of(row)->title, self->ignored->str, NULL);
        if (g_str_match_string(query, name, TRUE))
            return row;
        g_autofree char *words = mentioning ? NULL : searchable_words(entry_of(row), self->ignored->str);
        if (words && g_str_match_string(query, words, TRUE))
            mentioning = row;
        first = first ? first : row;
    }
    return mentioning ? mentioning : first;
}

static void reveal_selection(TmReference *self)
{
    GtkWidget *row = GTK_WIDGET(gtk_list_box_get_selected_row(self->rules));
    graphene_rect_t bounds;
    if (row && gtk_widget_compute_bounds(row, GTK_WIDGET(self->rules), &bounds))
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->rules),
                                  bounds.origin.y - bounds.size.height,
                                  bounds.origin.y + 2 * bounds.size.height);
}

static gboolean on_second_frame(GtkWidget *rules, GdkFrameClock *clock, gpointer self)
{
    if (gtk_list_box_get_selected_row(GTK_LIST_BOX(rules)))
        show_lesson(self);
    return G_SOURCE_REMOVE;
}

/* After each frame, when the rows have their places. */
static void on_painted(TmReference *self)
{
    if (self->is_pushed)
        reveal_selection(self);
    self->is_pushed = FALSE;
    if (!self->has_painted)
        gtk_widget_add_tick_callback(GTK_WIDGET(self->rules), on_second_frame, self, NULL);
    self->has_painted = TRUE;
}

/* Rows are slow to lay out, so those that match come in from the chosen one outward. */
static void show_more_rows(TmReference *self)
{
    GtkListBoxRow *chosen = gtk_list_box_get_selected_row(self->rules);
    int middle = chosen ? gtk_list_box_row_get_index(chosen) : 0;
    for (int i = 0; i / 2 <= middle || gtk_list_box_get_row_at_index(self->rules, middle + i / 2); i++) {
        int index = middle + (i % 2 ? -i / 2 : i / 2);
        GtkWidget *row = GTK_WIDGET(gtk_list_box_get_row_at_index(self->rules, index));
        if (!row || gtk_widget_get_visible(row) || !gtk_widget_get_child_visible(row))
            continue;
        if (!tm_pace_may_add(self, 2, TM_RESUME(show_more_rows)))
            return;
        gtk_widget_set_visible(row, TRUE);
        self->is_pushed |= index <= middle;
    }
}

static void on_search(TmReference *self)
{
    /* Until something matches, the last words are ignored one by one. */
    g_auto(GStrv) words = g_strsplit(gtk_editable_get_text(self->search), " ", -1);
    GtkListBoxRow *best = NULL;
    g_string_truncate(self->ignored, 0);
    for (guint left = MAX(g_strv_length(words), 1); left > 0 && !best; left--) {
        gtk_list_box_invalidate_filter(self->rules);
        best = best_match(self);
        if (!best && left > 1)
            g_string_append_printf(self->ignored, " %s", words[left - 1]);
    }
    gtk_widget_set_visible(self->page, best != NULL);
    if (best)
        gtk_list_box_select_row(self->rules, best);
    show_more_rows(self);
}

static void on_search_activated(TmReference *self)
{
    if (gtk_widget_get_visible(self->page))
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_selected_row(self->rules)));
}

static GtkListBoxRow *row_new(const Entry *entry)
{
    const TmRuleEntry *rule = &entry->rule;
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    GtkWidget *title = tm_label_new(rule->title, NULL);
    g_object_set(title, "hexpand", TRUE, "max-width-chars", 1, NULL);
    gtk_box_append(box, title);
    if (rule->ruling)
        gtk_box_append(box,
                       g_object_new(GTK_TYPE_LABEL, "label", _("Our ruling"), "valign", GTK_ALIGN_CENTER,
                                    "css-classes", (const char *[]){"chip", "ruling-badge", NULL}, NULL));
    GtkListBoxRow *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "name", rule->id, "visible", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(row), "entry", g_memdup2(entry, sizeof *entry), g_free);
    return row;
}

static void list_set(TmReference *self, TmTileSet *set)
{
    g_autoptr(GArray) rules = tm_set_list_rules(set);
    g_autoptr(GArray) options = tm_set_list_options(set);
    g_autoptr(GHashTable) told = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < rules->len; i++) {
        Entry entry = {g_array_index(rules, TmRuleEntry, i), .set = set};
        for (guint k = 0, n = 0; k < options->len; k++) {
            TmOptionEntry *option = &g_array_index(options, TmOptionEntry, k);
            if (g_strv_contains(entry.rule.options, option->name)) {
                entry.options[n++] = *option;
                g_hash_table_add(told, option);
            }
        }
        gtk_list_box_append(self->rules, GTK_WIDGET(row_new(&entry)));
    }
    for (guint i = 0; i < options->len; i++) {
        const TmOptionEntry *option = &g_array_index(options, TmOptionEntry, i);
        g_autofree char *title = g_strdup_printf(_("Option “%s”"), option->title);
        Entry entry = {{option->name, g_intern_string(title), .text = option->text}, set, TRUE, {*option}};
        if (option->text && !g_hash_table_contains(told, option))
            gtk_list_box_append(self->rules, GTK_WIDGET(row_new(&entry)));
    }
}

static void list_rules(TmReference *self, const char *chosen)
{
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++)
        list_set(self, *set);
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->rules, i)); i++)
        if (g_strcmp0(rule_of(row)->id, chosen) == 0)
            break;
    row = row ? row : gtk_list_box_get_row_at_index(self->rules, 0);
    gtk_list_box_select_row(self->rules, row);
    show_more_rows(self);
}

void tm_reference_show(GtkWindow *parent, const char *rule)
{
    TmReference *self = g_object_new(TM_TYPE_REFERENCE, "transient-for", parent, NULL);
    list_rules(self, rule);
    gtk_list_box_set_filter_func(self->rules, matches, self, NULL);
    gtk_list_box_set_header_func(self->rules, set_heading, NULL, NULL);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(self->search), GTK_WIDGET(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_widget_set_visible(self->lesson_button, FALSE);
    gtk_window_present(GTK_WINDOW(self));
    g_signal_connect_object(gtk_widget_get_frame_clock(GTK_WIDGET(self)), "after-paint",
                            G_CALLBACK(on_painted), self, G_CONNECT_SWAPPED);
}

static void tm_reference_finalize(GObject *object)
{
    g_string_free(TM_REFERENCE(object)->ignored, TRUE);
    g_clear_pointer(&TM_REFERENCE(object)->lessons, g_array_unref);
    G_OBJECT_CLASS(tm_reference_parent_class)->finalize(object);
}

static void tm_reference_class_init(TmReferenceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = tm_reference_finalize;
    TM_TEMPLATE_TYPES(TM_TYPE_SET_FILTER);
    TM_TEMPLATE(class, TmReference, "teach/reference.ui", filter, ours_button, rules, page, expansion,
                rule_id, rule_title, rule_text, ruling_box, ruling, options, lesson_button, lesson_label);
    TM_HANDLERS(class, on_search, on_selected, on_lesson_clicked);
}

static void tm_reference_init(TmReference *self)
{
    self->ignored = g_string_new(NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->search = GTK_EDITABLE(tm_set_filter_get_entry(self->filter));
    g_object_set(self->search, "placeholder-text", _("Search the rules"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->search), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Search the rules"), -1);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activated), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_window_close), self);
    tm_list_make_one_tab_stop(self->rules);
}
