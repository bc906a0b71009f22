#include "app/teach/teaching.h"

#include <glib/gi18n-lib.h>

#include "app/actions.h"
#include "app/teach/compare-page.h"
#include "app/teach/course-bar.h"
#include "app/teach/course-dialog.h"
#include "app/teach/presentation.h"
#include "app/teach/progress.h"
#include "app/teach/quiz-editor.h"
#include "app/teach/quizzing.h"
#include "app/teach/reference.h"
#include "app/widgets/helpers.h"
#include "app/workspace/builtin.h"
#include "explain/step.h"

/* A document, and what it was opened for. */
typedef struct {
    TmDocument *document;
    char *course_name;
    TmCourse *course; /* NULL unless it is a lesson */
    guint lesson;
    guint step; /* To start at */
    gboolean compared, presented;
} Visit;

struct TmTeaching {
    TmView *view;
    TmScenarioModel *model;
    GtkStack *pages;
    TmQuizzing *quizzing;
    TmCourseBar *bar;
    GMenu *course_menu; /* The section of the main menu that lists the lessons */
    TmStage *stage;
    GtkStack *side;
    TmQuizEditor *editor;   /* Made when it is first wanted */
    GtkWidget *learner_bar; /* Shown while the author looks on as a learner */
    gboolean had_details;
    TmComparePage *comparison; /* Made when it is first wanted */

    Visit requested; /* It begins when the user has agreed to leave the present document */
    Visit visit;
};

static void clear_visit(Visit *visit)
{
    g_clear_object(&visit->document);
    g_clear_pointer(&visit->course, tm_course_free);
    g_free(visit->course_name);
    *visit = (Visit){0};
}

/* Takes over the visit. */
static void request(TmTeaching *self, Visit visit)
{
    g_autoptr(TmDocument) document = visit.document ? g_object_ref(visit.document) : NULL;
    clear_visit(&self->requested);
    self->requested = visit;
    if (document)
        tm_view_request_open(self->view, document);
}

/* Courses */

static TmDocument *open_lesson_document(TmTeaching *self, const TmLesson *lesson)
{
    g_autoptr(GError) error = NULL;
    TmDocument *document = lesson->id ? tm_open_builtin(lesson->id) : tm_document_open(lesson->file, &error);
    if (error)
        tm_view_toast(self->view, error->message);
    return document;
}

/* Takes over the course, which may be NULL. The visit says which lesson, and what for. */
static void open_lesson(TmTeaching *self, const char *name, TmCourse *course, Visit visit)
{
    if (!course) {
        tm_view_toast(self->view, _("The course can no longer be read"));
        return;
    }
    visit.lesson = MIN(visit.lesson, course->lessons->len - 1);
    visit.document = open_lesson_document(self, tm_course_lesson(course, visit.lesson));
    visit.course_name = g_strdup(name);
    visit.course = course;
    request(self, visit);
}

gboolean tm_teaching_open_course(TmTeaching *teaching, TmDocument *document)
{
    if (tm_document_get_kind(document) == TM_FILE_COURSE && tm_document_is_modified(document)) {
        tm_course_dialog_edit(tm_view_get_window(teaching->view), document); /* A restored draft */
        return TRUE;
    }
    const char *path = tm_document_get_path(document);
    const char *name = path ? path : tm_document_get_name(document);
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmCourse *course =
        tm_document_get_kind(document) == TM_FILE_COURSE ? tm_progress_open_course(name, problems) : NULL;
    if (!course)
        return FALSE;
    if (tm_problems_length(problems) > 0) {
        g_autofree char *message = g_strdup_printf(_("Line %d: %s"), tm_problems_get(problems, 0)->line,
                                                   tm_problems_get(problems, 0)->message);
        tm_view_toast(teaching->view, message);
    }
    if (path)
        tm_progress_add_course(path);
    open_lesson(teaching, name, course, (Visit){.lesson = tm_progress_next(name, course)});
    return TRUE;
}

static void list_lessons(TmTeaching *self)
{
    const Visit *visit = &self->visit;
    g_menu_remove_all(self->course_menu);
    if (visit->course) {
        g_autoptr(GMenuModel) lessons = tm_progress_menu(visit->course_name, visit->course);
        g_menu_append_section(self->course_menu, NULL, lessons);
    }
    /* Its state marks the open lesson in every list. */
    g_simple_action_set_state(
        G_SIMPLE_ACTION(g_action_map_lookup_action(tm_view_get_actions(self->view), "open-lesson")),
        g_variant_new("(^ayu)", visit->course ? visit->course_name : "", visit->lesson));
}

