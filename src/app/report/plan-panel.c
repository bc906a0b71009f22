#include "app/report/plan-panel.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/print/chooser.h"
#include "app/widgets/helpers.h"
#include "app/widgets/set-chooser.h"
#include "expansions/registry.h"
#include "explain/compare.h"
#include "formats/file.h"
#include "formats/tileset/read.h"
#include "reports/sweep.h"
#include "reports/words.h"
#include "scenario/vocabulary.h"

/* With its usual budget, a report would take hours. */
#define NODES_FOR_STRONG 1000

/* Something to compare: a set, an option, or two versions of the user's set. */
typedef struct {
    const char *set_id; /* Interned */
    const TmOption *option;
    gboolean versions;
} Subject;

struct _TmPlanPanel {
    AdwBin parent_instance;

    TmTileSet *own;
    gboolean own_has_mistakes;
    TmDocument *document;          /* That of the user's set */
    char *other_file, *other_text; /* Another version of it; the text is as it was last played */
    GArray *subjects;              /* Of Subject, as in the drop-down */
    Subject shown;                 /* Whose values are in the fields */
    gboolean listing;

    GtkCheckButton *own_check, *between;
    GtkWidget *other;
    GtkLabel *own_name, *other_name, *problem;
    GtkBox *builtins;
    TmSetChooser *chooser;
    GtkWidget *comparison, *footer, *values;
    GtkDropDown *subject, *bot;
    GtkStringList *subject_titles;
    AdwBin *first_value, *second_value;
    GtkSpinButton *players, *games, *seed;
};

G_DEFINE_FINAL_TYPE(TmPlanPanel, tm_plan_panel, ADW_TYPE_BIN)

static guint changed_signal, sets_changed_signal;

/* The sets */

static const char *own_file(TmPlanPanel *self)
{
    const char *path = self->document ? tm_document_get_path(self->document) : NULL;
    return path ? path : "";
}

static TmScenario *new_setup(TmPlanPanel *self, const char *left_out, gboolean despite_mistakes)
{
    TmScenario *setup = tm_balance_setup_new((guint)gtk_spin_button_get_value_as_int(self->players));
    if (self->own && gtk_check_button_get_active(self->own_check) &&
        (despite_mistakes || !self->own_has_mistakes))
        tm_scenario_add_use(setup, self->own, own_file(self));
    tm_set_chooser_apply(self->chooser, setup);
    for (guint i = setup->uses->len; i-- > 0;)
        if (g_strcmp0(g_array_index(setup->uses, TmUse, i).set->id, left_out) == 0)
            tm_scenario_remove_use(setup, i);
    return setup;
}

GPtrArray *tm_plan_panel_get_sets(TmPlanPanel *self)
{
    GPtrArray *sets = g_ptr_array_new_with_free_func((GDestroyNotify)tm_tile_set_unref);
    g_autoptr(TmScenario) setup = new_setup(self, NULL, TRUE);
    for (guint i = 0; i < setup->uses->len; i++)
        g_ptr_array_add(sets, tm_tile_set_ref(g_array_index(setup->uses, TmUse, i).set));
    return sets;
}

/* What to compare */

static Subject get_subject(TmPlanPanel *self)
{
    guint index = gtk_drop_down_get_selected(self->subject);
    return index < self->subjects->len ? g_array_index(self->subjects, Subject, index) : (Subject){0};
}

/* It starts at the default or, for the second, at the value next to that. */
static GtkWidget *new_value_field(const TmOption *option, gboolean second)
{
    if (option->choices) {
        GtkStringList *titles = gtk_string_list_new(NULL);
        for (int i = 0; option->choices[i]; i++)
            gtk_string_list_take(titles, tm_option_value_title(&(TmOptionValue){option, {i}}));
        g_autoptr(GtkListItemFactory) factory =
            gtk_builder_list_item_factory_new_from_resource(NULL, TM_RESOURCE("report/subject.ui"));
        GtkWidget *field = gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
        gtk_drop_down_set_factory(GTK_DROP_DOWN(field), factory);
        gtk_drop_down_set_selected(GTK_DROP_DOWN(field), second && option->choices[1]);
        return field;
    }
    TmOptionValue value = {.option = option};
    memcpy(value.values, option->defaults, sizeof value.values);
    if (second)
        value.values[0] =
            value.values[0] < option->max ? value.values[0] + 1 : MAX(value.values[0] - 1, option->min);
    g_autofree char *text = tm_option_format(&value);
    return g_object_new(GTK_TYPE_ENTRY, "text", text, "width-chars", 4, "max-width-chars", 4, NULL);
}

