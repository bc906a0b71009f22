/* A quiz's checks, worked out from one right answer. */
#include "scenario/quiz.h"
#include "scenario/recorder.h"

/* The scores after the move, and who is then on each tile that has a figure now. */
static TmNode *record_result(const TmScenario *draft, const TmQuiz *quiz, const TmAction *action)
{
    TmNode *checks = tm_node_new(NULL, TM_NODE_PLAY);
    g_autoptr(TmGame) after = tm_game_copy(quiz->game);
    g_autoptr(GArray) figures = tm_game_figures(quiz->game);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    tm_quiz_play(after, action);
    tm_record_scores(draft, checks, after);
    for (guint i = 0; i < figures->len; i++) {
        TmCell cell = g_array_index(figures, TmFigure, i).spot.cell;
        if (!g_hash_table_add(seen, GUINT_TO_POINTER(tm_cell_key(cell))))
            continue;
        tm_record_cell(draft, checks, after, cell);
        g_clear_pointer(&checks->last_child->values, g_array_unref);
    }
    return checks;
}

static void keep_unmet(TmNode *node, TmNode *checks, const TmScenario *draft, const TmGame *game)
{
    TmNode *next = NULL;
    for (TmNode *check = checks->first_child; check; check = next) {
        next = check->next;
        if (tm_quiz_unmet_field(check, draft, game) != TM_N_EXPECT_FIELDS)
            tm_node_move(check, node, NULL);
    }
}

void tm_study_set_quiz_goal(TmScenario *draft, TmNode *node, const TmQuiz *quiz, const TmAction *action)
{
    g_return_if_fail(tm_game_check(quiz->game, action, NULL));
    tm_node_empty(node);
    g_autoptr(TmNode) checks = record_result(draft, quiz, action);
    g_autoptr(TmGame) game = tm_game_copy(quiz->game);
    for (guint i = 0; i < quiz->choices->len && checks->first_child; i++) {
        const TmQuizChoice *other = tm_quiz_choice(quiz, i);
        if (!other->legal)
            continue;
        tm_game_assign(game, quiz->game);
        tm_quiz_play(game, &other->action);
        keep_unmet(node, checks, draft, game);
    }
}
