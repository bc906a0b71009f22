#include "app/position/starts.h"

#include <glib/gi18n-lib.h>

#include "app/class.h"
#include "app/document/chooser.h"
#include "app/position/pile.h"
#include "app/widgets/set-chooser.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "player/random-position.h"
#include "scenario/extract.h"

#define USUAL_RANDOM_TILES 24
#define SUGGESTED_SEEDS 10000

static TmDocument *new_document(const TmScenario *scenario)
{
    g_autofree char *text = tm_scenario_write(scenario);
    return tm_document_new(TM_FILE_SCENARIO, "scenario.xml", text);
}

TmDocument *tm_start_blank(void)
{
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    scenario->title = g_strdup(_("New Scenario"));
    tm_scenario_add_use(scenario, tm_builtin_tile_set(tm_builtin_tile_set_ids()[0]), NULL);
    tm_scenario_add_seat(scenario, 0, NULL);
    tm_scenario_add_seat(scenario, 1, NULL);
    return new_document(scenario);
}

TmDocument *tm_start_from_copy(TmScenarioModel *model)
{
    TmDocument *original = tm_scenario_model_get_document(model);
    if (tm_document_get_kind(original) == TM_FILE_JCZ_GAME)
        return new_document(tm_timeline_scenario(tm_scenario_model_get_timeline(model)));
    return tm_document_new(TM_FILE_SCENARIO, tm_document_get_name(original), tm_document_get_text(original));
}

/* The new document has no folder yet, so the files of its sets are named in full. */
static void anchor_files(TmScenario *scenario, const char *path)
{
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    for (guint i = 0; i < scenario->uses->len; i++) {
        TmUse *use = &g_array_index(scenario->uses, TmUse, i);
        g_autofree char *relative = use->file;
        use->file = relative ? g_canonicalize_filename(relative, folder) : NULL;
    }
}

TmDocument *tm_start_from_step(TmScenarioModel *model)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(model);
    TmDocument *original = tm_scenario_model_get_document(model);
    const char *title = tm_timeline_scenario(timeline)->title;
    g_autoptr(TmScenario) scenario = tm_scenario_extract(timeline, tm_scenario_model_get_step(model));
    scenario->title =
        g_strdup_printf(_("A position from “%s”"), title && *title ? title : tm_document_get_name(original));
    if (scenario->pile.kind == TM_PILE_FIXED)
        tm_pile_set_kind(scenario, TM_PILE_FIXED); /* Puts the tile in hand back */
    anchor_files(scenario, tm_document_get_path(original));
    return new_document(scenario);
}

/* A random game */

static guint number_of(GtkSpinButton *spin)
{
    gtk_spin_button_update(spin);
    return (guint)gtk_spin_button_get_value(spin);
}

typedef struct {
    TmWorkbench *bench;
    GtkSpinButton *size, *seed;
    GtkWidget *parent;
} RandomRequest;

static void play_random_game(const RandomRequest *request)
{
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(request->bench);
    if (!edit)
        return;
    TmScenario *draft = tm_scenario_edit_draft(edit);
    if (draft->seats->len == 0) {
        tm_workbench_refuse(request->bench, _("Add a player first."));
        return;
    }
    g_autoptr(TmRuleset) rules = tm_scenario_rules(draft);
    g_autoptr(TmPosition) position =
        tm_random_position(rules, number_of(request->size), number_of(request->seed));
    tm_scenario_set_position(draft, rules, position);
    tm_workbench_commit(request->bench, edit);
    gtk_widget_activate_action(request->parent, "position.fit", NULL);
}

static void on_random_answered(RandomRequest *request, const char *response)
{
    if (g_str_equal(response, "start"))
        play_random_game(request);
}

static void free_request(gpointer request, GClosure *closure)
{
    g_free(request);
}

