#include "app/stage/stepping.h"

#include "app/actions.h"

#define PLAY_LEAST_MS 1200U
#define PLAY_MOST_MS 9000U
#define PLAY_MS_PER_CHARACTER 22U

struct TmStepping {
    GActionMap *actions;
    TmScenarioModel *model;
    TmStepCard *card;
    guint play_source;
};

static gboolean is_barred(TmScenarioModel *model, const TmStep *step)
{
    return tm_scenario_model_limit(model, step) != step;
}

/* The question may be the line's last step. */
static gboolean has_barrier(TmScenarioModel *model, const TmLine *line)
{
    return is_barred(model, &(TmStep){.line = line, .index = line->last->index + 1});
}

gboolean tm_step_is_withheld(TmScenarioModel *model, const TmStep *step)
{
    for (const TmLine *line = step->line; line->parent; line = line->parent)
        if (has_barrier(model, line->parent) && !tm_scenario_model_has_reached(model, line->first))
            return TRUE;
    return is_barred(model, step);
}

/* Where each move leads from the step that is shown: NULL, or that same step, if nowhere. */

static const TmStep *find_first(TmScenarioModel *model, const TmStep *step)
{
    return tm_timeline_step(tm_scenario_model_get_timeline(model), 0);
}

static const TmStep *find_last(TmScenarioModel *model, const TmStep *step)
{
    return step->line->last;
}

static const TmStep *find_previous(TmScenarioModel *model, const TmStep *step)
{
    return step->previous;
}

static const TmStep *find_next(TmScenarioModel *model, const TmStep *step)
{
    return step->next;
}

static const TmStep *find_previous_turn(TmScenarioModel *model, const TmStep *step)
{
    return tm_step_previous_turn(step);
}

static const TmStep *find_next_turn(TmScenarioModel *model, const TmStep *step)
{
    return tm_step_next_turn(step);
}

static const TmStep *find_listed(TmScenarioModel *model, const TmStep *step, int by)
{
    const TmTimeline *timeline = tm_scenario_model_get_timeline(model);
    for (int i = (int)step->index + by; i >= 0 && i < (int)tm_timeline_n_steps(timeline); i += by)
        if (!tm_step_is_withheld(model, tm_timeline_step(timeline, (guint)i)))
            return tm_timeline_step(timeline, (guint)i);
    return NULL;
}

static const TmStep *find_above(TmScenarioModel *model, const TmStep *step)
{
    return find_listed(model, step, -1);
}

static const TmStep *find_below(TmScenarioModel *model, const TmStep *step)
{
    return find_listed(model, step, 1);
}

static const TmStep *find_variation(TmScenarioModel *model, const TmStep *step)
{
    const TmStep *variation = tm_scenario_model_find_variation(model);
    return variation && !tm_step_is_withheld(model, variation) ? variation : NULL;
}

static const TmStep *find_fork(TmScenarioModel *model, const TmStep *step)
{
    return step->line->first->previous;
}

typedef struct {
    const char *name;
    const TmStep *(*find)(TmScenarioModel *model, const TmStep *step);
} Move;

static const Move moves[] = {
    {"first", find_first},
    {"last", find_last},
    {"previous", find_previous},
    {"next", find_next},
    {"previous-turn", find_previous_turn},
    {"next-turn", find_next_turn},
    {"above", find_above},
    {"below", find_below},
    {"enter-variation", find_variation},
    {"leave-variation", find_fork},
};

static const TmStep *destination(TmStepping *stepping, const Move *move)
{
    const TmStep *step = tm_scenario_model_get_step(stepping->model);
    const TmStep *found =
        step ? tm_scenario_model_limit(stepping->model, move->find(stepping->model, step)) : NULL;
    return found == step ? NULL : found;
}

static void make_move(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TmStepping *stepping = data;
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (g_str_equal(moves[i].name, g_action_get_name(G_ACTION(action))))
            tm_scenario_model_go_to(stepping->model, destination(stepping, &moves[i]));
    }
}

static void go_to_failure(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    TmStepping *stepping = data;
    tm_scenario_model_go_to(stepping->model, tm_scenario_model_find_failure(stepping->model));
}

/* Playing */

static void show_playing(TmStepping *stepping)
{
    g_simple_action_set_state(tm_action_find(stepping->actions, "play"),
                              g_variant_new_boolean(stepping->play_source != 0));
}

void tm_stepping_pause(TmStepping *stepping)
{
    if (!stepping->play_source)
        return;
    g_clear_handle_id(&stepping->play_source, g_source_remove);
    show_playing(stepping);
}

static void play_step(gpointer data)
{
    TmStepping *stepping = data;
    const TmStep *step = tm_scenario_model_get_step(stepping->model);
    stepping->play_source = 0;
    step = step->next ? step->next : find_first(stepping->model, step);
    tm_scenario_model_go_to(stepping->model, step);

    guint delay = PLAY_LEAST_MS + PLAY_MS_PER_CHARACTER * tm_step_card_get_length(stepping->card);
    if (step->next && step->kind != TM_STEP_QUIZ)
        stepping->play_source = g_timeout_add_once(MIN(delay, PLAY_MOST_MS), play_step, stepping);
    show_playing(stepping);
}

static void set_playing(GSimpleAction *action, GVariant *playing, gpointer data)
{
    tm_stepping_pause(data);
    if (g_variant_get_boolean(playing))
        play_step(data);
}

/* Any move but its own stops the playing. */
static void on_model_changed(TmStepping *stepping)
{
    tm_stepping_pause(stepping);
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++)
        tm_action_set_enabled(stepping->actions, moves[i].name, destination(stepping, &moves[i]) != NULL);
    tm_action_set_enabled(stepping->actions, "play",
                          tm_scenario_model_get_course_length(stepping->model) > 1);
}

TmStepping *tm_stepping_new(GActionMap *actions, TmScenarioModel *model, TmStepCard *card)
{
    static const GActionEntry others[] = {
        {.name = "play", .state = "false", .change_state = set_playing},
        {.name = "next-failure", .activate = go_to_failure},
    };
    TmStepping *stepping = g_new(TmStepping, 1);
    *stepping = (TmStepping){.actions = actions, .model = model, .card = card};
    g_action_map_add_action_entries(actions, others, G_N_ELEMENTS(others), stepping);
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++)
        g_action_map_add_action_entries(
            actions, &(GActionEntry){.name = moves[i].name, .activate = make_move}, 1, stepping);
    g_signal_connect_swapped(model, "loaded", G_CALLBACK(on_model_changed), stepping);
    g_signal_connect_swapped(model, "stepped", G_CALLBACK(on_model_changed), stepping);
    g_signal_connect_swapped(model, "barrier-moved", G_CALLBACK(on_model_changed), stepping);
    on_model_changed(stepping);
    return stepping;
}

void tm_stepping_free(TmStepping *stepping)
{
    g_clear_handle_id(&stepping->play_source, g_source_remove);
    g_signal_handlers_disconnect_by_data(stepping->model, stepping);
    g_free(stepping);
}
