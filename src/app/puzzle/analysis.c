#include "app/puzzle/analysis.h"

#include <glib/gi18n-lib.h>

#include "app/puzzle/lines.h"
#include "app/puzzle/words.h"
#include "explain/step.h"
#include "scenario/study.h"

#define MAX_TEMPTING 5
#define SECONDS_FOR_LINE 3.0

typedef struct {
    const TmRankedMove *move;
    char *name;
    GArray *actions;
} Line;

static void free_line(gpointer data)
{
    Line *line = data;
    g_clear_pointer(&line->actions, g_array_unref);
    g_free(line->name);
    g_free(line);
}

TmAnalysis *tm_analysis_new(TmTimeline *timeline, const TmMove *point, TmGoal goal, double seconds)
{
    TmAnalysis *analysis = g_rc_box_new0(TmAnalysis);
    analysis->scenario = tm_scenario_ref(tm_timeline_scenario(timeline));
    analysis->game = tm_timeline_resume(timeline, point);
    analysis->key = point->key;
    analysis->lines = g_ptr_array_new_with_free_func(free_line);
    analysis->plan = tm_puzzle_plan(analysis->scenario);
    analysis->plan.goal = goal;
    analysis->plan.time_limit = seconds;
    TmPlayer decider = tm_game_decider(analysis->game);
    if (goal != TM_GOAL_REACH && !tm_game_is_over(analysis->game))
        analysis->plan.player = decider == TM_NO_PLAYER ? tm_game_active_player(analysis->game) : decider;
    return analysis;
}

void tm_analysis_use_checks(TmAnalysis *analysis, TmScenario *copy)
{
    tm_scenario_unref(analysis->scenario);
    analysis->scenario = tm_scenario_ref(copy);
    analysis->plan.reached_data = copy;
}

static void clear_analysis(gpointer data)
{
    TmAnalysis *analysis = data;
    g_ptr_array_unref(analysis->lines);
    g_clear_pointer(&analysis->solution, tm_solution_free);
    tm_game_free(analysis->game);
    tm_scenario_unref(analysis->scenario);
}

void tm_analysis_release(gpointer analysis)
{
    g_rc_box_release_full(analysis, clear_analysis);
}

void tm_analysis_run(TmJob *job, gpointer data)
{
    TmAnalysis *analysis = data;
    TmSolvePlan plan = analysis->plan;
    plan.progress = tm_job_report_search;
    plan.progress_data = job;
    analysis->solution = tm_solve(analysis->game, &plan);
}

/* Finding lines */

static void want_line(TmAnalysis *analysis, const TmRankedMove *move, const char *kind)
{
    g_autofree char *value = tm_goal_format_value(analysis->plan.goal, move->value);
    Line *line = g_new0(Line, 1);
    line->move = move;
    if (move->is_bound)
        line->name = g_strdup(kind);
    else
        line->name = g_strdup_printf(analysis->solution->proved ? _("%1$s (%2$s)") : _("%1$s (about %2$s)"),
                                     kind, value);
    g_ptr_array_add(analysis->lines, line);
}

/* The worse move that looks best at once, of those not yet wanted, if it looks better than the best. */
static const TmRankedMove *find_tempting(const TmAnalysis *analysis, const TmChoice *choice,
                                         const TmRankedMove *best)
{
    double side = choice->decider == analysis->plan.player ? 1 : -1;
    const TmRankedMove *found = NULL;
    for (const TmRankedMove *move = choice->moves + choice->n_best; move < choice->moves + choice->n_moves;
         move++) {
        gboolean wanted = FALSE;
        for (guint i = 0; i < analysis->lines->len; i++)
            wanted |= ((const Line *)analysis->lines->pdata[i])->move == move;
        if (!wanted && side * move->at_once > side * (found ? found : best)->at_once)
            found = move;
    }
    return found;
}

void tm_analysis_want_lines(TmAnalysis *analysis, const TmChoice *choice, const TmRankedMove *move)
{
    gboolean is_best = move < choice->moves + choice->n_best;
    g_ptr_array_set_size(analysis->lines, 0);
    want_line(analysis, move, is_best ? _("Best move") : _("Worse move"));
    for (const TmRankedMove *tempting = NULL; is_best && analysis->lines->len <= MAX_TEMPTING &&
                                              (tempting = find_tempting(analysis, choice, move));)
        want_line(analysis, tempting, _("Tempting"));
}

void tm_analysis_find_lines(TmJob *job, gpointer data)
{
    const TmAnalysis *analysis = data;
    guint count = analysis->lines->len;
    for (guint i = 0; i < count && tm_job_report(job, (double)i / count, g_strdup(_("Finding the lines")));
         i++) {
        Line *line = analysis->lines->pdata[i];
        line->actions = tm_solution_line(analysis->solution, line->move, SECONDS_FOR_LINE);
    }
}

/* Writing them */

static const TmMove *find_move(TmWorkspace *workspace, guint64 key)
{
    return tm_timeline_find_move(tm_workspace_get_timeline(workspace), key, NULL);
}

/* The placement, or else the first thing done after the point. */
static void show_line(TmWorkspace *workspace, guint64 point_key, const TmMove *end)
{
    const TmMove *first = end;
    for (const TmMove *move = end; move->previous && move->key != point_key; move = move->previous)
        if (!move->implied && move->action.verb != &tm_verb_draw)
            first = move;
    tm_workspace_set_making_moves(workspace, FALSE);
    tm_scenario_model_go_to(tm_workspace_get_scenario(workspace), first->step);
}

void tm_analysis_write_lines(const TmAnalysis *analysis, TmWorkspace *workspace)
{
    g_autoptr(TmScenarioEdit) possible = tm_workspace_begin_edit(workspace);
    if (!possible)
        return;
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(
        tm_document_get_buffer(tm_scenario_model_get_document(tm_workspace_get_scenario(workspace))));
    guint64 keys[1 + MAX_TEMPTING] = {0};
    gtk_text_buffer_begin_user_action(buffer);
    for (guint i = 0; i < analysis->lines->len; i++) {
        const Line *line = analysis->lines->pdata[i];
        const TmMove *end = line->actions
                                ? tm_line_write(workspace, analysis->key, analysis->game, line->actions,
                                                analysis->plan.goal != TM_GOAL_REACH, line->name)
                                : NULL;
        keys[i] = end ? end->key : 0;
        if (line->actions && !end)
            tm_workspace_say(workspace, _("This move cannot be written here"));
    }
    gtk_text_buffer_end_user_action(buffer);
    if (keys[0] && find_move(workspace, keys[0]))
        show_line(workspace, analysis->key, find_move(workspace, keys[0]));
}
