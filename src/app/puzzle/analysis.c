#include "app/puzzle/analysis.h"

#include <glib/gi18n-lib.h>

#include "app/puzzle/lines.h"
#include "app/puzzle/words.h"
#include "explain/move.h"
#include "explain/step.h"
#include "scenario/study.h"

#define MAX_TEMPTING 5
#define SECONDS_FOR_LINE 3.0
#define PROOF_KEY "tm-proof"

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

/* The last proof */

void tm_analysis_keep_proof(TmAnalysis *analysis, TmScenarioModel *model)
{
    if (!analysis->solution->proved)
        return;
    tm_solution_shrink(analysis->solution);
    g_object_set_data_full(G_OBJECT(model), PROOF_KEY, g_rc_box_acquire(analysis), tm_analysis_release);
}

static gboolean expects_alike(const TmNode *a, const TmNode *b)
{
    guint n_values = a->values ? a->values->len : 0;
    gboolean alike = a->kind == TM_NODE_EXPECT && b->kind == a->kind && a->flawed == b->flawed &&
                     n_values == (b->values ? b->values->len : 0);
    for (TmExpectField field = 0; alike && field < TM_N_EXPECT_FIELDS; field++)
        alike = g_strcmp0(a->expect[field], b->expect[field]) == 0;
    for (guint i = 0; alike && i < n_values; i++) {
        const TmWrittenValue *x = &g_array_index(a->values, TmWrittenValue, i);
        const TmWrittenValue *y = &g_array_index(b->values, TmWrittenValue, i);
        alike = g_str_equal(x->name, y->name) && g_str_equal(x->text, y->text);
    }
    return alike;
}

/* Checks name the players by their colours. Both have as many. */
static gboolean aims_alike(const TmScenario *first, const TmScenario *second)
{
    for (TmPlayer player = 0; player < first->seats->len; player++)
        if (tm_scenario_color(first, player) != tm_scenario_color(second, player))
            return FALSE;
    const TmNode *a = first->puzzle.checks->first_child, *b = second->puzzle.checks->first_child;
    for (; a && b && expects_alike(a, b); a = a->next)
        b = b->next;
    return !a && !b;
}

TmAnalysis *tm_analysis_find_proof(const TmAnalysis *wanted, TmScenarioModel *model)
{
    TmAnalysis *kept = g_object_get_data(G_OBJECT(model), PROOF_KEY);
    gboolean is_same = kept && tm_game_rules(kept->game) == tm_game_rules(wanted->game) &&
                       tm_game_hash(kept->game) == tm_game_hash(wanted->game) &&
                       kept->plan.goal == wanted->plan.goal && kept->plan.player == wanted->plan.player &&
                       (kept->plan.goal != TM_GOAL_REACH || aims_alike(kept->scenario, wanted->scenario));
    return is_same ? kept : NULL;
}

void tm_analysis_prove(TmAnalysis *analysis, TmScenarioModel *model, const TmJobKind *kind, gpointer owner,
                       GtkProgressBar *bar, TmJob **job)
{
    TmAnalysis *known = tm_analysis_find_proof(analysis, model);
    if (known) {
        tm_analysis_release(analysis);
        kind->done(owner, known);
    } else {
        *job = tm_job_start(kind, analysis, owner, bar);
    }
}

/* Finding lines */

static void want_line(TmAnalysis *analysis, const TmRankedMove *move, gboolean is_best)
{
    TmCast cast = tm_cast_of_scenario(analysis->scenario);
    g_autoptr(GArray) actions = tm_solution_move(analysis->solution, move);
    Line *line = g_new(Line, 1);
    g_autofree char *name = tm_explain_choices(analysis->game, &cast, actions);
    gboolean fails = name && !is_best && analysis->solution->proved;
    /* Translators: the name of a variation; %s is a move. */
    *line = (Line){move, fails ? g_strdup_printf(_("%s — fails"), name) : g_strdup(name), NULL};
    g_ptr_array_add(analysis->lines, line);
}

/* The best of the worse moves that score most on the spot, if that is more than `best` scores. */
static const TmRankedMove *find_richest(const TmChoice *choice, const TmRankedMove *best)
{
    const TmRankedMove *found = best;
    for (guint i = choice->n_best; i < choice->n_moves; i++)
        if (choice->moves[i].score > found->score)
            found = &choice->moves[i];
    return found == best ? NULL : found;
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
    want_line(analysis, move, is_best);
    if (!is_best || choice->n_best == choice->n_moves)
        return;
    const TmRankedMove *second = &choice->moves[choice->n_best], *richest = find_richest(choice, move);
    want_line(analysis, second, FALSE);
    if (richest && richest != second)
        want_line(analysis, richest, FALSE);
    for (const TmRankedMove *tempting = NULL;
         analysis->lines->len <= MAX_TEMPTING && (tempting = find_tempting(analysis, choice, move));)
        want_line(analysis, tempting, FALSE);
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

static void tell_written(TmWorkspace *workspace, guint count)
{
    g_autofree char *message =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "This line and %u refutation are now under Steps",
                                    "This line and %u refutations are now under Steps", count - 1),
                        count - 1);
    tm_workspace_say(workspace, count > 1 ? message : _("This line is now under Steps"));
}

void tm_analysis_write_lines(const TmAnalysis *analysis, TmWorkspace *workspace)
{
    g_autoptr(TmScenarioEdit) possible = tm_workspace_begin_edit(workspace);
    if (!possible)
        return;
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(
        tm_document_get_buffer(tm_scenario_model_get_document(tm_workspace_get_scenario(workspace))));
    guint count = 0;
    gtk_text_buffer_begin_user_action(buffer);
    for (guint i = 0; i < analysis->lines->len; i++) {
        const Line *line = analysis->lines->pdata[i];
        const TmMove *end = line->actions
                                ? tm_line_write(workspace, analysis->key, analysis->game, line->actions,
                                                analysis->plan.goal != TM_GOAL_REACH, line->name)
                                : NULL;
        count += end != NULL;
        if (line->actions && !end)
            tm_workspace_say(workspace, _("This move cannot be written here"));
    }
    gtk_text_buffer_end_user_action(buffer);
    const TmMove *point = tm_timeline_find_move(tm_workspace_get_timeline(workspace), analysis->key,
                                                tm_workspace_get_step(workspace)->line);
    if (point && tm_workspace_get_point(workspace)->key != analysis->key)
        tm_scenario_model_stand_at(tm_workspace_get_scenario(workspace), point->step, point);
    if (count > 0)
        tell_written(workspace, count);
}
