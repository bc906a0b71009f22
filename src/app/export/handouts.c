#include "app/export/handouts.h"

#include "app/export/diagrams.h"
#include "app/print/chooser.h"
#include "app/print/output-dialog.h"
#include "app/print/print-dialog.h"
#include "app/recent.h"
#include "app/widgets/job.h"
#include "formats/course/builtin.h"
#include "formats/puzzles.h"
#include "formats/reach.h"
#include "formats/xml/read.h"
#include "publish/lesson/export.h"
#include "publish/print/companions.h"
#include "publish/print/pack.h"

#include <glib/gi18n-lib.h>

#define MAX_LIST_HEIGHT 200
#define CHOICES_KEY "tm-handout-choices"
#define SUBJECT_KEY "tm-handout-subject"

/* The rows of the list of formats, which starts with the TmPapers; and of steps, after the TmStepChoices. */
enum {
    FORM_WEB_PAGE = TM_PAPER_LETTER + 1,
    STEPS_LISTED = TM_STEPS_ALL + 1
};

/* Something to hand out: the open scenario, or else names for tm_open(). */
typedef struct {
    char *title, *stem;
    TmScenario *scenario;
    GStrv names;
} Subject;

/* A subject worked out for paper, in another thread. */
typedef struct {
    Subject *subject;
    TmHandout *handout; /* NULL after an error */
    GError *error;
} Draft;

/* A draft being set on pages, likewise. */
typedef struct {
    Draft *draft;
    TmHandoutOptions options; /* Owns its list */
    TmPages *pages;
    GError *error;
} Setting;

/* These last as long as the view, and so does the name of the subject. */
typedef struct {
    int form, steps, per_page, questions_only, hints;
} Choices;

typedef struct {
    GPtrArray *subjects;
    int subject;
    Choices choices;
    char *listed;
    const Subject *drafted; /* That of `draft`, or of the job */
    TmJob *drafting, *setting;
    Draft *draft;
} Handing;

/* Subjects */

static void clear_subject(gpointer data)
{
    Subject *subject = data;
    g_free(subject->title);
    g_free(subject->stem);
    g_clear_pointer(&subject->scenario, tm_scenario_unref);
    g_strfreev(subject->names);
}

static void release_subject(gpointer subject)
{
    g_rc_box_release_full(subject, clear_subject);
}

/* Takes over the title and the names. */
static Subject *add_subject(Handing *handing, char *title, const char *file, GStrv names)
{
    Subject *subject = g_rc_box_new0(Subject);
    *subject = (Subject){title, tm_pack_folder_name(file), NULL, names};
    g_ptr_array_add(handing->subjects, subject);
    return subject;
}

/* Gives its row, or -1. */
static int find_subject(const Handing *handing, const char *name)
{
    for (guint i = 0; name && i < handing->subjects->len; i++) {
        const Subject *subject = handing->subjects->pdata[i];
        if (subject->names && g_strcmp0(subject->names[0], name) == 0)
            return (int)i;
    }
    return -1;
}

/* Lists a file once, by its title. */
static void add_file(Handing *handing, const char *path, gboolean only_a_course)
{
    g_autofree char *text = tm_path_has_suffix(path, ".xml") ? tm_file_read_text(path, NULL) : NULL;
    gboolean is_course = text && tm_file_kind(text) == TM_FILE_COURSE;
    if (find_subject(handing, path) >= 0 || (only_a_course && !is_course))
        return;
    g_autoptr(TmXmlDocument) document = text ? tm_xml_parse(text, path, NULL, NULL) : NULL;
    const char *written = document ? tm_xml_get(document->root, "title") : NULL;
    g_autofree char *title = written && *written ? g_strdup(written) : g_filename_display_basename(path);
    add_subject(handing, is_course ? g_strdup_printf(_("Course: %s"), title) : g_strdup(title), path,
                g_strdupv((char *[]){(char *)path, NULL}));
}

/* Those that have the open scenario as a lesson, and those opened lately. */
static void add_own_courses(Handing *handing, const char *scenario_path)
{
    g_auto(GStrv) near = scenario_path ? tm_find_courses(scenario_path) : NULL;
    g_auto(GStrv) recent = tm_recent_list();
    for (GStrv path = near; path && *path; path++)
        add_file(handing, *path, TRUE);
    for (GStrv path = recent; *path; path++)
        add_file(handing, *path, TRUE);
}

static gboolean add_named(TmHandout *handout, const char *name, GCancellable *cancellable, GError **error)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(name, problems);
    for (guint i = 0; i < tm_problems_length(problems); i++) {
        if (tm_problems_get(problems, i)->severity != TM_SEVERITY_ERROR)
            continue;
        g_autofree char *message = tm_problem_format(tm_problems_get(problems, i));
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
        return FALSE;
    }
    return tm_handout_add_opened(handout, opened, cancellable, error);
}

