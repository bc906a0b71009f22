#include "cli/narration.h"

#include "cli/output.h"
#include "explain/quiz.h"
#include "explain/step.h"

#include <glib/gi18n-lib.h>

#define NUMBER_WIDTH 6
#define MAX_INDENT 10

static char *narrate(const TmTimeline *timeline, const TmExplanation *explanation)
{
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    return tm_explanation_narrate(explanation, &cast);
}

/* Text */

/* A bar for each variation that the line is inside. */
static char *margin_of(const TmLine *line)
{
    GString *margin = g_string_new(NULL);
    for (guint i = 0; i < MIN(line->depth, MAX_INDENT); i++)
        g_string_append(margin, "  | ");
    return g_string_free(margin, FALSE);
}

/* One paragraph a line, so that a sentence can be searched for. `label` stands before the first. */
static void print_paragraphs(const char *margin, const char *label, const char *text)
{
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    for (GStrv paragraph = paragraphs; *paragraph; paragraph++) {
        if (!**paragraph)
            continue;
        g_print("%s%*s  %s\n", margin, NUMBER_WIDTH, label, *paragraph);
        label = "";
    }
}

static void print_headings(const TmTimeline *timeline, const TmStep *step, const TmStep *above,
                           const char *margin)
{
    gboolean changes_line = above && above->line != step->line;
    if (changes_line && step == step->line->first) {
        g_autofree char *heading = tm_line_heading(step->line);
        g_print("\n%s%s\n", margin, heading);
    } else if (changes_line) {
        g_print("\n%s%s\n", margin,
                step->line->parent ? _("Back in the variation") : _("Back on the main line"));
    }
    if (step->starts_turn || !above) {
        g_autofree char *heading = tm_step_heading(timeline, step);
        if (!changes_line)
            g_print("%.*s\n", (int)MAX(strlen(margin), 1) - 1, margin);
        g_print("%s%s\n", margin, heading);
    }
}

static void print_step(const TmStep *step, const TmGame *game, gpointer timeline)
{
    g_autofree char *margin = margin_of(step->line);
    print_headings(timeline, step, step->index > 0 ? tm_timeline_step(timeline, step->index - 1) : NULL,
                   margin);

    g_autoptr(TmExplanation) explanation = tm_explain_step_in(timeline, step, game);
    g_autofree char *number = g_strdup_printf("%u", step->index);
    g_autofree char *words = narrate(timeline, explanation);
    g_autofree char *text =
        explanation->rule ? g_strdup_printf("%s [%s]", words, explanation->rule) : g_strdup(words);
    print_paragraphs(margin, number, text);

    g_autofree char *notes = step->kind == TM_STEP_NOTE ? NULL : tm_step_notes(step);
    if (notes)
        print_paragraphs(margin, ">", notes);
}

static void print_answers(TmTimeline *timeline)
{
    guint printed = 0;
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        if (tm_timeline_step(timeline, i)->kind != TM_STEP_QUIZ)
            continue;
        g_autoptr(TmQuiz) quiz = tm_quiz_new(timeline, tm_timeline_step(timeline, i));
        g_autoptr(TmQuizReply) solution = tm_quiz_solution(quiz);
        g_autofree char *number = g_strdup_printf("%u", i);
        if (printed++ == 0)
            g_print("\n%s\n", _("Answers"));
        print_paragraphs("", number, solution->text);
    }
}

static void print_scores(const TmTimeline *timeline)
{
    const TmScenario *scenario = tm_timeline_scenario(timeline);
    TmCast cast = tm_cast_of_scenario(scenario);
    g_print("\n%s\n", _("Scores"));
    for (guint player = 0; player < scenario->seats->len; player++)
        g_print("%*d  %s\n", NUMBER_WIDTH, tm_timeline_final_score(timeline, player),
                tm_cast_name(&cast, player));
}

void tm_narration_print(const TmReview *review)
{
    TmTimeline *timeline = review->timeline;
    const char *title = tm_timeline_scenario(timeline)->title;
    if (title)
        g_print("%s (%s)\n", title, review->name);
    else
        g_print("%s\n", review->name);

    tm_timeline_visit(timeline, print_step, timeline);
    print_answers(timeline);
    print_scores(timeline);
    g_print("\n");
}

/* JSON */

typedef struct {
    JsonBuilder *json;
    const TmTimeline *timeline;
    guint kinds; /* A set of TmStepKind */
} StepList;

static void add_step(const TmStep *step, const TmGame *game, gpointer data)
{
    const StepList *list = data;
    JsonBuilder *json = list->json;
    if (!(list->kinds & TM_BIT(step->kind)))
        return;
    g_autoptr(TmExplanation) explanation = tm_explain_step_in(list->timeline, step, game);
    g_autofree char *text = narrate(list->timeline, explanation);
    json_builder_begin_object(json);
    tm_json_add_int(json, "step", step->index);
    tm_json_add_int(json, "turn", step->turn);
    tm_json_add_int(json, "depth", step->line->depth);
    tm_json_add_string(json, "rule", step->event ? step->event->rule : explanation->rule);
    tm_json_add_string(json, "text", text);
    tm_json_begin_array(json, "scores");
    for (guint player = 0; player < tm_timeline_scenario(list->timeline)->seats->len; player++)
        json_builder_add_int_value(json, tm_game_score(game, player));
    json_builder_end_array(json);
    json_builder_end_object(json);
}

static void add_steps(JsonBuilder *json, const char *name, TmTimeline *timeline, guint kinds)
{
    tm_json_begin_array(json, name);
    if (timeline)
        tm_timeline_visit(timeline, add_step, &(StepList){json, timeline, kinds});
    json_builder_end_array(json);
}

static void add_quizzes(JsonBuilder *json, TmTimeline *timeline)
{
    tm_json_begin_array(json, "quizzes");
    for (guint i = 0; timeline && i < tm_timeline_n_steps(timeline); i++) {
        if (tm_timeline_step(timeline, i)->kind != TM_STEP_QUIZ)
            continue;
        g_autoptr(TmQuiz) quiz = tm_quiz_new(timeline, tm_timeline_step(timeline, i));
        g_autoptr(TmQuizReply) solution = tm_quiz_solution(quiz);
        g_autofree char *prompt = tm_quiz_prompt(quiz);
        json_builder_begin_object(json);
        tm_json_add_int(json, "step", i);
        tm_json_add_string(json, "prompt", prompt);
        tm_json_add_string(json, "solution", solution->text);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
}

static void add_scores(JsonBuilder *json, const TmTimeline *timeline)
{
    tm_json_begin_array(json, "scores");
    for (guint player = 0; timeline && player < tm_timeline_scenario(timeline)->seats->len; player++)
        json_builder_add_int_value(json, tm_timeline_final_score(timeline, player));
    json_builder_end_array(json);
}

static void add_checks(JsonBuilder *json, const TmReviewTally *checks)
{
    tm_json_begin_object(json, "checks");
    tm_json_add_int(json, "passed", checks->passed);
    tm_json_add_int(json, "failed", checks->failed);
    tm_json_add_int(json, "skipped", checks->skipped);
    json_builder_end_object(json);
}

void tm_narration_add_json(const TmReview *review, JsonBuilder *json)
{
    add_scores(json, review->timeline);
    add_checks(json, &review->checks);
    add_steps(json, "events", review->timeline, TM_BIT(TM_STEP_EVENT));
    add_quizzes(json, review->timeline);
    add_steps(json, "refusals", review->timeline, TM_BIT(TM_STEP_REFUSED) | TM_BIT(TM_STEP_ILLEGAL));
}