static gboolean has_values_between(const TmOption *option)
{
    return option->choices ? g_strv_length((GStrv)option->choices) > 2 : option->n_numbers == 1;
}

static void show_values(TmPlanPanel *self)
{
    Subject subject = get_subject(self);
    if (self->listing)
        return;
    gtk_widget_set_visible(self->values, subject.option != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->between), subject.option && has_values_between(subject.option));
    gtk_widget_set_visible(self->other, subject.versions);
    if (subject.option && subject.option != self->shown.option) {
        gtk_orientable_set_orientation(GTK_ORIENTABLE(self->values), subject.option->choices
                                                                         ? GTK_ORIENTATION_VERTICAL
                                                                         : GTK_ORIENTATION_HORIZONTAL);
        adw_bin_set_child(self->first_value, new_value_field(subject.option, FALSE));
        adw_bin_set_child(self->second_value, new_value_field(subject.option, TRUE));
        tm_widget_describe(adw_bin_get_child(self->first_value), _("First value"));
        tm_widget_describe(adw_bin_get_child(self->second_value), _("Second value"));
    }
    self->shown = subject;
    tm_label_show(self->problem, NULL);
    g_signal_emit(self, changed_signal, 0);
}

char *tm_plan_panel_get_key(TmPlanPanel *self)
{
    g_autoptr(GPtrArray) sets = tm_plan_panel_get_sets(self);
    GString *key = g_string_new(self->shown.option ? self->shown.option->name : self->shown.set_id);
    for (guint i = 0; i < sets->len; i++)
        g_string_append_printf(key, " %s", ((const TmTileSet *)sets->pdata[i])->id);
    return g_string_free(key, FALSE);
}

static void add_subject(TmPlanPanel *self, Subject subject, const char *title)
{
    g_array_append_val(self->subjects, subject);
    gtk_string_list_append(self->subject_titles, title);
}

static void list_sets(TmPlanPanel *self, const TmScenario *setup)
{
    for (guint i = setup->uses->len; i-- > 1;) {
        const TmTileSet *set = g_array_index(setup->uses, TmUse, i).set;
        g_autofree char *title = g_strdup_printf(_("Adding %s"), set->name ? set->name : set->id);
        add_subject(self, (Subject){.set_id = g_intern_string(set->id)}, title);
        if (set == self->own)
            add_subject(self, (Subject){.versions = TRUE}, _("Two versions of your set"));
    }
}

static void list_options(TmPlanPanel *self, const TmScenario *setup)
{
    g_autofree const char **names = tm_scenario_words(setup, TM_WORDS_OPTIONS);
    for (const char **name = names; *name; name++) {
        const TmOption *option = tm_scenario_find_option(setup, TM_WORDS_OPTIONS, *name);
        if (!tm_setup_uses_option(setup, option))
            continue;
        g_autofree char *title = tm_setup_option_title(setup, option);
        add_subject(self, (Subject){.option = option}, title);
    }
}

static void list_subjects(TmPlanPanel *self, Subject wanted)
{
    g_autoptr(TmScenario) setup = new_setup(self, NULL, FALSE);
    guint selected = 0;
    g_autoptr(TmScenario) ticked = new_setup(self, NULL, TRUE);
    tm_set_chooser_show_own(self->chooser, ticked);
    self->listing = TRUE;
    gtk_string_list_splice(self->subject_titles, 0, self->subjects->len, NULL);
    g_array_set_size(self->subjects, 0);
    list_sets(self, setup);
    list_options(self, setup);
    for (guint i = 0; i < self->subjects->len; i++) {
        const Subject *subject = &g_array_index(self->subjects, Subject, i);
        if (subject->set_id == wanted.set_id && subject->option == wanted.option &&
            subject->versions == wanted.versions)
            selected = i;
    }
    gtk_drop_down_set_selected(self->subject, selected);
    self->listing = FALSE;
    g_signal_emit(self, sets_changed_signal, 0);
    show_values(self);
}

/* A set that has just been ticked is the likeliest thing to compare, unless it only joins the user's. */
static void on_set_ticked(TmPlanPanel *self, const char *id)
{
    gboolean joins =
        self->own && gtk_check_button_get_active(self->own_check) && g_strcmp0(id, self->own->id) != 0;
    list_subjects(self, id && !joins ? (Subject){.set_id = g_intern_string(id)} : self->shown);
}