/* The bar stands at a lesson's start and at its end. */
static void show_course(TmTeaching *self)
{
    const Visit *visit = &self->visit;
    const TmStep *step = tm_scenario_model_get_step(self->model);
    gboolean at_end = step && !step->next && !tm_scenario_model_get_barrier(self->model);
    gboolean shown = visit->course && step && (at_end || !step->previous);
    gboolean finished = shown && step->previous && tm_quizzing_is_finished(self->quizzing);
    if (finished) {
        tm_progress_finish(visit->course_name, tm_course_lesson(visit->course, visit->lesson));
        list_lessons(self);
    }
    if (shown)
        tm_course_bar_show(self->bar, visit->course_name, visit->course, visit->lesson, at_end, finished);
    gtk_widget_set_visible(GTK_WIDGET(self->bar), shown);
}

static void on_open_lesson(TmTeaching *self, GVariant *parameter)
{
    const char *name = NULL;
    guint lesson = 0;
    g_variant_get(parameter, "(^&ayu)", &name, &lesson);
    open_lesson(self, name, tm_progress_open_course(name, NULL), (Visit){.lesson = lesson});
}

static void on_next_lesson(TmTeaching *self)
{
    const Visit *visit = &self->visit;
    /* A lesson of one step has nothing to go through. */
    if (tm_quizzing_is_finished(self->quizzing))
        tm_progress_finish(visit->course_name, tm_course_lesson(visit->course, visit->lesson));
    if (visit->lesson + 1 < visit->course->lessons->len)
        open_lesson(self, visit->course_name, tm_progress_open_course(visit->course_name, NULL),
                    (Visit){.lesson = visit->lesson + 1});
    else
        gtk_widget_activate_action(GTK_WIDGET(self->view), "lab.gallery", NULL);
}

static void on_present_next_lesson(TmTeaching *self)
{
    const Visit *visit = &self->visit;
    TmCourse *course = tm_progress_open_course(visit->course_name, NULL);
    open_lesson(self, visit->course_name, course, (Visit){.lesson = visit->lesson + 1, .presented = TRUE});
}

static void on_show_lesson_step(TmTeaching *self, GVariant *parameter)
{
    const char *name = NULL, *id = NULL;
    guint step = 0, lesson = 0;
    g_variant_get(parameter, "(&s&su)", &name, &id, &step);
    TmCourse *course = tm_progress_open_course(name, NULL);
    while (course && lesson < course->lessons->len &&
           g_strcmp0(tm_course_lesson(course, lesson)->id, id) != 0)
        lesson++;
    open_lesson(self, name, course, (Visit){.lesson = lesson, .step = step});
}

static void on_new_course(TmTeaching *self)
{
    tm_course_dialog_show(tm_view_get_window(self->view), NULL);
}

static void on_edit_course(TmTeaching *self)
{
    tm_course_dialog_show(tm_view_get_window(self->view), self->visit.course);
}

/* The other tools */

static void on_compare(TmTeaching *self)
{
    if (!self->comparison) {
        self->comparison = g_object_new(TM_TYPE_COMPARE_PAGE, "name", "comparison", NULL);
        gtk_stack_add_child(self->pages, GTK_WIDGET(self->comparison));
    }
    g_action_group_activate_action(G_ACTION_GROUP(tm_view_get_actions(self->view)), "return", NULL);
    tm_compare_page_start(self->comparison,
                          tm_timeline_scenario(tm_scenario_model_get_timeline(self->model)));
}

static void on_open_comparison(TmTeaching *self, GVariant *id)
{
    request(self, (Visit){tm_open_builtin(g_variant_get_string(id, NULL)), .compared = TRUE});
}

static void on_present(TmTeaching *self)
{
    tm_quizzing_skip_to(self->quizzing, G_MAXUINT);
    g_action_group_change_action_state(G_ACTION_GROUP(tm_view_get_actions(self->view)), "play",
                                       g_variant_new_boolean(FALSE));
    const TmCourse *course = self->visit.course;
    guint next = self->visit.lesson + 1;
    g_autofree char *title =
        course && next < course->lessons->len ? tm_lesson_title(tm_course_lesson(course, next)) : NULL;
    tm_presentation_show(tm_view_get_window(self->view), self->model, title);
}

/* A question or a note has no rule of its own: it is about what is played next. */
static const TmStep *step_with_rule(const TmStep *step)
{
    while (step && step->next && (step->kind == TM_STEP_QUIZ || step->kind == TM_STEP_NOTE))
        step = step->next;
    return step;
}

