#include "scenario/point.h"

#include "scenario/decision.h"

/* A turn's implied beginning is no place to stop: the file has nothing there. */
static gboolean is_unwritten(TmTimeline *timeline, const TmMove *move)
{
    g_autoptr(TmGame) game = move->implied ? tm_timeline_resume(timeline, move) : NULL;
    return game && tm_game_awaits_tile(game);
}

/* The move that the timeline has for the action that needs no asking here, or NULL. */
static const TmMove *find_forced(TmTimeline *timeline, const TmMove *move)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, move);
    TmAction action;
    if (!tm_game_forced_action(game, &action))
        return NULL;
    return tm_timeline_find_move(timeline, tm_move_key_after(move->key, &action), move->line);
}

const TmMove *tm_play_point_at(TmTimeline *timeline, const TmStep *step)
{
    if (!tm_timeline_is_playable(timeline))
        return step->move;
    const TmMove *move = step->next || step->line->stopped ? step->move : step->line->end;
    while (is_unwritten(timeline, move))
        move = move->previous;
    for (const TmMove *next = NULL;
         (next = find_forced(timeline, move)) && next->step->index <= MAX(step->index, move->step->index);)
        move = next;
    return move;
}

/* Going back stops where no figure could be deployed too, so that one can be tried. */
const TmMove *tm_play_point_before(TmTimeline *timeline, const TmMove *point)
{
    for (point = point->previous; point; point = point->previous) {
        g_autoptr(TmGame) game = tm_timeline_resume(timeline, point);
        TmAction action;
        if (!is_unwritten(timeline, point) &&
            (!tm_game_forced_action(game, &action) || action.verb == &tm_verb_pass))
            break;
    }
    return point;
}

/* Plays the action after those that it implies, and returns the key of its move. */
static guint64 apply(TmGame *game, guint64 key, const TmAction *action, TmPlayer player)
{
    TmAction implied;
    for (; tm_game_implies(game, action, player, &implied); tm_game_apply(game, &implied))
        key = tm_move_key_after(key, &implied);
    tm_game_apply(game, action);
    return tm_move_key_after(key, action);
}

/* The draw, unless somebody could take a tile of their own instead. */
static gboolean find_automatic_draw(const TmGame *game, TmAction *action)
{
    if (!tm_game_awaits_tile(game))
        return FALSE;
    g_autoptr(GPtrArray) choices = tm_choices_new(game);
    guint offered = 0;
    for (guint i = 0; i < choices->len; i++)
        offered += !((const TmDecisionChoice *)choices->pdata[i])->aside;
    if (offered == 1)
        *action = ((const TmDecisionChoice *)choices->pdata[0])->pattern;
    return offered == 1 && action->verb == &tm_verb_draw;
}

const TmMove *tm_play_point_after(TmTimeline *timeline, const TmMove *point, const TmAction *action,
                                  TmPlayer player)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, point);
    const TmMove *move =
        tm_timeline_find_move(timeline, apply(game, point->key, action, player), point->line);
    for (const TmMove *next = NULL; move && (next = find_forced(timeline, move));)
        move = next;
    return move;
}

GArray *tm_line_actions(const TmLine *line)
{
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    for (const TmMove *move = line->end; move && move->previous; move = move->previous)
        g_array_prepend_vals(actions, &move->action, 1);
    return actions;
}

GArray *tm_play_run_new(TmTimeline *timeline, const TmMove *point, TmAction action, TmPlayer player,
                        gboolean draws)
{
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, point);
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    gboolean goes_on = !action.verb->manual;
    do {
        apply(game, 0, &action, actions->len == 0 ? player : TM_NO_PLAYER);
        g_array_append_val(actions, action);
    } while (goes_on &&
             (tm_game_forced_action(game, &action) || (draws && find_automatic_draw(game, &action))));
    return actions;
}
