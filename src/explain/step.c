#include "explain/step.h"

#include <glib/gi18n-lib.h>

#include "explain/quiz-question.h"
#include "words/highlight.h"
#include "words/marks.h"

/* A position's further problems are left to the list of problems. */
#define MAX_TOLD_BREACHES 3
#define MAX_MARKED_BREACHES 100
#define MAX_NOTE_LINE 48

TmCast tm_cast_of_scenario(const TmScenario *scenario)
{
    TmCast cast = {0};
    for (TmPlayer player = 0; player < MIN(scenario->seats->len, TM_MAX_PLAYERS); player++) {
        cast.colors[player] = tm_scenario_seat(scenario, player)->color;
        cast.names[player] = tm_scenario_seat(scenario, player)->name;
    }
    return cast;
}

/* Words */

static void set_words(TmExplanation *explanation, const char *line, const char *title)
{
    explanation->line = g_strdup(line);
    explanation->title = g_strdup(title);
}

static void tell_position_breaches(TmExplanation *explanation, const TmGame *game, const TmCast *cast,
                                   const TmVerdict *verdict)
{
    guint told = 0;
    for (guint i = 0; verdict->breaches && i < verdict->breaches->len && told < MAX_TOLD_BREACHES; i++) {
        const TmEvent *breach = verdict->breaches->pdata[i];
        if (breach->warning)
            continue;
        g_autoptr(TmExplanation) reason = tm_explain_breach(game, cast, breach);
        tm_text_append(explanation->text, " ");
        tm_text_append_prose(explanation->text, tm_text_plain(reason->text));
        if (told++ == 0)
            explanation->rule = reason->rule;
    }
}

static TmExplanation *explain_opening(const TmTimeline *timeline, const TmStep *step, const TmGame *game,
                                      const TmCast *cast)
{
    const char *title = tm_timeline_scenario(timeline)->title;
    if (!tm_timeline_is_playable(timeline)) {
        TmExplanation *explanation = tm_explanation_new("dialog-error-symbolic");
        set_words(explanation, _("The opening position"), _("This position cannot be played"));
        tm_text_append(explanation->text, _("Its problems must be fixed first."));
        tell_position_breaches(explanation, game, cast, &step->verdict);
        return explanation;
    }
    TmExplanation *explanation = tm_explanation_new("go-home-symbolic");
    g_autofree char *text =
        g_strdup_printf(_("%s plays first."), tm_cast_name(cast, tm_game_active_player(game)));
    set_words(explanation, _("The opening position"), title && *title ? title : _("The opening position"));
    tm_text_append(explanation->text, text);
    return explanation;
}

/* The start of the text, cut at a word. */
static char *shorten(const char *text)
{
    g_autofree char *line = g_strndup(text, strcspn(text, "\n"));
    if (g_utf8_strlen(line, -1) <= MAX_NOTE_LINE)
        return g_steal_pointer(&line);
    *g_utf8_offset_to_pointer(line, MAX_NOTE_LINE) = '\0';
    char *space = strrchr(line, ' ');
    if (space)
        *space = '\0';
    return g_strconcat(line, "…", NULL);
}

static TmExplanation *explain_note(const TmStep *step)
{
    TmExplanation *explanation = tm_explanation_new("dialog-information-symbolic");
    g_autofree char *notes = tm_step_notes(step);
    const char *text = notes ? notes : _("The author has marked the board.");
    g_autofree char *line = shorten(text);
    set_words(explanation, line, _("Note"));
    tm_text_append_prose(explanation->text, text);
    return explanation;
}

static TmExplanation *explain_question(const TmTimeline *timeline, const TmStep *step, const TmGame *game)
{
    TmExplanation *explanation = tm_explanation_new("dialog-question-symbolic");
    g_autofree char *prompt = tm_question_words(step->node, tm_timeline_scenario(timeline), game);
    g_autofree char *line = shorten(prompt);
    set_words(explanation, line, _("Question"));
    tm_text_append_prose(explanation->text, prompt);
    return explanation;
}

/* The one that a <refused> names, or else the most telling. */
static const TmEvent *chosen_breach(const TmStep *step)
{
    const char *rule = step->kind == TM_STEP_REFUSED ? step->node->text : NULL;
    const TmEvent *named = rule ? tm_verdict_find(&step->verdict, rule) : NULL;
    return named ? named : tm_verdict_find(&step->verdict, NULL);
}