/* Enter in it answers the dialog. */
static GtkSpinButton *confirming_spin_button(GtkBuilder *builder, const char *id)
{
    GtkEditable *spin = GTK_EDITABLE(gtk_builder_get_object(builder, id));
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(spin)), TRUE);
    return GTK_SPIN_BUTTON(spin);
}

void tm_start_ask_random(TmWorkbench *bench, GtkWidget *parent)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TM_RESOURCE("position/random.ui"));
    RandomRequest *request = g_new(RandomRequest, 1);
    *request = (RandomRequest){bench, confirming_spin_button(builder, "size"),
                               confirming_spin_button(builder, "seed"), parent};
    gtk_spin_button_set_range(request->size, 1, MAX(tm_random_position_limit(bench->rules), 1));
    gtk_spin_button_set_value(request->size, USUAL_RANDOM_TILES);
    gtk_spin_button_set_value(request->seed, g_random_int_range(1, SUGGESTED_SEEDS));

    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_random_answered), request, free_request,
                          G_CONNECT_SWAPPED);
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "start");
    gtk_window_present(dialog);
    gtk_widget_grab_focus(GTK_WIDGET(request->size));
}

/* The built-in sets */

static void use_chosen_sets(TmSetChooser *chooser, const char *id, TmWorkbench *bench)
{
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(bench);
    if (edit) {
        tm_set_chooser_apply(chooser, tm_scenario_edit_draft(edit));
        tm_workbench_commit(bench, edit);
    }
    if (bench->scenario)
        tm_set_chooser_show(chooser, bench->scenario);
}

static void turn_to_own_set(GtkWidget *button, GtkWidget *parent)
{
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(button)));
    gtk_widget_activate_action(parent, "position.add-set", NULL);
}

void tm_start_choose_sets(TmWorkbench *bench, GtkWidget *parent)
{
    if (!bench->scenario)
        return;
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TM_RESOURCE("position/sets.ui"));
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    TmSetChooser *chooser = tm_set_chooser_add_to(GTK_BOX(gtk_builder_get_object(builder, "sets")), TRUE);
    tm_set_chooser_show(chooser, bench->scenario);
    g_signal_connect_object(chooser, "changed", G_CALLBACK(use_chosen_sets), bench, 0);
    g_signal_connect(gtk_builder_get_object(builder, "own"), "clicked", G_CALLBACK(turn_to_own_set), parent);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
    gtk_window_present(dialog);
    gtk_widget_child_focus(GTK_WIDGET(chooser), GTK_DIR_TAB_FORWARD);
}

/* A tile set of one's own */

/* Relative if it is in or under the scenario's folder. */
static char *path_from(const char *scenario_path, const char *path)
{
    g_autofree char *folder_path = scenario_path ? g_path_get_dirname(scenario_path) : NULL;
    g_autoptr(GFile) folder = folder_path ? g_file_new_for_path(folder_path) : NULL;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    char *relative = folder ? g_file_get_relative_path(folder, file) : NULL;
    return relative ? relative : g_strdup(path);
}

void tm_start_add_set(TmWorkbench *bench, const char *path)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) set = tm_open_set_loader.load(path, problems, NULL);
    if (!set) {
        g_autofree char *cause = tm_problem_format(tm_problems_get(problems, 0));
        tm_workbench_refuse(bench, cause);
        return;
    }
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(bench);
    if (!edit)
        return;
    g_autofree char *file = path_from(tm_document_get_path(tm_workbench_document(bench)), path);
    tm_scenario_add_use(tm_scenario_edit_draft(edit), set, file);
    tm_workbench_commit(bench, edit);
}

void tm_start_ask_set(TmWorkbench *bench, GtkWidget *parent)
{
    tm_choose_path(
        parent, (TmPathCallback)tm_start_add_set,
        (TmPathRequest){_("Add a Tile Set"), .accept = _("_Add"), .document = tm_workbench_document(bench),
                        .filter = tm_file_filter_new(_("Tile sets"), TM_NAMES("xml")), .data = bench});
}