static void on_set_toggled(TmPlanPanel *self, GtkCheckButton *check)
{
    on_set_ticked(self, self->own && gtk_check_button_get_active(check) ? self->own->id : NULL);
}

static void on_other_chosen(gpointer owner, const char *path)
{
    TmPlanPanel *self = owner;
    g_autofree char *name = g_filename_display_basename(path);
    g_free(self->other_file);
    self->other_file = g_strdup(path);
    tm_label_printf(self->other_name, _("Against %s"), name);
    tm_label_show(self->problem, NULL);
}

static void choose_other(TmPlanPanel *self)
{
    tm_choose_path(self, on_other_chosen,
                   (TmPathRequest){_("Choose the Other Version"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                   .document = self->document});
}

const char *tm_plan_panel_get_other_text(TmPlanPanel *self)
{
    return self->other_text;
}

void tm_plan_panel_offer_set(TmPlanPanel *self, TmTileSet *set, TmDocument *document, gboolean has_mistakes)
{
    g_autoptr(TmTileSet) previous = self->own;
    gboolean is_new = set && (!previous || g_strcmp0(previous->id, set->id) != 0);
    self->own = set ? tm_tile_set_ref(set) : NULL;
    self->own_has_mistakes = has_mistakes;
    g_set_object(&self->document, document);
    gtk_widget_set_visible(GTK_WIDGET(self->own_check), set != NULL);
    if (set)
        gtk_label_set_text(self->own_name, set->name ? set->name : set->id);
    if (is_new)
        gtk_check_button_set_active(self->own_check, TRUE);
    list_subjects(self, is_new ? (Subject){.set_id = g_intern_string(set->id)} : self->shown);
}

/* Reading the plan */

/* Those of these that give text say what is wrong, or give NULL. */

static char *read_value(const TmOption *option, AdwBin *holder, TmOptionValue *value)
{
    GtkWidget *field = adw_bin_get_child(holder);
    const char *text = option->choices ? option->choices[gtk_drop_down_get_selected(GTK_DROP_DOWN(field))]
                                       : gtk_editable_get_text(GTK_EDITABLE(field));
    if (tm_option_parse(option, text, value))
        return NULL;
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "This option takes %1$u number from %2$d to %3$d.",
                                       "This option takes %1$u numbers from %2$d to %3$d.",
                                       option->n_numbers),
                           option->n_numbers, option->min, option->max);
}

static void add_value(TmPlanPanel *self, const TmOptionValue *value, GPtrArray *setups)
{
    TmScenario *setup = new_setup(self, NULL, FALSE);
    g_autofree char *text = tm_option_format(value);
    tm_scenario_set_option(setup, value->option->name, text);
    g_ptr_array_add(setups, setup);
}

static char *add_values(TmPlanPanel *self, const TmOption *option, GPtrArray *setups)
{
    TmOptionValue value;
    TmOptionValue last;
    char *problem = read_value(option, self->first_value, &value);
    if (problem || (problem = read_value(option, self->second_value, &last)))
        return problem;
    gint64 distance = (gint64)last.values[0] - value.values[0];
    gboolean sweeps = has_values_between(option) && gtk_check_button_get_active(self->between);
    if (sweeps && ABS(distance) >= TM_MAX_SWEEP)
        return g_strdup_printf(_("That is more than %d values. Choose a narrower range."), TM_MAX_SWEEP);
    do {
        add_value(self, &value, setups);
        value.values[0] += !sweeps ? 0 : (distance > 0) - (distance < 0);
    } while (sweeps && value.values[0] != last.values[0]);
    add_value(self, &last, setups);
    return NULL;
}

/* It is read from the disk, so the saved form of the user's own file is another version too. */
static char *add_other_version(TmPlanPanel *self, GPtrArray *setups)
{
    if (!self->other_file)
        return g_strdup(_("Choose the file of the other version first."));
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_free(self->other_text);
    g_autoptr(GError) error = NULL;
    self->other_text = tm_file_read_text(self->other_file, &error);
    if (error)
        return g_strdup(error->message);
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(self->other_text, self->other_file, problems);
    if (!set || tm_problems_has_errors(problems)) {
        g_autofree char *reasons = tm_problems_summarize(problems);
        return g_strdup_printf(_("The other version cannot be played. %s"), reasons);
    }
    TmScenario *setup = new_setup(self, NULL, FALSE);
    for (TmUse *use = (TmUse *)setup->uses->data; use < (TmUse *)setup->uses->data + setup->uses->len;
         use++) {
        if (use->set != self->own)
            continue;
        tm_tile_set_unref(use->set);
        g_free(use->file);
        use->set = tm_tile_set_ref(set);
        use->file = g_strdup(self->other_file);
    }
    g_ptr_array_add(setups, setup);
    g_ptr_array_add(setups, new_setup(self, NULL, FALSE));
    return NULL;
}

