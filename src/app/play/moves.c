/* Where play goes on from, and writing a move down with all that follows from it. */
#include "app/play/decision.h"
#include "app/play/playing-private.h"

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

/* The draw, if the user has left that to the pile and nobody could take an abbey instead. */
static gboolean find_automatic_draw(TmPlaying *self, const TmGame *game, TmAction *action)
{
    g_autoptr(GVariant) wanted = g_action_get_state(G_ACTION(tm_action_find(self->actions, "auto-draw")));
    if (!g_variant_get_boolean(wanted) || !tm_game_awaits_tile(game))
        return FALSE;
    g_autoptr(GPtrArray) choices = tm_choices_new(game);
    guint offered = 0;
    for (guint i = 0; i < choices->len; i++)
        offered += !((const TmDecisionChoice *)choices->pdata[i])->aside;
    if (offered == 1)
        *action = ((const TmDecisionChoice *)choices->pdata[0])->pattern;
    return offered == 1 && action->verb == &tm_verb_draw;
}

static void follow(TmPlaying *self, const TmMove *move)
{
    for (const TmMove *next = NULL; (next = find_forced(tm_playing_timeline(self), move));)
        move = next;
    tm_playing_go_to(self, move->step, move);
}

static void write_run(TmPlaying *self, TmStudyRun run)
{
    g_autoptr(TmScenarioEdit) edit = tm_playing_begin(self);
    if (!edit)
        return;
    guint64 key = 0;
    TmStudyResult result =
        tm_study_play_run(tm_scenario_edit_draft(edit), tm_playing_timeline(self), self->point, run, &key);
    tm_playing_commit(self, edit);
    const TmMove *move = tm_timeline_find_move(tm_playing_timeline(self), key, tm_playing_step(self)->line);
    if (result == TM_STUDY_ILLEGAL || !move)
        tm_view_toast(self->view, _("This move cannot be written here"));
    else
        tm_playing_go_to(self, move->step, move);
}

void tm_playing_play(TmPlaying *self, TmAction action, TmPlayer player, const char *caption)
{
    TmTimeline *timeline = tm_playing_timeline(self);
    g_autoptr(TmGame) game = tm_timeline_resume(timeline, self->point);
    guint64 key = apply(game, self->point->key, &action, player);
    const TmMove *known = tm_timeline_find_move(timeline, key, self->point->line);
    if (known) {
        follow(self, known);
        return;
    }
    g_autoptr(GArray) actions = g_array_new(FALSE, FALSE, sizeof(TmAction));
    g_array_append_val(actions, action);
    gboolean goes_on = !action.verb->manual;
    while (goes_on && (tm_game_forced_action(game, &action) || find_automatic_draw(self, game, &action))) {
        g_array_append_val(actions, action);
        apply(game, 0, &action, TM_NO_PLAYER);
    }
    write_run(self, (TmStudyRun){(TmAction *)actions->data, actions->len, player, caption});
}
