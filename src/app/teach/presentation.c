#include "app/teach/presentation.h"

#include <glib/gi18n-lib.h>

#include "app/board/board-view.h"
#include "app/class.h"
#include "app/teach/scoreboard.h"
#include "app/teach/slides.h"
#include "app/widgets/helpers.h"
#include "explain/quiz.h"
#include "explain/step.h"

#define BOARD_ROWS 2
#define CAPTION_ROWS 1
#define SCORE_COLUMNS 1
#define BOARD_COLUMNS 4
/* As shares of the caption's height. */
#define LARGEST_TYPE 0.15
#define SMALLEST_TYPE 0.04
#define TYPE_STEP 0.005
#define MARGIN 0.06
#define SCORE_ROW 0.15
#define TITLE_SCALE 1.2

struct _TmPresentation {
    GtkWindow parent_instance;

    GtkGrid *slide;
    TmBoardView *board;
    GtkWidget *caption_area;
    GtkLabel *caption;
    GtkBox *scores;

    TmScenarioModel *model;
    gboolean answered; /* Whether a quiz shows its answer */
    gboolean ended;    /* Whether it is past the last step */
    char *next_lesson; /* Its title, or NULL */
    guint title_length, notes_start;
    guint fit_source;
};

G_DEFINE_FINAL_TYPE(TmPresentation, tm_presentation, GTK_TYPE_WINDOW)

/* The caption */

static PangoAttrList *type_new(TmPresentation *self, double size)
{
    PangoAttrList *attributes = pango_attr_list_new();
    PangoAttribute *title[] = {pango_attr_weight_new(PANGO_WEIGHT_BOLD),
                               pango_attr_size_new_absolute(pango_units_from_double(size * TITLE_SCALE))};
    pango_attr_list_insert(attributes, pango_attr_size_new_absolute(pango_units_from_double(size)));
    for (guint i = 0; i < G_N_ELEMENTS(title); i++) {
        title[i]->end_index = self->title_length;
        pango_attr_list_change(attributes, title[i]);
    }
    PangoAttribute *notes = pango_attr_style_new(PANGO_STYLE_ITALIC);
    notes->start_index = self->notes_start;
    pango_attr_list_insert(attributes, notes);
    return attributes;
}

static void fit_caption(gpointer data)
{
    TmPresentation *self = data;
    GtkWidget *caption = GTK_WIDGET(self->caption);
    int height = gtk_widget_get_height(self->caption_area);
    int margin = (int)(height * MARGIN);
    self->fit_source = 0;
    if (height > 0)
        tm_scoreboard_fill(self->scores, self->model, MAX(1, (int)(height * SCORE_ROW)));
    g_object_set(caption, "margin-start", 3 * margin, "margin-end", 3 * margin, "margin-top", margin,
                 "margin-bottom", margin, NULL);
    for (int steps = 0; height > 0 && LARGEST_TYPE - steps * TYPE_STEP >= SMALLEST_TYPE; steps++) {
        g_autoptr(PangoAttrList) type = type_new(self, height * (LARGEST_TYPE - steps * TYPE_STEP));
        int needed = 0;
        gtk_label_set_attributes(self->caption, type);
        gtk_widget_measure(caption, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width(self->caption_area), NULL,
                           &needed, NULL, NULL);
        if (needed <= height)
            break;
    }
}

static void on_resized(TmPresentation *self)
{
    if (!self->fit_source)
        self->fit_source = g_idle_add_once(fit_caption, self);
}

/* Paragraphs run on, as lines are few. The author's notes, which may be NULL, start a line in another style.
 */
static void set_caption(TmPresentation *self, const char *title, const char *text, const char *notes)
{
    g_autoptr(GString) words = g_string_new(text);
    g_string_replace(words, "\n\n", " ", 0);
    self->title_length = (guint)strlen(title);
    self->notes_start = self->title_length + 1 + (guint)words->len;
    if (notes)
        g_string_append_printf(words, "\n%s", notes);
    g_string_replace(words, "\n\n", " ", 0);
    g_clear_handle_id(&self->fit_source, g_source_remove);
    tm_label_printf(self->caption, "%s\n%s", title, words->str);
    tm_board_view_tell_step(self->board, title, words->str);
    fit_caption(self);
}

/* Slides */