static char *add_setups(TmPlanPanel *self, GPtrArray *setups)
{
    if (self->own && self->own_has_mistakes && gtk_check_button_get_active(self->own_check))
        return g_strdup(_("Your tile set has mistakes. Put them right in the Tiles view, or untick it."));
    if (self->shown.option)
        return add_values(self, self->shown.option, setups);
    if (self->shown.versions)
        return add_other_version(self, setups);
    g_ptr_array_add(setups, new_setup(self, self->shown.set_id, FALSE));
    g_ptr_array_add(setups, new_setup(self, NULL, FALSE));
    return NULL;
}

static guint64 read_number(GtkSpinButton *field)
{
    gtk_spin_button_update(field);
    return (guint64)gtk_spin_button_get_value_as_int(field);
}

GPtrArray *tm_plan_panel_read(TmPlanPanel *self, TmSimulationPlan *plan)
{
    gtk_spin_button_update(self->players);
    *plan = (TmSimulationPlan){.games = read_number(self->games),
                               .seed = read_number(self->seed),
                               .bot.kind = (TmBotKind)gtk_drop_down_get_selected(self->bot)};
    plan->bot.budget.nodes = plan->bot.kind == TM_BOT_STRONG ? NODES_FOR_STRONG : 0;
    g_autoptr(GPtrArray) setups = g_ptr_array_new_with_free_func((GDestroyNotify)tm_scenario_unref);
    g_autofree char *problem = add_setups(self, setups);
    for (guint i = setups->len; !problem && i-- > 0;) {
        g_autoptr(TmRuleset) rules = tm_scenario_rules(setups->pdata[i]);
        problem = tm_simulation_obstacle(rules);
    }
    tm_label_show(self->problem, problem);
    return problem ? NULL : g_steal_pointer(&setups);
}

void tm_plan_panel_set_comparing(TmPlanPanel *self, gboolean comparing)
{
    gtk_widget_set_visible(self->comparison, comparing);
    gtk_widget_set_visible(self->footer, comparing);
}

/* Construction */

static void tm_plan_panel_dispose(GObject *object)
{
    TM_PLAN_PANEL(object)->listing = TRUE;
    G_OBJECT_CLASS(tm_plan_panel_parent_class)->dispose(object);
}

static void tm_plan_panel_finalize(GObject *object)
{
    TmPlanPanel *self = TM_PLAN_PANEL(object);
    g_clear_pointer(&self->own, tm_tile_set_unref);
    g_clear_object(&self->document);
    g_free(self->other_file);
    g_free(self->other_text);
    g_array_unref(self->subjects);
    G_OBJECT_CLASS(tm_plan_panel_parent_class)->finalize(object);
}

static void tm_plan_panel_class_init(TmPlanPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_plan_panel_dispose;
    G_OBJECT_CLASS(class)->finalize = tm_plan_panel_finalize;
    changed_signal = tm_signal_new(class, "changed", 0);
    sets_changed_signal = tm_signal_new(class, "sets-changed", 0);
    TM_TEMPLATE(class, TmPlanPanel, "report/plan-panel.ui", own_check, own_name, problem, builtins,
                comparison, footer, values, subject, bot, subject_titles, first_value, second_value, players,
                games, seed, between, other, other_name);
    TM_HANDLERS(class, on_set_toggled, choose_other);
}

static void tm_plan_panel_init(TmPlanPanel *self)
{
    self->subjects = g_array_new(FALSE, FALSE, sizeof(Subject));
    gtk_widget_init_template(GTK_WIDGET(self));
    self->chooser = tm_set_chooser_add_to(self->builtins, FALSE);
    g_signal_connect_swapped(self->chooser, "changed", G_CALLBACK(on_set_ticked), self);
    gtk_spin_button_set_range(self->games, TM_BALANCE_MIN_GAMES, TM_BALANCE_MAX_GAMES);
    g_signal_connect_swapped(self->subject, "notify::selected", G_CALLBACK(show_values), self);
}
