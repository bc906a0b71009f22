#include "app/puzzle/find-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/widgets/helpers.h"
#include "app/widgets/job.h"
#include "app/widgets/set-chooser.h"
#include "formats/catalog.h"
#include "formats/scenario/write.h"
#include "player/solver/finder.h"
#include "player/solver/puzzle.h"

#define SECONDS_FOR_SEARCH 600

struct _TmFindDialog {
    AdwWindow parent_instance;

    GtkWidget *find_button, *stop_button, *form;
    GtkDropDown *theme, *difficulty;
    GtkSpinButton *count, *board, *followers;
    GtkBox *sets; /* The user's own: each check button has its "set" and "path" */
    GtkBox *builtins;
    TmSetChooser *chooser;
    GtkProgressBar *progress;
    GtkLabel *outcome;
    GtkListBox *results; /* Each row has its "text" */

    TmView *view;
    TmJob *job;
};

G_DEFINE_FINAL_TYPE(TmFindDialog, tm_find_dialog, ADW_TYPE_WINDOW)

#define FOREACH_SET(check, self)                                                           \
    for (GtkWidget *check = gtk_widget_get_first_child(GTK_WIDGET((self)->sets)); (check); \
         (check) = gtk_widget_get_next_sibling(check))

/* The form */

/* Each of the list's strings has its "theme". */
static void offer_themes(TmFindDialog *self, const TmTileSet *set)
{
    GListModel *list = gtk_drop_down_get_model(self->theme);
    g_auto(GStrv) themes = tm_set_themes(set);
    for (GStrv theme = themes; *theme; theme++) {
        gtk_string_list_take(GTK_STRING_LIST(list), tm_theme_title(set, *theme));
        g_autoptr(GObject) item = g_list_model_get_item(list, g_list_model_get_n_items(list) - 1);
        g_object_set_data(item, "theme", (gpointer)g_intern_string(*theme));
    }
}

static const char *chosen_theme(TmFindDialog *self)
{
    const char *theme = g_object_get_data(gtk_drop_down_get_selected_item(self->theme), "theme");
    return theme ? theme : TM_THEME_ANY;
}

static TmScenario *read_setup(TmFindDialog *self);

static void name_own_sets(TmFindDialog *self)
{
    g_autoptr(TmScenario) setup = read_setup(self);
    tm_set_chooser_show_own(self->chooser, setup);
}

static void offer_set(TmFindDialog *self, TmTileSet *set, const char *path)
{
    GtkWidget *check = NULL;
    FOREACH_SET(old, self)
    if (g_strcmp0(path, g_object_get_data(G_OBJECT(old), "path")) == 0)
        check = old;
    if (!check) {
        offer_themes(self, set);
        check = gtk_check_button_new_with_label(set->name);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check), TRUE);
        gtk_box_append(self->sets, check);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(name_own_sets), self);
    }
    g_object_set_data_full(G_OBJECT(check), "set", tm_tile_set_ref(set), (GDestroyNotify)tm_tile_set_unref);
    g_object_set_data_full(G_OBJECT(check), "path", g_strdup(path), g_free);
    name_own_sets(self);
}

static void use_set(TmScenario *setup, GtkWidget *check)
{
    tm_scenario_add_use(setup, g_object_get_data(G_OBJECT(check), "set"),
                        g_object_get_data(G_OBJECT(check), "path"));
}

static TmScenario *read_setup(TmFindDialog *self)
{
    TmScenario *setup = tm_scenario_new();
    tm_scenario_add_seat(setup, (TmColor)0, NULL);
    tm_scenario_add_seat(setup, (TmColor)1, NULL);
    FOREACH_SET(check, self)
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
        use_set(setup, check);
    tm_set_chooser_apply(self->chooser, setup);
    return setup;
}

static gboolean allows_theme(TmFindDialog *self, const TmScenario *setup)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(setup);
    g_auto(GStrv) themes = tm_rules_themes(rules);
    return g_strv_contains((const char *const *)themes, chosen_theme(self));
}