static TmExplanation *explain_without_breach(const TmStep *step)
{
    gboolean allowed = step->kind == TM_STEP_REFUSED && !step->message;
    TmExplanation *explanation = tm_explanation_new("dialog-warning-symbolic");
    const char *title = allowed ? _("This move is allowed") : _("This move cannot be played");
    const char *text = allowed ? _("The scenario expects this move to be refused, but it breaks no rule.")
                               : _("There is a mistake in how it is written.");
    set_words(explanation, title, title);
    tm_text_append_prose(explanation->text, step->message ? step->message : text);
    return explanation;
}

static TmExplanation *explain_attempt(const TmStep *step, const TmGame *game, const TmCast *cast)
{
    const TmEvent *breach = chosen_breach(step);
    if (!breach)
        return explain_without_breach(step);
    TmExplanation *explanation = tm_explain_breach(game, cast, breach);
    g_free(explanation->line);
    explanation->line = g_strdup_printf(
        step->kind == TM_STEP_REFUSED ? _("Refused: %s") : _("Illegal move: %s"), explanation->title);
    if (step->kind == TM_STEP_ILLEGAL)
        explanation->icon.name = "dialog-error-symbolic";
    return explanation;
}

/* The author's caption is the title of a manual step. */
static TmExplanation *explain_event(const TmStep *step, const TmGame *game, const TmCast *cast)
{
    TmExplanation *explanation = tm_explain_event(game, cast, step->event);
    explanation->unchecked = step->action.verb->manual && g_str_equal(step->event->rule, "manual.step");
    if (!explanation->unchecked)
        return explanation;
    if (step->node->text) {
        g_free(explanation->title);
        explanation->title = g_strdup(step->node->text);
    }
    g_free(explanation->line);
    explanation->line = g_strdup_printf(_("By hand: %s"), explanation->title);
    return explanation;
}

TmExplanation *tm_explain_step_in(const TmTimeline *timeline, const TmStep *step, const TmGame *game)
{
    if (step->kind == TM_STEP_NOTE)
        return explain_note(step);
    if (step->kind == TM_STEP_QUIZ)
        return explain_question(timeline, step, game);
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    if (step->kind == TM_STEP_OPENING)
        return explain_opening(timeline, step, game, &cast);
    return step->kind == TM_STEP_EVENT ? explain_event(step, game, &cast)
                                       : explain_attempt(step, game, &cast);
}

TmExplanation *tm_explain_step(TmTimeline *timeline, const TmStep *step)
{
    return tm_explain_step_in(timeline, step, tm_timeline_game(timeline, step));
}

TmExplanation *tm_explain_step_to_learner(TmTimeline *timeline, const TmStep *step)
{
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    cast.hides_ids = TRUE;
    return step->kind == TM_STEP_EVENT ? explain_event(step, tm_timeline_game(timeline, step), &cast)
                                       : tm_explain_step(timeline, step);
}

char *tm_step_heading(const TmTimeline *timeline, const TmStep *step)
{
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    const TmStep *start = step->starts_turn || !step->previous ? step : tm_step_previous_turn(step);
    gboolean is_second = start->event && g_strcmp0(start->event->what, TM_WHAT_SECOND_TILE) == 0;
    if (step->player != TM_NO_PLAYER)
        return g_strdup_printf(is_second ? _("Turn %1$u · %2$s, second tile") : _("Turn %1$u · %2$s"),
                               step->turn, tm_cast_name(&cast, step->player));
    return g_strdup(start->starts_turn ? _("Final scoring") : _("The position"));
}

char *tm_line_heading(const TmLine *line)
{
    const char *name = line->node->text;
    if (!line->parent)
        return name && *name ? g_strdup_printf(_("Main line: %s"), name) : g_strdup(_("Main line"));
    return name && *name ? g_strdup_printf(_("Variation: %s"), name) : g_strdup(_("Variation"));
}

/* Scenes */

