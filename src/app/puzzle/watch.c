#include "app/puzzle/watch.h"

#include "app/puzzle/analysis.h"
#include "app/puzzle/words.h"

#define PAUSE_MS 300

struct TmPuzzleWatch {
    TmScenarioModel *model;
    void (*changed)(gpointer data);
    gpointer data;
    TmProblems *problems;
    guint timer;
    TmJob *job;
};

const TmProblems *tm_puzzle_watch_get_problems(const TmPuzzleWatch *watch)
{
    return watch->problems;
}

static void clear_problems(TmPuzzleWatch *self)
{
    tm_problems_free(self->problems);
    self->problems = tm_problems_new();
}

/* The author may have proved it with more time than this has. */
static void on_solved(gpointer owner, gpointer data)
{
    TmPuzzleWatch *self = owner;
    TmAnalysis *analysis = data;
    guint n_earlier = tm_problems_length(self->problems);
    self->job = NULL;
    clear_problems(self);
    tm_analysis_keep_proof(analysis, self->model);
    if (analysis->solution->proved)
        tm_puzzle_judge(tm_timeline_scenario(tm_scenario_model_get_timeline(self->model)), analysis->solution,
                        self->problems);
    if (n_earlier + tm_problems_length(self->problems) > 0)
        self->changed(self->data);
}

static void solve(gpointer data)
{
    static const TmJobKind kind = {tm_analysis_run, on_solved, tm_analysis_release, NULL};
    TmPuzzleWatch *self = data;
    TmTimeline *timeline = tm_scenario_model_get_timeline(self->model);
    TmAnalysis *analysis =
        tm_analysis_new(timeline, tm_timeline_step(timeline, 0)->move,
                        tm_timeline_scenario(timeline)->puzzle.goal, TM_PUZZLE_CHECK_SECONDS);
    analysis->plan.threads = 1;
    self->timer = 0;
    tm_analysis_prove(analysis, self->model, &kind, self, NULL, &self->job);
}

static void rest(TmPuzzleWatch *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->job, tm_job_abandon);
}

static gboolean states_value(TmScenarioModel *model)
{
    if (!tm_scenario_model_is_playable(model) ||
        tm_document_is_read_only(tm_scenario_model_get_document(model)))
        return FALSE;
    const TmScenario *scenario = tm_timeline_scenario(tm_scenario_model_get_timeline(model));
    return scenario->puzzle.given && scenario->puzzle.has_value &&
           !tm_goal_find_fault(scenario->puzzle.goal, scenario);
}

/* The warnings stay until the next proof, so that they do not flicker. */
static void on_loaded(TmPuzzleWatch *self, gboolean same_document)
{
    rest(self);
    if (states_value(self->model))
        self->timer = g_timeout_add_once(PAUSE_MS, solve, self);
    if (!same_document || !self->timer)
        clear_problems(self);
}

TmPuzzleWatch *tm_puzzle_watch_new(TmScenarioModel *model, void (*changed)(gpointer data), gpointer data)
{
    TmPuzzleWatch *self = g_new(TmPuzzleWatch, 1);
    *self = (TmPuzzleWatch){model, changed, data, .problems = tm_problems_new()};
    g_signal_connect_swapped(model, "loaded", G_CALLBACK(on_loaded), self);
    return self;
}

void tm_puzzle_watch_free(TmPuzzleWatch *watch)
{
    g_signal_handlers_disconnect_by_data(watch->model, watch);
    rest(watch);
    tm_problems_free(watch->problems);
    g_free(watch);
}
