#include "app/puzzle/lines.h"

#include "scenario/study.h"
#include "words/highlight.h"
#include "words/marks.h"
#include "words/preview.h"

void tm_line_preview(TmStage *stage, const TmGame *game, const TmCast *cast, const GArray *actions)
{
    g_autoptr(TmGame) after = tm_game_copy(game);
    TmScene *marks = tm_scene_new();
    for (guint i = 0; i < actions->len; i++) {
        const TmAction *action = &g_array_index(actions, TmAction, i);
        if (action->verb == &tm_verb_place) {
            tm_mark_spot(marks, TM_MARK_FOCUS, tm_spot_of_cell(action->target.spot.cell), NULL);
        } else if (!tm_spot_is_nowhere(action->target.spot)) {
            tm_preview_mark_attempt(marks, after, cast, action);
        }
        tm_game_apply(after, action);
    }
    TmBoardView *board = tm_stage_get_board(stage);
    tm_board_view_set_scene(board, tm_scene_new_for_game(after, cast), TM_BOARD_STAY);
    tm_board_view_set_overlay(board, marks);
    if (marks->marks->len > 0)
        tm_board_view_reveal_cell(
            board, g_array_index(g_array_index(marks->marks, TmMark, 0).spots, TmSpot, 0).cell);
}

/* Of TmAction: the line without what a file implies before its first tile, and with the final scoring. */
static GArray *prepare_run(const TmGame *start, const GArray *actions, gboolean to_the_end, TmPlayer *player)
{
    g_autoptr(TmGame) game = tm_game_copy(start);
    GArray *run = g_array_new(FALSE, FALSE, sizeof(TmAction));
    for (guint i = 0; i < actions->len; i++) {
        const TmAction *action = &g_array_index(actions, TmAction, i);
        gboolean opening = run->len == 0 && !tm_game_tile_in_hand(game) && !tm_game_placed_tile(game).tile;
        if (opening && tm_game_pile_size(game) == 0 && tm_action_taken_tile(action, game) != TM_NO_TILE)
            *player = tm_game_active_player(game);
        if (!opening || (action->verb != &tm_verb_begin_turn && action->verb != &tm_verb_pass))
            g_array_append_vals(run, action, 1);
        tm_game_apply(game, action);
    }
    g_auto(TmActionList) legal = {0};
    tm_game_legal(game, &legal);
    if (legal.count == 1 && legal.actions[0].verb == &tm_verb_end_game && to_the_end)
        g_array_append_vals(run, legal.actions, 1);
    return run;
}

static const TmMove *find_move(TmWorkspace *workspace, guint64 key)
{
    return tm_timeline_find_move(tm_workspace_get_timeline(workspace), key,
                                 tm_workspace_get_step(workspace)->line);
}

static void name_variation(TmWorkspace *workspace, const TmMove *end, const char *name)
{
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(workspace);
    tm_study_name(tm_scenario_edit_draft(edit), end->line->node, name);
    tm_workspace_commit(workspace, edit);
}

const TmMove *tm_line_write(TmWorkspace *workspace, guint64 from, const TmGame *game, const GArray *actions,
                            gboolean to_the_end, const char *name)
{
    TmPlayer player = TM_NO_PLAYER;
    g_autoptr(GArray) run = prepare_run(game, actions, to_the_end, &player);
    g_autoptr(TmScenarioEdit) edit = tm_workspace_begin_edit(workspace);
    const TmMove *point = find_move(workspace, from);
    guint64 key = 0;
    if (!edit || !point || run->len == 0)
        return NULL;
    TmStudyResult result =
        tm_study_play_run(tm_scenario_edit_draft(edit), tm_workspace_get_timeline(workspace), point,
                          (TmStudyRun){(TmAction *)run->data, run->len, player, NULL}, &key);
    tm_workspace_commit(workspace, edit);
    if (name && result == TM_STUDY_BRANCHED && find_move(workspace, key))
        name_variation(workspace, find_move(workspace, key), name);
    return result == TM_STUDY_ILLEGAL ? NULL : find_move(workspace, key);
}

gboolean tm_line_play(TmWorkspace *workspace, guint64 from, const TmGame *game, const GArray *actions)
{
    const TmMove *end = tm_line_write(workspace, from, game, actions, TRUE, NULL);
    if (end)
        tm_scenario_model_stand_at(tm_workspace_get_scenario(workspace), end->step, end);
    return end != NULL;
}