static TmHandout *work_out(const Subject *subject, TmHandoutFormat format, GCancellable *cancellable,
                           GError **error)
{
    g_autoptr(TmHandout) handout = tm_handout_new(format);
    gboolean sound =
        !subject->scenario || tm_handout_add_scenario(handout, subject->scenario, cancellable, error);
    for (GStrv name = subject->names; sound && name && *name; name++)
        sound = add_named(handout, *name, cancellable, error);
    return sound ? g_steal_pointer(&handout) : NULL;
}

/* The preview */

static void clear_draft(gpointer data)
{
    Draft *draft = data;
    release_subject(draft->subject);
    g_clear_pointer(&draft->handout, tm_handout_free);
    g_clear_error(&draft->error);
}

static void release_draft(gpointer draft)
{
    g_rc_box_release_full(draft, clear_draft);
}

static void make_draft(TmJob *job, gpointer data)
{
    Draft *draft = data;
    draft->handout = work_out(draft->subject, TM_HANDOUT_PDF, tm_job_get_cancellable(job), &draft->error);
}

static void on_drafted(gpointer dialog, gpointer draft)
{
    Handing *handing = tm_output_dialog_get_data(dialog);
    handing->drafting = NULL;
    handing->draft = g_rc_box_acquire(draft);
    tm_output_dialog_update(dialog);
}

static void set_pages(TmJob *job, gpointer data)
{
    Setting *setting = data;
    setting->pages = tm_handout_lay_out(setting->draft->handout, &setting->options, &setting->error);
}

static void on_set(gpointer dialog, gpointer data)
{
    Setting *setting = data;
    ((Handing *)tm_output_dialog_get_data(dialog))->setting = NULL;
    tm_output_dialog_show(dialog, g_steal_pointer(&setting->pages),
                          setting->error ? setting->error->message : NULL, !setting->error);
}

static void free_setting(gpointer data)
{
    g_autofree Setting *setting = data;
    g_clear_pointer(&setting->pages, tm_pages_free);
    g_clear_error(&setting->error);
    g_free((char *)setting->options.listed);
    release_draft(setting->draft);
}

static TmHandoutOptions read_options(const Handing *handing)
{
    static const guint counts[] = {0, 1, 2, 4, 6};
    gboolean is_listed = handing->choices.steps == STEPS_LISTED;
    return (TmHandoutOptions){.paper =
                                  handing->choices.form == TM_PAPER_LETTER ? TM_PAPER_LETTER : TM_PAPER_A4,
                              .steps = is_listed ? TM_STEPS_ALL : handing->choices.steps,
                              .listed = is_listed ? handing->listed : NULL,
                              .per_page = counts[handing->choices.per_page],
                              .questions_only = handing->choices.questions_only && !is_listed,
                              .no_hints = !handing->choices.hints};
}

static void update(TmOutputDialog *dialog, gpointer data)
{
    static const TmJobKind drafting = {make_draft, on_drafted, release_draft, NULL};
    Handing *handing = data;
    Subject *subject = handing->subjects->pdata[handing->subject];
    GObject *view = G_OBJECT(tm_output_dialog_get_view(dialog));
    *(Choices *)g_object_get_data(view, CHOICES_KEY) = handing->choices;
    if (handing->drafted && subject != handing->drafted)
        g_object_set_data_full(view, SUBJECT_KEY, g_strdup(subject->names ? subject->names[0] : NULL),
                               g_free);
    tm_output_dialog_show(dialog, NULL, _("Making the Handout…"), FALSE);
    g_clear_pointer(&handing->setting, tm_job_abandon);
    if (subject != handing->drafted) {
        Draft *draft = g_rc_box_new0(Draft);
        handing->drafted = draft->subject = g_rc_box_acquire(subject);
        g_clear_pointer(&handing->drafting, tm_job_abandon);
        g_clear_pointer(&handing->draft, release_draft);
        handing->drafting = tm_job_start(&drafting, draft, dialog, NULL);
    }
    TmHandoutOptions options = read_options(handing);
    if (!handing->draft)
        return;
    if (handing->draft->error) {
        tm_output_dialog_show(dialog, NULL, handing->draft->error->message, FALSE);
    } else if (handing->choices.form == FORM_WEB_PAGE) {
        tm_output_dialog_show(dialog, NULL,
                              _("A web page is one file that works offline, and on a phone. It has every "
                                "step, and its questions are answered on the board."),
                              TRUE);
    } else if (options.listed && !tm_step_list_is_valid(options.listed)) {
        tm_output_dialog_show(dialog, NULL, _("List the steps by their numbers, such as 0, 4-9."), FALSE);
    } else {
        static const TmJobKind kind = {set_pages, on_set, free_setting, NULL};
        options.listed = g_strdup(options.listed);
        Setting setting = {g_rc_box_acquire(handing->draft), options, NULL, NULL};
        handing->setting = tm_job_start(&kind, g_memdup2(&setting, sizeof setting), dialog, NULL);
    }
}