/* Ticks the first set that makes the theme possible. */
static void on_theme_chosen(TmFindDialog *self)
{
    FOREACH_SET(check, self)
    {
        g_autoptr(TmScenario) setup = read_setup(self);
        if (allows_theme(self, setup))
            return;
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            continue;
        use_set(setup, check);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check), allows_theme(self, setup));
    }
    g_autoptr(TmScenario) setup = read_setup(self);
    gboolean found = allows_theme(self, setup);
    for (TmTileSet *const *set = tm_catalog_sets(); *set && !found; set++) {
        tm_scenario_add_use(setup, *set, NULL);
        found = allows_theme(self, setup);
        if (!found)
            tm_scenario_remove_use(setup, setup->uses->len - 1);
    }
    tm_set_chooser_show(self->chooser, setup);
}

static const char *find_fault(TmFindDialog *self, TmScenario *setup)
{
    g_autoptr(TmTimeline) timeline = setup->uses->len > 0 ? tm_timeline_new(setup) : NULL;
    if (!timeline || !tm_timeline_is_playable(timeline))
        return _(
            "No game can be played with these sets. Tick one that has a start tile, such as the base game.");
    return allows_theme(self, setup) ? NULL : _("None of these sets has the rule that the theme is about.");
}

/* Searching */

typedef struct {
    TmScenario *setup;
    TmFindPlan plan;
    TmJob *job;
    GPtrArray *found;
} Search;

static void free_search(gpointer data)
{
    Search *search = data;
    g_ptr_array_unref(search->found);
    tm_scenario_unref(search->setup);
    g_free(search);
}

static gboolean report(guint64 games, guint found, gpointer data)
{
    const Search *search = data;
    guint count = search->plan.count;
    return tm_job_report(search->job, (double)MIN(found, count) / count,
                         g_strdup_printf(_("Games tried: %1$u. Puzzles found: %2$u of %3$u."), (guint)games,
                                         MIN(found, count), count));
}

static void run_search(TmJob *job, gpointer data)
{
    Search *search = data;
    search->job = job;
    search->plan.progress = report;
    search->plan.progress_data = search;
    search->found = tm_find_puzzles(&search->plan);
}

static void add_result(TmFindDialog *self, const TmFoundPuzzle *found)
{
    const TmPuzzle *puzzle = &found->scenario->puzzle;
    GtkStringList *grades = GTK_STRING_LIST(gtk_drop_down_get_model(self->difficulty));
    g_autofree char *lead = tm_goal_format_value(TM_GOAL_LEAD, puzzle->value);
    g_autofree char *next = tm_goal_format_value(TM_GOAL_LEAD, puzzle->value - found->margin);
    g_autofree char *title = g_markup_escape_text(found->scenario->title, -1);
    g_autofree char *subtitle =
        g_markup_printf_escaped(_("%1$s. The best move ends at %2$s, and the next best at %3$s."),
                                gtk_string_list_get_string(grades, puzzle->difficulty), lead, next);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "activatable",
                                  TRUE, "name", "found", NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
    g_object_set_data_full(G_OBJECT(row), "text", tm_scenario_write(found->scenario), g_free);
    gtk_list_box_prepend(self->results, row);
    gtk_widget_show(GTK_WIDGET(self->results));
}

static void set_job(TmFindDialog *self, TmJob *job)
{
    self->job = job;
    gtk_widget_set_visible(self->find_button, job == NULL);
    gtk_widget_set_visible(self->stop_button, job != NULL);
    gtk_widget_grab_focus(job ? self->stop_button : self->find_button);
    gtk_widget_set_sensitive(self->form, job == NULL);
}

