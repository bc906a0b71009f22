#include "app/export/handouts.h"

#include <glib/gi18n-lib.h>

#include "app/application.h"
#include "app/export/export-job.h"
#include "formats/course/builtin.h"
#include "formats/puzzles.h"
#include "formats/reach.h"

#define MAX_LIST_HEIGHT 200

/* The rows of the dialog's second list. */
enum {
    FORM_A4,
    FORM_LETTER,
    FORM_WEB_PAGE
};

/* One export, from the first dialog until its job starts. */
typedef struct {
    TmView *view;
    TmExportJob *job;
    char *stem; /* Of the name to suggest */
    GtkDropDown *subject, *form;
} Request;

static void free_request(Request *request)
{
    g_clear_pointer(&request->job, tm_export_job_free);
    g_object_unref(request->view);
    g_free(request->stem);
    g_free(request);
}

static GtkWindow *window_of(const Request *request)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(request->view)));
}

static void set_stem(Request *request, const char *name)
{
    g_free(request->stem);
    request->stem = g_filename_display_basename(name);
    char *dot = strrchr(request->stem, '.');
    if (dot)
        *dot = '\0';
}

/* Files */

/* Frees the chooser, and the request too if nothing was chosen. */
static char *take_path(GtkFileChooser *chooser, int response, Request *request)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    char *path = file && window_of(request) ? g_file_get_path(file) : NULL;
    g_object_unref(chooser);
    if (!path)
        free_request(request);
    return path;
}

static void show_chooser(GtkFileChooserNative *chooser, GCallback on_response, Request *request)
{
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect(chooser, "response", on_response, request);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void on_output_chosen(GtkFileChooser *chooser, int response, Request *request)
{
    char *path = take_path(chooser, response, request);
    TmHandoutFormat named = TM_HANDOUT_PDF;
    if (!path)
        return;
    request->job->path = path;
    if (tm_handout_format_from_path(path, &named))
        request->job->format = named;
    tm_export_job_start(g_steal_pointer(&request->job), request->view);
    free_request(request);
}

static void ask_output(Request *request)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        _("Export a Handout"), window_of(request), GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), NULL);
    g_autofree char *name =
        g_strconcat(request->stem, request->job->format == TM_HANDOUT_PDF ? ".pdf" : ".html", NULL);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(chooser), name);
    show_chooser(chooser, G_CALLBACK(on_output_chosen), request);
}

static void on_outside_answered(AdwMessageDialog *dialog, const char *response, Request *request)
{
    g_object_steal_data(G_OBJECT(dialog), "request");
    g_signal_handlers_disconnect_by_data(dialog, request);
    if (g_str_equal(response, "include"))
        ask_output(request);
    else
        free_request(request);
}

/* Goes on to the output, once the user has agreed to any files from outside the subject's folder. */
static void ask_outside(Request *request, const TmScenario *scenario, const TmCourse *course)
{
    g_auto(GStrv) files = scenario ? tm_scenario_outside_files(scenario, NULL)
                          : course ? tm_course_outside_files(course)
                                   : NULL;
    if (!files || !files[0]) {
        ask_output(request);
        return;
    }
    g_autofree char *list = g_strjoinv("\n", files);
    g_autofree char *shown = g_filename_display_name(list);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", shown, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(window_of(request), _("Include Files From Another Folder?"),
                               _("Whoever gets the handout will see what is in these files.")));
    adw_message_dialog_set_extra_child(
        dialog, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                             "propagate-natural-height", TRUE, "max-content-height", MAX_LIST_HEIGHT, NULL));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "include", _("_Include"), NULL);
    adw_message_dialog_set_default_response(dialog, "cancel");
    g_object_set_data_full(G_OBJECT(dialog), "request", request, (GDestroyNotify)free_request);
    g_signal_connect(dialog, "response", G_CALLBACK(on_outside_answered), request);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(dialog), TRUE);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void export_named(Request *request, const char *name)
{
    request->job->names = g_strdupv((char *[]){(char *)name, NULL});
    set_stem(request, name);
    g_autoptr(TmProblems) reported_later = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(name, reported_later);
    ask_outside(request, opened ? opened->scenario : NULL, opened ? opened->course : NULL);
}