/* The form */

static void on_file_chosen(gpointer dialog, const char *path)
{
    Handing *handing = tm_output_dialog_get_data(dialog);
    add_file(handing, path, FALSE);
    handing->subject = find_subject(handing, path);
    tm_output_dialog_update(dialog);
}

static void choose_file(TmOutputDialog *dialog, gpointer data)
{
    tm_choose_path(dialog, on_file_chosen,
                   (TmPathRequest){_("Choose a Course"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                   .document = tm_view_get_document(tm_output_dialog_get_view(dialog))});
}

static void fill_paper(TmForm *form, Handing *handing)
{
    tm_form_choice(form, "steps", tm_output_number(_("Diagrams"), NULL, &handing->choices.steps),
                   TM_NAMES(_("One for each turn"), _("Turns that score or have a note"),
                            _("One for each step"), _("The steps that I list")));
    if (handing->choices.steps == STEPS_LISTED)
        tm_form_entry(form, "listed",
                      tm_output_words(_("Steps"), _("List the steps by their numbers, such as 0, 4-9."),
                                      &handing->listed));
    tm_form_choice(form, "per-page", tm_output_number(_("To a Page"), NULL, &handing->choices.per_page),
                   TM_NAMES(_("As they fit"), "1", "2", "4", "6"));
    if (handing->choices.steps != STEPS_LISTED)
        tm_form_switch(form, "questions-only",
                       tm_output_number(_("Questions Only"), _("The answers are at the back"),
                                        &handing->choices.questions_only));
}

static void fill(TmForm *form, gpointer data)
{
    static const TmOutputStep choose = choose_file;
    Handing *handing = data;
    g_autofree const char **titles = g_new0(const char *, handing->subjects->len + 1);
    for (guint i = 0; i < handing->subjects->len; i++)
        titles[i] = ((const Subject *)handing->subjects->pdata[i])->title;
    tm_form_group(form, "what", _("Handout"), TM_NO_COLOR);
    tm_form_button(
        form, (TmFormButton){"choose-file", .field = tm_output_button(_("A course from a file…"), &choose)});
    tm_form_choice(form, "subject", tm_output_number(_("What to export"), NULL, &handing->subject), titles);
    tm_form_choice(form, "format", tm_output_number(_("Format"), NULL, &handing->choices.form),
                   TM_NAMES(_("PDF, on A4 paper"), _("PDF, on Letter paper"), _("Web page")));
    tm_form_group(form, "how", NULL, TM_NO_COLOR);
    if (handing->choices.form != FORM_WEB_PAGE)
        fill_paper(form, handing);
    tm_form_switch(form, "hints", tm_output_number(_("Hints"), NULL, &handing->choices.hints));
}

/* Saving */

static void ask_where(TmOutputDialog *dialog)
{
    const Handing *handing = tm_output_dialog_get_data(dialog);
    g_autofree char *name =
        g_strconcat(handing->drafted->stem, handing->choices.form == FORM_WEB_PAGE ? ".html" : ".pdf", NULL);
    tm_output_dialog_choose(dialog, name, FALSE);
}

static GStrv list_outside_files(const Subject *subject)
{
    g_autoptr(TmProblems) known = tm_problems_new();
    g_autoptr(TmOpened) opened = subject->names ? tm_open(subject->names[0], known) : NULL;
    const TmScenario *scenario = opened ? opened->scenario : subject->scenario;
    if (scenario)
        return tm_scenario_outside_files(scenario, NULL);
    return opened && opened->course ? tm_course_outside_files(opened->course) : NULL;
}

/* Goes on to the output, once the user has agreed to any files from outside the subject's folder. */
static void ask_outside(TmOutputDialog *dialog, gpointer data)
{
    g_auto(GStrv) files = list_outside_files(((const Handing *)data)->drafted);
    if (!files || !files[0]) {
        ask_where(dialog);
        return;
    }
    g_autofree char *list = g_strjoinv("\n", files);
    g_autofree char *shown = g_filename_display_name(list);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", shown, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
    AdwMessageDialog *question = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(dialog), _("Include Files From Another Folder?"),
                               _("Whoever gets the handout will see what is in these files.")));
    adw_message_dialog_set_extra_child(question, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label,
                                                              "hscrollbar-policy", GTK_POLICY_NEVER,
                                                              "propagate-natural-height", TRUE,
                                                              "max-content-height", MAX_LIST_HEIGHT, NULL));
    adw_message_dialog_add_responses(question, "cancel", _("_Cancel"), "include", _("_Include"), NULL);
    adw_message_dialog_set_default_response(question, "cancel");
    g_signal_connect_object(question, "response::include", G_CALLBACK(ask_where), dialog, G_CONNECT_SWAPPED);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(question), TRUE);
    gtk_window_present(GTK_WINDOW(question));
}