static void on_searched(gpointer owner, gpointer data)
{
    TmFindDialog *self = owner;
    const GPtrArray *found = ((const Search *)data)->found;
    set_job(self, NULL);
    for (guint i = found->len; i > 0; i--)
        add_result(self, found->pdata[i - 1]);
    if (found->len > 0)
        gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->results, 0)));
    tm_label_show(self->outcome, found->len > 0
                                     ? _("Click a puzzle to open it as a new scenario.")
                                     : _("None was found in that time. Try fewer tiles, or any difficulty."));
}

static void find(TmFindDialog *self)
{
    static const TmJobKind kind = {run_search, on_searched, free_search, NULL};
    g_autoptr(TmScenario) setup = read_setup(self);
    const char *fault = find_fault(self, setup);
    tm_label_show(self->outcome, fault);
    if (fault)
        return;
    g_autofree char *followers = g_strdup_printf("%d", gtk_spin_button_get_value_as_int(self->followers));
    if (!g_str_equal(followers, "7"))
        tm_scenario_set_option(setup, "followers", followers);
    Search *search = g_new0(Search, 1);
    search->setup = g_steal_pointer(&setup);
    search->plan = (TmFindPlan){search->setup,
                                chosen_theme(self),
                                (TmDifficulty)gtk_drop_down_get_selected(self->difficulty),
                                .count = (guint)gtk_spin_button_get_value_as_int(self->count),
                                .board_tiles = (guint)gtk_spin_button_get_value_as_int(self->board),
                                .seed = g_random_int(),
                                .time_limit = SECONDS_FOR_SEARCH};
    set_job(self, tm_job_start(&kind, search, self, self->progress));
}

static void stop(TmFindDialog *self)
{
    if (self->job)
        tm_job_stop(self->job);
}

static void open_result(TmFindDialog *self, GtkListBoxRow *row)
{
    g_autoptr(TmDocument) document =
        tm_document_new(TM_FILE_SCENARIO, _("puzzle.xml"), g_object_get_data(G_OBJECT(row), "text"));
    tm_view_request_open(self->view, document);
}

TmFindDialog *tm_find_dialog_new(TmView *view)
{
    TmFindDialog *self = g_object_new(TM_TYPE_FIND_DIALOG, "hide-on-close", TRUE, "transient-for",
                                      gtk_widget_get_root(GTK_WIDGET(view)), NULL);
    self->view = view;
    /* The results stay if the user keeps the unsaved work that a puzzle would replace. */
    g_signal_connect_object(view, "notify::document", G_CALLBACK(gtk_widget_hide), self, G_CONNECT_SWAPPED);
    return self;
}

void tm_find_dialog_present(TmFindDialog *self, const TmScenario *scenario)
{
    g_autofree char *file = scenario && scenario->file ? g_canonicalize_filename(scenario->file, NULL) : NULL;
    g_autofree char *folder = file ? g_path_get_dirname(file) : NULL;
    for (guint i = 0; scenario && i < scenario->uses->len; i++) {
        const TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        g_autofree char *path = use->set && use->file ? g_canonicalize_filename(use->file, folder) : NULL;
        if (path)
            offer_set(self, use->set, path);
    }
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->find_button);
}

static void tm_find_dialog_dispose(GObject *object)
{
    g_clear_pointer(&TM_FIND_DIALOG(object)->job, tm_job_abandon);
    G_OBJECT_CLASS(tm_find_dialog_parent_class)->dispose(object);
}

static void tm_find_dialog_class_init(TmFindDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_find_dialog_dispose;

    TM_TEMPLATE(class, TmFindDialog, "puzzle/find-dialog.ui", find_button, stop_button, form, theme,
                difficulty, count, board, followers, sets, builtins, progress, outcome, results);
    TM_HANDLERS(class, find, stop, on_theme_chosen, open_result);
}

static void tm_find_dialog_init(TmFindDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->chooser = tm_set_chooser_add_to(self->builtins, TRUE);
    offer_themes(self, NULL);
    for (TmTileSet *const *set = tm_catalog_sets(); *set; set++)
        offer_themes(self, *set);
    g_signal_connect(self, "hide", G_CALLBACK(stop), NULL);
}