/* The slides that follow a question for points tell how they come about, so its answer is only the number. */
static void show_quiz(TmPresentation *self, TmTimeline *timeline, const TmStep *step, TmBoardChange change)
{
    g_autoptr(TmQuiz) quiz = tm_quiz_new(timeline, step);
    gboolean brief = self->answered && quiz->outcome && tm_quiz_has_answer(quiz);
    g_autofree char *text =
        brief ? g_strdup_printf(_("The answer is %d."), quiz->number) : tm_quiz_prompt(quiz);
    g_autoptr(TmQuizReply) solution = self->answered && !brief ? tm_quiz_solution(quiz) : NULL;
    g_autofree char *notes = self->answered ? tm_step_notes(step) : NULL;
    set_caption(self, self->answered ? _("Answer") : _("Question"), solution ? solution->text : text, notes);
    tm_board_view_set_scene(
        self->board, solution ? g_steal_pointer(&solution->scene) : tm_scene_new_for_step(timeline, step),
        change);
}

static void show_end(TmPresentation *self)
{
    g_autofree char *onward =
        self->next_lesson
            ? g_strdup_printf(_("Go forward for the next lesson, “%s”, or press Escape to leave."),
                              self->next_lesson)
            : NULL;
    self->ended = TRUE;
    set_caption(self, _("The End"), onward ? onward : _("Press Escape to leave."), NULL);
}

static void show_slide(TmPresentation *self, TmBoardChange change)
{
    TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    const TmStep *step = tm_scenario_model_get_step(self->model);
    self->ended = FALSE;
    tm_widget_set_style(self->caption_area, "asking", step->kind == TM_STEP_QUIZ);
    if (step->kind == TM_STEP_QUIZ) {
        show_quiz(self, timeline, step, change);
        return;
    }
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autoptr(TmExplanation) explanation = tm_scenario_model_explain(self->model, step);
    g_autofree char *text = tm_explanation_narrate(explanation, &cast);
    g_autofree char *notes = step->kind == TM_STEP_NOTE ? NULL : tm_step_notes(step);
    g_autofree char *line = step->line->parent ? tm_line_heading(step->line) : NULL;
    g_autofree char *title = line ? g_strjoin(" · ", line, explanation->title, NULL) : NULL;
    set_caption(self, title ? title : explanation->title, text, notes);
    tm_board_view_set_scene(self->board, tm_scene_new_for_step(timeline, step), change);
}

static void on_stepped(TmPresentation *self, const TmStep *from)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    self->answered = from && tm_slide_before(tm_scenario_model_get_timeline(self->model), from) == step;
    show_slide(self, step->previous == from ? TM_BOARD_ANIMATE : TM_BOARD_FOLLOW);
}

static void on_loaded(TmPresentation *self)
{
    if (tm_scenario_model_get_step(self->model))
        show_slide(self, TM_BOARD_FIT);
    else
        gtk_window_destroy(GTK_WINDOW(self));
}

/* Keys */

/* That may have a question to ask first, so the screen is given back. */
static void open_next_lesson(TmPresentation *self)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(self)));
    gtk_window_destroy(GTK_WINDOW(self));
    gtk_widget_activate_action(parent, "lab.present-next-lesson", NULL);
}

static void advance(TmPresentation *self, gboolean forward)
{
    const TmStep *step = tm_scenario_model_get_step(self->model);
    const TmStep *other =
        (forward ? tm_slide_after : tm_slide_before)(tm_scenario_model_get_timeline(self->model), step);
    if (self->ended && !forward) {
        show_slide(self, TM_BOARD_STAY);
    } else if (self->ended && self->next_lesson) {
        open_next_lesson(self);
    } else if (step->kind == TM_STEP_QUIZ && self->answered != forward) {
        self->answered = forward;
        show_slide(self, TM_BOARD_FOLLOW);
    } else if (forward && !other) {
        show_end(self);
    } else {
        tm_scenario_model_go_to(self->model, other);
    }
}

static void set_blank(TmPresentation *self, gboolean blank)
{
    tm_widget_set_style(self, "blank", blank);
    gtk_widget_set_opacity(GTK_WIDGET(self->slide), !blank);
}

static gboolean navigate(TmPresentation *self, guint key)
{
    const TmLine *main_line = tm_timeline_main_line(tm_scenario_model_get_timeline(self->model));
    switch (key) {
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
    case GDK_KEY_Down:
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
    case GDK_KEY_space:
    case GDK_KEY_Return:
        advance(self, TRUE);
        return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
    case GDK_KEY_Up:
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
    case GDK_KEY_BackSpace:
        advance(self, FALSE);
        return TRUE;
    case GDK_KEY_Home:
    case GDK_KEY_End:
        tm_scenario_model_go_to(self->model, key == GDK_KEY_Home ? main_line->first : main_line->last);
        return TRUE;
    default:
        return FALSE;
    }
}