static void on_reference(TmTeaching *self)
{
    const TmStep *step = step_with_rule(tm_scenario_model_get_step(self->model));
    g_autoptr(TmExplanation) explanation =
        step ? tm_explain_step(tm_scenario_model_get_timeline(self->model), step) : NULL;
    tm_reference_show(tm_view_get_window(self->view), explanation ? explanation->rule : NULL);
}

static void on_edit_quiz(TmTeaching *self)
{
    if (!self->editor)
        self->editor = tm_quiz_editor_new(tm_view_get_workspace(self->view), tm_stage_get_board(self->stage),
                                          self->side);
    tm_quiz_editor_present(self->editor);
}

/* Previewing as a learner */

static GtkWidget *learner_bar_new(void)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "spacing", 12, "visible", FALSE, "css-classes",
                                  (const char *[]){"floating", "learner-bar", NULL}, NULL);
    GtkWidget *label = tm_label_new(_("This is how a learner finds it."), NULL);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(GTK_BOX(bar), label);
    gtk_box_append(GTK_BOX(bar), g_object_new(GTK_TYPE_BUTTON, "label", _("End the Preview"), "action-name",
                                              "lab.end-preview", NULL));
    return bar;
}

static void end_preview(TmTeaching *self)
{
    if (!gtk_widget_get_visible(self->learner_bar))
        return;
    gtk_widget_hide(self->learner_bar);
    tm_stage_set_tools_visible(self->stage, TRUE);
    tm_quizzing_skip_to(self->quizzing, G_MAXUINT);
    if (self->had_details)
        g_object_set(self->model, "details", TRUE, NULL);
}

static void on_preview(TmTeaching *self)
{
    end_preview(self);
    gtk_stack_set_visible_child_name(self->side, "browse");
    tm_quizzing_start_afresh(self->quizzing);
    g_object_get(self->model, "details", &self->had_details, NULL);
    g_object_set(self->model, "details", FALSE, NULL);
    tm_stage_set_tools_visible(self->stage, FALSE);
    gtk_widget_show(self->learner_bar);
    gtk_widget_grab_focus(GTK_WIDGET(tm_stage_get_board(self->stage)));
}

/* Following the model */

static void on_stepped(TmTeaching *self)
{
    GActionMap *actions = tm_view_get_actions(self->view);
    const TmStep *step = tm_scenario_model_get_step(self->model);
    gboolean playable = step && tm_timeline_is_playable(tm_scenario_model_get_timeline(self->model));
    tm_action_set_enabled(actions, "present", step != NULL);
    tm_action_set_enabled(actions, "preview", playable);
    tm_action_set_enabled(actions, "compare", playable);
    tm_action_set_enabled(actions, "edit-quiz", playable && step->kind != TM_STEP_ILLEGAL);
    tm_action_set_enabled(actions, "next-lesson", self->visit.course != NULL);
    tm_action_set_enabled(actions, "present-next-lesson", self->visit.course != NULL);
    tm_action_set_enabled(actions, "edit-course", self->visit.course != NULL);
    show_course(self);
}

static void begin_visit(TmTeaching *self)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    clear_visit(&self->visit);
    if (self->requested.document == tm_scenario_model_get_document(self->model)) {
        self->visit = self->requested;
        self->requested = (Visit){0};
    }
    clear_visit(&self->requested);
    list_lessons(self);
    if (timeline && self->visit.step > 0) {
        tm_quizzing_skip_to(self->quizzing, self->visit.step);
        tm_scenario_model_go_to(self->model, tm_timeline_step(timeline, self->visit.step));
    }
    if (timeline && self->visit.compared)
        on_compare(self);
    if (timeline && self->visit.presented)
        on_present(self);
}

static void on_loaded(TmTeaching *self, gboolean same_document)
{
    /* Saving reads the scenario again. */
    if (same_document && gtk_widget_get_visible(self->learner_bar) && tm_scenario_model_get_step(self->model))
        tm_quizzing_bar_from_here(self->quizzing);
    else
        end_preview(self);
    if (!same_document)
        begin_visit(self);
    else if (self->comparison && gtk_stack_get_visible_child(self->pages) == GTK_WIDGET(self->comparison))
        tm_compare_page_update(self->comparison,
                               tm_timeline_scenario(tm_scenario_model_get_timeline(self->model)));
    on_stepped(self);
}

/* Construction */