static void on_course_chosen(GtkFileChooser *chooser, int response, Request *request)
{
    g_autofree char *path = take_path(chooser, response, request);
    if (path)
        export_named(request, path);
}

/* The dialog. Its subjects are the open scenario if there is one, the courses, the puzzles and a file. */

static void export_other(Request *request, guint row)
{
    guint n_courses = g_strv_length((GStrv)tm_builtin_course_ids());
    if (row < n_courses) {
        export_named(request, tm_builtin_course_ids()[row]);
    } else if (row == n_courses) {
        request->job->names = tm_builtin_puzzle_ids();
        set_stem(request, _("Puzzles"));
        ask_output(request);
    } else {
        show_chooser(gtk_file_chooser_native_new(_("Choose a Course"), window_of(request),
                                                 GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL),
                     G_CALLBACK(on_course_chosen), request);
    }
}

static void on_response(AdwMessageDialog *dialog, const char *response, Request *request)
{
    TmExportJob *job = request->job;
    guint row = gtk_drop_down_get_selected(request->subject);
    guint form = gtk_drop_down_get_selected(request->form);
    g_object_steal_data(G_OBJECT(dialog), "request");
    g_signal_handlers_disconnect_by_data(dialog, request);
    job->format = form == FORM_WEB_PAGE ? TM_HANDOUT_HTML : TM_HANDOUT_PDF;
    job->paper = form == FORM_LETTER ? TM_PAPER_LETTER : TM_PAPER_A4;
    if (!g_str_equal(response, "export")) {
        free_request(request);
    } else if (job->scenario && row == 0) {
        ask_outside(request, job->scenario, NULL);
    } else {
        row -= job->scenario != NULL;
        g_clear_pointer(&job->scenario, tm_scenario_unref);
        export_other(request, row);
    }
}

static void list_subjects(const Request *request)
{
    g_autoptr(GtkStringList) subjects = gtk_string_list_new(NULL);
    if (request->job->scenario)
        gtk_string_list_append(subjects, _("The open scenario"));
    for (const char *const *id = tm_builtin_course_ids(); *id; id++) {
        g_autoptr(TmCourse) course = tm_builtin_course(*id);
        gtk_string_list_take(subjects, g_strdup_printf(_("Course: %s"), course->title));
    }
    gtk_string_list_append(subjects, _("All the built-in puzzles"));
    gtk_string_list_append(subjects, _("A course from a file…"));
    gtk_drop_down_set_model(request->subject, G_LIST_MODEL(subjects));
}

static void ask_what(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    TmScenarioModel *model = g_object_get_data(view, "handout-model");
    const TmTimeline *timeline = tm_scenario_model_get_timeline(model);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(TM_RESOURCE("export/handout-dialog.ui"));
    GObject *dialog = gtk_builder_get_object(builder, "dialog");
    Request *request = g_new(Request, 1);
    *request = (Request){g_object_ref(view), g_new0(TmExportJob, 1), NULL,
                         GTK_DROP_DOWN(gtk_builder_get_object(builder, "subject")),
                         GTK_DROP_DOWN(gtk_builder_get_object(builder, "form"))};
    if (timeline) {
        request->job->scenario = tm_scenario_ref(tm_timeline_scenario(timeline));
        set_stem(request, tm_document_get_name(tm_scenario_model_get_document(model)));
    }
    list_subjects(request);
    g_object_set_data_full(dialog, "request", request, (GDestroyNotify)free_request);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), request);
    gtk_window_set_transient_for(GTK_WINDOW(dialog), window_of(request));
    gtk_window_present(GTK_WINDOW(dialog));
}

void tm_handouts_install(TmView *view, TmScenarioModel *model)
{
    static const GActionEntry entry = {.name = "export-handout", .activate = ask_what};
    g_object_set_data(G_OBJECT(view), "handout-model", model);
    g_action_map_add_action_entries(tm_view_get_actions(view), &entry, 1, view);
    g_menu_append(tm_view_get_menu(view), _("Export a _Handout…"), "lab.export-handout");
}