/* The file's name has the last word on its format. */
static gboolean write_handout(gpointer data, const char *path, GCancellable *cancellable, GError **error)
{
    const Handing *handing = data;
    TmHandoutOptions options = read_options(handing);
    TmHandoutFormat format = TM_HANDOUT_PDF;
    if (!tm_handout_format_from_path(path, &format))
        format = handing->choices.form == FORM_WEB_PAGE ? TM_HANDOUT_HTML : TM_HANDOUT_PDF;
    if (format == TM_HANDOUT_PDF)
        return tm_handout_save(handing->draft->handout, path, &options, cancellable, error);
    g_autoptr(TmHandout) handout = work_out(handing->drafted, format, cancellable, error);
    return handout && tm_handout_save(handout, path, &options, cancellable, error);
}

static void stop_jobs(Handing *handing)
{
    g_clear_pointer(&handing->drafting, tm_job_abandon);
    g_clear_pointer(&handing->setting, tm_job_abandon);
}

static void clear(gpointer data)
{
    Handing *handing = data;
    g_clear_pointer(&handing->draft, release_draft);
    g_ptr_array_unref(handing->subjects);
    g_free(handing->listed);
}

static void open_dialog(GSimpleAction *action, GVariant *parameter, gpointer view)
{
    static const TmOutputKind kind = {N_("Export a Handout"), N_("_Export…"), fill, update, ask_outside,
                                      write_handout,          clear};
    TmWorkspace *workspace = tm_view_get_workspace(view);
    const TmTimeline *timeline = tm_workspace_get_timeline(workspace);
    Handing *handing = g_rc_box_new0(Handing);
    *handing =
        (Handing){g_ptr_array_new_with_free_func(release_subject),
                  .choices = *(Choices *)g_object_get_data(view, CHOICES_KEY),
                  .listed = g_strdup_printf("%u", timeline ? tm_workspace_get_step(workspace)->index : 0)};
    if (timeline)
        add_subject(
            handing, g_strdup(_("The open scenario")),
            tm_document_get_name(tm_scenario_model_get_document(tm_workspace_get_scenario(workspace))), NULL)
            ->scenario = tm_scenario_ref(tm_timeline_scenario(timeline));
    const char *last = g_object_get_data(view, SUBJECT_KEY);
    add_own_courses(handing, timeline ? tm_document_get_path(tm_scenario_model_get_document(
                                            tm_workspace_get_scenario(workspace)))
                                      : NULL);
    if (last && g_path_is_absolute(last) && g_file_test(last, G_FILE_TEST_EXISTS))
        add_file(handing, last, FALSE);
    for (const char *const *id = tm_builtin_course_ids(); *id; id++) {
        g_autoptr(TmCourse) course = tm_builtin_course(*id);
        add_subject(handing, g_strdup_printf(_("Course: %s"), course->title), *id,
                    g_strdupv((char *[]){(char *)*id, NULL}));
    }
    add_subject(handing, g_strdup(_("All the built-in puzzles")), _("Puzzles"), tm_builtin_puzzle_ids());
    int row = find_subject(handing, last);
    handing->subject = MAX(row, 0);
    g_signal_connect_swapped(tm_output_dialog_open(view, &kind, handing), "unmap", G_CALLBACK(stop_jobs),
                             handing);
}

void tm_handouts_install(TmView *view)
{
    static const GActionEntry entry = {.name = "export-handout", .activate = open_dialog};
    Choices choices = {.form = tm_local_paper(), .hints = TRUE};
    g_object_set_data_full(G_OBJECT(view), CHOICES_KEY, g_memdup2(&choices, sizeof choices), g_free);
    g_action_map_add_action_entries(tm_view_get_actions(view), &entry, 1, view);
    g_menu_append(tm_view_get_menu(view), _("Export a _Handout…"), "lab.export-handout");
    tm_diagrams_install(view);
}