/* A clicker's button for blanking sends B or a full stop. Any key brings the slide back. */
static gboolean on_key(TmPresentation *self, guint key)
{
    gboolean was_blank = gtk_widget_has_css_class(GTK_WIDGET(self), "blank");
    gboolean blanks = gdk_keyval_to_lower(key) == GDK_KEY_b || key == GDK_KEY_period;
    if (key == GDK_KEY_Escape || key == GDK_KEY_F5)
        gtk_window_destroy(GTK_WINDOW(self));
    else if (was_blank || blanks)
        set_blank(self, !was_blank);
    else
        return navigate(self, key);
    return GDK_EVENT_STOP;
}

static void on_clicked(TmPresentation *self, const TmBoardHit *hit, guint button)
{
    on_key(self, button == GDK_BUTTON_PRIMARY ? GDK_KEY_Right : GDK_KEY_Left);
}

void tm_presentation_show(GtkWindow *parent, TmScenarioModel *model, const char *next_lesson)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(parent));
    GdkMonitor *monitor = gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface);
    GdkRectangle screen = {0, 0, gdk_surface_get_width(surface), gdk_surface_get_height(surface)};
    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    TmPresentation *self =
        g_object_new(TM_TYPE_PRESENTATION, "transient-for", parent, "default-width", screen.width,
                     "default-height", screen.height, "fullscreened", TRUE, NULL);
    self->model = g_object_ref(model);
    self->next_lesson = g_strdup(next_lesson);
    g_signal_connect_swapped(model, "stepped", G_CALLBACK(on_stepped), self);
    g_signal_connect_swapped(model, "loaded", G_CALLBACK(on_loaded), self);
    show_slide(self, TM_BOARD_FIT);
    gtk_window_present(GTK_WINDOW(self));
}

static void tm_presentation_dispose(GObject *object)
{
    TmPresentation *self = TM_PRESENTATION(object);
    if (self->model) {
        g_signal_handlers_disconnect_by_data(self->model, self);
        tm_board_view_set_scene(self->board, NULL, TM_BOARD_STAY);
    }
    g_clear_object(&self->model);
    g_clear_pointer(&self->next_lesson, g_free);
    g_clear_handle_id(&self->fit_source, g_source_remove);
    G_OBJECT_CLASS(tm_presentation_parent_class)->dispose(object);
}

static void tm_presentation_class_init(TmPresentationClass *class)
{
    G_OBJECT_CLASS(class)->dispose = tm_presentation_dispose;

    TM_TEMPLATE(class, TmPresentation, "teach/presentation.ui", slide);
    TM_HANDLERS(class, on_key);
}

/* The caption floats over an empty area, so that its length never moves the board. */
static void tm_presentation_init(TmPresentation *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    self->board = g_object_new(TM_TYPE_BOARD_VIEW, "name", "board", NULL);
    self->caption = GTK_LABEL(tm_label_new("", NULL));
    self->caption_area = g_object_new(GTK_TYPE_OVERLAY, "child", area, NULL);
    g_object_set(self->caption, "name", "caption", "yalign", 0.0, NULL);
    gtk_widget_add_css_class(self->caption_area, "caption-area");
    gtk_overlay_add_overlay(GTK_OVERLAY(self->caption_area), GTK_WIDGET(self->caption));
    self->scores =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "name", "scores", NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->scores), "scoreboard");
    gtk_grid_attach(self->slide, GTK_WIDGET(self->scores), 0, 0, SCORE_COLUMNS, BOARD_ROWS);
    gtk_grid_attach(self->slide, GTK_WIDGET(self->board), SCORE_COLUMNS, 0, BOARD_COLUMNS, BOARD_ROWS);
    gtk_grid_attach(self->slide, self->caption_area, 0, BOARD_ROWS, SCORE_COLUMNS + BOARD_COLUMNS,
                    CAPTION_ROWS);
    g_signal_connect_swapped(area, "resize", G_CALLBACK(on_resized), self);
    g_signal_connect_swapped(self->board, "clicked", G_CALLBACK(on_clicked), self);
}