static const struct {
    const char *name;
    const char *parameter;
    GCallback run;
} commands[] = {
    {"next-lesson", NULL, G_CALLBACK(on_next_lesson)},
    {"show-lesson-step", "(ssu)", G_CALLBACK(on_show_lesson_step)},
    {"new-course", NULL, G_CALLBACK(on_new_course)},
    {"edit-course", NULL, G_CALLBACK(on_edit_course)},
    {"compare", NULL, G_CALLBACK(on_compare)},
    {"open-comparison", "s", G_CALLBACK(on_open_comparison)},
    {"present", NULL, G_CALLBACK(on_present)},
    {"present-next-lesson", NULL, G_CALLBACK(on_present_next_lesson)},
    {"reference", NULL, G_CALLBACK(on_reference)},
    {"preview", NULL, G_CALLBACK(on_preview)},
    {"end-preview", NULL, G_CALLBACK(end_preview)},
    {"edit-quiz", NULL, G_CALLBACK(on_edit_quiz)},
};

static void append_with_key(GMenu *menu, const char *label, const char *action, const char *key)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, action);
    g_menu_item_set_attribute(item, "accel", "s", key);
    g_menu_append_item(menu, item);
}

static void add_actions(TmTeaching *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(commands[i].name, (const GVariantType *)commands[i].parameter);
        g_signal_connect_swapped(action, "activate", commands[i].run, self);
        g_action_map_add_action(tm_view_get_actions(self->view), G_ACTION(action));
    }
    g_autoptr(GSimpleAction) open =
        g_simple_action_new_stateful("open-lesson", G_VARIANT_TYPE("(ayu)"), g_variant_new("(^ayu)", "", 0));
    g_signal_connect_swapped(open, "activate", G_CALLBACK(on_open_lesson), self);
    g_action_map_add_action(tm_view_get_actions(self->view), G_ACTION(open));
    g_autoptr(GMenu) menu = g_menu_new();
    append_with_key(menu, _("P_resent"), "lab.present", "F5");
    g_menu_append(menu, _("_Compare Rulings"), "lab.compare");
    g_menu_append(menu, _("Rule Re_ference"), "lab.reference");
    g_autoptr(GMenu) lessons = g_menu_new();
    append_with_key(lessons, _("Add or Change a _Question…"), "lab.edit-quiz", "q");
    g_menu_append(lessons, _("Preview as a _Learner"), "lab.preview");
    g_menu_append(lessons, _("New Co_urse…"), "lab.new-course");
    g_menu_append(lessons, _("E_dit the Course…"), "lab.edit-course");
    g_menu_append_section(lessons, NULL, G_MENU_MODEL(self->course_menu));
    g_menu_append_submenu(menu, _("_Lessons"), G_MENU_MODEL(lessons));
    g_menu_append_section(tm_view_get_menu(self->view), NULL, G_MENU_MODEL(menu));
}

TmTeaching *tm_teaching_new(TmView *view, TmStage *stage, GtkStack *pages, GtkStack *side)
{
    TmTeaching *self = g_new(TmTeaching, 1);
    TmScenarioModel *model = tm_workspace_get_scenario(tm_view_get_workspace(view));
    *self = (TmTeaching){view,
                         model,
                         pages,
                         .bar = g_object_new(TM_TYPE_COURSE_BAR, NULL),
                         .course_menu = g_menu_new(),
                         .stage = stage,
                         .side = side,
                         .learner_bar = learner_bar_new()};
    tm_stage_add_card(stage, self->learner_bar);
    tm_stage_add_card(stage, GTK_WIDGET(self->bar));
    self->quizzing = tm_quizzing_new(tm_view_get_workspace(view), stage);
    add_actions(self);
    g_signal_connect_swapped(tm_view_get_workspace(view), "notify::making-moves", G_CALLBACK(end_preview),
                             self);
    g_signal_connect_swapped(model, "loaded", G_CALLBACK(on_loaded), self);
    g_signal_connect_swapped(model, "stepped", G_CALLBACK(on_stepped), self);
    g_signal_connect_swapped(model, "barrier-moved", G_CALLBACK(show_course), self);
    on_stepped(self);
    return self;
}

void tm_teaching_free(TmTeaching *teaching)
{
    g_signal_handlers_disconnect_by_data(teaching->model, teaching);
    g_signal_handlers_disconnect_by_data(tm_view_get_workspace(teaching->view), teaching);
    tm_quizzing_free(teaching->quizzing);
    clear_visit(&teaching->requested);
    clear_visit(&teaching->visit);
    g_object_unref(teaching->course_menu);
    g_free(teaching);
}