static void mark_drawing(TmScene *scene, const TmGame *game, const TmNode *node)
{
    TmSpot spots[2];
    guint count = tm_drawing_spots(&node->drawing, game, spots);
    const char *label = node->text && *node->text ? node->text : NULL;
    if (count == 0)
        return;
    TmMark *mark =
        count == 2
            ? tm_mark_arrow(scene, TM_MARK_ARROW, spots[0], spots[1], label)
            : tm_mark_spot(scene, node->drawing.kind == TM_DRAWING_LABEL ? TM_MARK_LABEL : TM_MARK_RING,
                           spots[0], label);
    mark->drawn = TRUE;
    mark->color = node->drawing.color;
    for (guint end = 0; end < count; end++)
        mark->aimed_at[end] = tm_drawing_look(&node->drawing, game, end);
}

/* Keeps only the marks of how things were before the event, or only the others. */
static void keep_moment(TmScene *scene, gboolean before)
{
    for (guint i = scene->marks->len; i-- > 0;)
        if ((g_array_index(scene->marks, TmMark, i).kind == TM_MARK_FORMER_REGION) != before)
            g_array_remove_index(scene->marks, i);
}

TmScene *tm_scene_new_before_step(TmTimeline *timeline, const TmStep *step)
{
    if (!step->event || !tm_event_find(step->event, TM_ROLE_BEFORE))
        return NULL;
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autoptr(TmScene) scene = tm_scene_new_for_game(tm_timeline_game(timeline, step->previous), &cast);
    tm_scene_mark_event(scene, tm_timeline_game(timeline, step), &cast, step->event);
    keep_moment(scene, TRUE);
    g_array_set_size(scene->motions, 0);
    if (scene->marks->len == 0)
        return NULL;
    g_array_index(scene->marks, TmMark, 0).label = g_strdup(_("Before"));
    return g_steal_pointer(&scene);
}

static void mark_position(TmScene *scene, const TmGame *game, const TmCast *cast, const TmVerdict *verdict)
{
    for (guint i = 0; verdict->breaches && i < MIN(verdict->breaches->len, MAX_MARKED_BREACHES); i++) {
        const TmEvent *breach = verdict->breaches->pdata[i];
        if (!breach->warning)
            tm_scene_mark_breach(scene, game, cast, breach);
    }
}

static void mark_refusal(TmScene *scene, const TmGame *game, const TmCast *cast, const TmEvent *breach)
{
    tm_scene_mark_breach(scene, game, cast, breach);
    tm_scene_mark_attempt(scene, game, cast, breach);
    scene->veiled = scene->marks->len > 0;
}

gboolean tm_step_has_before(TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(TmScene) scene = tm_scene_new_before_step(timeline, step);
    return scene != NULL;
}

TmScene *tm_scene_new_for_step(TmTimeline *timeline, const TmStep *step)
{
    const TmGame *game = tm_timeline_game(timeline, step);
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    TmScene *scene = tm_scene_new_for_game(game, &cast);
    if (step->kind == TM_STEP_OPENING)
        mark_position(scene, game, &cast, &step->verdict);
    else if (step->kind == TM_STEP_EVENT)
        tm_scene_mark_event(scene, game, &cast, step->event);
    else if (step->kind == TM_STEP_QUIZ)
        tm_scene_mark_question(scene, &step->node->quiz, game);
    else if (step->verdict.refused)
        mark_refusal(scene, game, &cast, chosen_breach(step));
    keep_moment(scene, FALSE);
    for (guint i = 0; step->remarks && i < step->remarks->len; i++) {
        const TmNode *remark = step->remarks->pdata[i];
        if (remark->kind == TM_NODE_MARK)
            mark_drawing(scene, game, remark);
    }
    return scene;
}

/* Problems */

char *tm_finding_describe(TmTimeline *timeline, const TmFinding *finding)
{
    if (!finding->breach)
        return g_strdup(finding->message);
    TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    g_autoptr(TmExplanation) explanation =
        tm_explain_breach(tm_timeline_game(timeline, finding->step), &cast, finding->breach);
    return g_strdup_printf("%s [%s]", tm_text_plain(explanation->text), explanation->rule);
}

void tm_timeline_report(TmTimeline *timeline, TmProblems *problems)
{
    const char *file = tm_timeline_scenario(timeline)->file;
    for (guint i = 0; i < tm_timeline_n_findings(timeline); i++) {
        const TmFinding *finding = tm_timeline_finding(timeline, i);
        g_autofree char *message = tm_finding_describe(timeline, finding);
        tm_problems_add(problems, finding->severity, file, finding->line, "%s", message);
    }
}
