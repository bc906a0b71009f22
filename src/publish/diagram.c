#include "publish/diagram.h"

#include "art/board/stage.h"
#include "explain/step.h"
#include "player/solver/puzzle.h"
#include "publish/lesson/premises.h"

#include <glib/gi18n-lib.h>

static TmBox cells_round(TmBox box, double margin)
{
    box = tm_box_grow(box, margin);
    return (TmBox){round(box.left), round(box.top), round(box.right), round(box.bottom)};
}

static TmBox find_frame(const TmScene *scene, const TmDiagramOptions *options)
{
    if (options->crop == TM_CROP_CELLS)
        return tm_box_union(tm_box_of_cell(options->corners[0]), tm_box_of_cell(options->corners[1]));
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    TmBox all = cells_round(stage->bounds, 0);
    TmBox marks = stage->marks[TM_STAGE_OWN_MARKS].highlights->bounds;
    if (options->crop == TM_CROP_NONE || tm_box_is_empty(marks))
        return all;
    TmBox near = cells_round(marks, 1.3);
    return (TmBox){fmax(near.left, all.left), fmax(near.top, all.top), fmin(near.right, all.right),
                   fmin(near.bottom, all.bottom)};
}

char *tm_diagram_get_task(const TmTimeline *timeline, const TmStep *step)
{
    const TmScenario *scenario = tm_timeline_scenario(timeline);
    return scenario->puzzle.given && !step->previous && tm_timeline_is_playable(timeline)
               ? tm_puzzle_describe_task(scenario)
               : NULL;
}

/* Takes over the scene. `frame` may be NULL. */
static TmDiagram *lay_out(TmTimeline *timeline, const TmStep *step, TmScene *scene, const TmBox *frame,
                          const TmDiagramOptions *options)
{
    const TmScenario *scenario = tm_timeline_scenario(timeline);
    TmCast cast = tm_cast_of_scenario(scenario);
    g_autoptr(TmExplanation) explanation =
        options->explained ? tm_explain_step_to_learner(timeline, step) : NULL;
    g_autofree char *told = explanation ? tm_diagram_get_task(timeline, step) : NULL;
    if (explanation && !told)
        told = tm_explanation_narrate(explanation, &cast);
    const TmGame *game = tm_timeline_game(timeline, step);
    gboolean is_puzzle = scenario->puzzle.given && options->scores && tm_timeline_is_playable(timeline) &&
                         !tm_game_is_over(game);
    g_autofree char *holdings =
        options->scores ? (is_puzzle ? tm_describe_premises : tm_describe_holdings)(scenario, game) : NULL;
    g_autoptr(GString) caption = g_string_new(NULL);
    const char *lines[] = {
        told, g_strcmp0(told, options->picture.caption) != 0 ? options->picture.caption : NULL, holdings};
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++)
        if (lines[i] && *lines[i])
            g_string_append_printf(caption, "%s%s", caption->len > 0 ? "\n" : "", lines[i]);
    TmStanding standing = tm_standing_of(game, &cast, scenario->seats->len);
    TmComing coming = is_puzzle ? tm_list_coming(game) : (TmComing){0};
    standing.is_undrawn = !is_puzzle && !standing.in_hand && tm_game_is_between_turns(game) &&
                          tm_game_pile_size(game) > 0 && tm_game_pile_peek(game, 0) != TM_NO_TILE;
    if (standing.is_undrawn)
        standing.in_hand = tm_ruleset_tile(tm_game_rules(game), tm_game_pile_peek(game, 0));
    TmPictureOptions picture = options->picture;
    picture.title = explanation ? explanation->title : NULL;
    picture.caption = caption->len > 0 ? caption->str : NULL;
    picture.standing = options->scores ? &standing : NULL;
    picture.coming = &coming;
    picture.frame = frame;
    TmDiagram diagram = {scene, tm_picture_new_for_scene(scene, &picture)};
    return g_memdup2(&diagram, sizeof diagram);
}

TmDiagram *tm_diagram_new(TmTimeline *timeline, const TmStep *step, const TmDiagramOptions *options)
{
    TmScene *scene = tm_scene_new_for_step(timeline, step);
    TmBox frame = options->crop == TM_CROP_NONE ? TM_BOX_EMPTY : find_frame(scene, options);
    return lay_out(timeline, step, scene, options->crop == TM_CROP_NONE ? NULL : &frame, options);
}

void tm_diagram_free(TmDiagram *diagram)
{
    tm_picture_free(diagram->picture);
    tm_scene_free(diagram->scene);
    g_free(diagram);
}

/* A draw is worth a look only where the tile in hand is shown. */
static gboolean is_worth_showing(const TmStep *step, const TmDiagramOptions *options)
{
    const char *rule = step->event ? step->event->rule : "";
    return step->kind != TM_STEP_QUIZ &&
           (step->remarks ||
            !(g_str_equal(rule, "turn.begin") || (g_str_equal(rule, "tile.draw") && !options->scores)));
}

/* From the last back to the first. */
static GPtrArray *list_steps(const TmStep *first, const TmStep *last, const TmDiagramOptions *options,
                             GError **error)
{
    g_autoptr(GPtrArray) steps = g_ptr_array_new();
    const TmStep *step = last;
    guint end = last->index;
    for (; step && step != first; step = step->previous)
        if (step == last || is_worth_showing(step, options))
            g_ptr_array_add(steps, (gpointer)step);
    g_ptr_array_add(steps, (gpointer)first);
    if (!step)
        g_set_error(error, TM_PICTURE_ERROR, TM_PICTURE_ERROR_FAILED,
                    _("Step %1$u does not lead to step %2$u."), first->index, end);
    else if (steps->len > TM_ANIMATION_MAX_STEPS)
        g_set_error(error, TM_PICTURE_ERROR, TM_PICTURE_ERROR_FAILED,
                    _("An animation can show at most %d steps."), TM_ANIMATION_MAX_STEPS);
    return step && steps->len <= TM_ANIMATION_MAX_STEPS ? g_steal_pointer(&steps) : NULL;
}

GBytes *tm_diagram_animate(TmTimeline *timeline, const TmStep *first, const TmStep *last,
                           const TmDiagramOptions *options, double seconds, GError **error)
{
    g_autoptr(GPtrArray) steps = list_steps(first, last, options, error);
    if (!steps)
        return NULL;
    g_autoptr(GPtrArray) scenes = g_ptr_array_new();
    TmBox frame = TM_BOX_EMPTY;
    for (guint i = steps->len; i-- > 0;) {
        TmScene *scene = tm_scene_new_for_step(timeline, steps->pdata[i]);
        g_ptr_array_add(scenes, scene);
        if (options->crop != TM_CROP_MARKS || scene->marks->len > 0 || (i == 0 && tm_box_is_empty(frame)))
            frame = tm_box_union(frame, find_frame(scene, options));
    }
    g_autoptr(GPtrArray) diagrams = g_ptr_array_new_with_free_func((GDestroyNotify)tm_diagram_free);
    g_autoptr(GPtrArray) pictures = g_ptr_array_new();
    for (guint i = 0; i < scenes->len; i++) {
        TmDiagram *diagram =
            lay_out(timeline, steps->pdata[steps->len - 1 - i], scenes->pdata[i], &frame, options);
        g_ptr_array_add(diagrams, diagram);
        g_ptr_array_add(pictures, diagram->picture);
    }
    return tm_pictures_animate((const TmPicture *const *)pictures->pdata, pictures->len, seconds);
}
