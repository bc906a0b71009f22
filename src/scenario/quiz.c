#include "engine/lookahead.h"
#include "scenario/expect.h"
#include "scenario/quiz-private.h"

static void clear_choice(gpointer choice)
{
    g_array_unref(((TmQuizChoice *)choice)->spots);
}

TmPlayer tm_quiz_player(const TmWrittenQuiz *written, const TmScenario *scenario, const TmGame *game)
{
    TmPlayer player = tm_scenario_player(scenario, written->player);
    if (player == TM_NO_PLAYER && written->verb)
        player = tm_game_decider(game);
    return player == TM_NO_PLAYER ? tm_game_active_player(game) : player;
}

TmSpot tm_quiz_find_place(const TmGame *game, const char *name)
{
    TmSpot spots[2];
    TmDrawing place = {.kind = TM_DRAWING_RING, .at = (char *)name};
    return tm_drawing_spots(&place, game, spots) ? spots[0] : TM_NOWHERE;
}

TmSpot tm_quiz_origin(const TmQuiz *quiz)
{
    return tm_quiz_find_place(quiz->game, quiz->written->from);
}

gboolean tm_spot_lies_in(TmSpot spot, TmSpot place)
{
    gboolean whole_cell = place.segment == TM_NO_PART && place.corner == TM_NO_PART;
    return whole_cell ? tm_cell_equal(spot.cell, place.cell) : tm_spot_equal(spot, place);
}

gboolean tm_quiz_concerns(const TmQuiz *quiz, const TmAction *action)
{
    TmFigureKind kind = action->source.kind == TM_NO_FIGURE ? action->target.kind : action->source.kind;
    return action->verb == quiz->written->verb &&
           (quiz->figure == TM_NO_FIGURE || kind == TM_NO_FIGURE || kind == quiz->figure) &&
           (!quiz->written->from || tm_spot_lies_in(action->source.spot, tm_quiz_origin(quiz)));
}

void tm_quiz_play(TmGame *game, const TmAction *action)
{
    TmAction end = tm_action_new(&tm_verb_end_turn);
    TmAction pass;
    tm_game_apply(game, action);
    while (tm_game_passes_over(game, &end, &pass))
        tm_game_apply(game, &pass);
    if (tm_game_check(game, &end, NULL))
        tm_game_apply(game, &end);
}

TmExpectField tm_quiz_unmet_field(const TmNode *check, const TmScenario *scenario, const TmGame *game)
{
    for (TmExpectField field = 0; field < TM_N_EXPECT_FIELDS; field++) {
        if (!check->expect[field] || !tm_expect_compares(field))
            continue;
        g_autofree char *wanted = tm_expect_wanted(check, field);
        g_autofree char *actual = tm_expect_actual(check, field, scenario, game);
        if (g_strcmp0(wanted, actual) != 0)
            return field;
    }
    if (!tm_expect_values_hold(check, scenario, game))
        return TM_EXPECT_PLAYER;
    return TM_N_EXPECT_FIELDS;
}

const TmNode *tm_quiz_unmet_check(const TmQuiz *quiz, const TmGame *after)
{
    TM_FOREACH_NODE (check, quiz->step->node)
        if (check != quiz->example &&
            tm_quiz_unmet_field(check, tm_timeline_scenario(quiz->timeline), after) != TM_N_EXPECT_FIELDS)
            return check;
    return NULL;
}

gboolean tm_quiz_accepts(const TmQuiz *quiz, const TmAction *action)
{
    if (quiz->example && !tm_quiz_is_like_example(quiz, action))
        return FALSE;
    if (!quiz->step->node->first_child)
        return TRUE;
    g_autoptr(TmGame) game = tm_game_copy(quiz->game);
    tm_quiz_play(game, action);
    return !tm_quiz_unmet_check(quiz, game);
}

static void work_out_choices(TmQuiz *quiz)
{
    const TmWrittenQuiz *written = quiz->written;
    if (written->figure) {
        quiz->figure = tm_ruleset_find_figure(tm_game_rules(quiz->game), written->figure);
        if (quiz->figure == TM_NO_FIGURE)
            return;
    } else if (written->verb == &tm_verb_deploy && written->ask != TM_ASK_MOVE) {
        quiz->figure = TM_FOLLOWER;
    }
    tm_quiz_list_choices(quiz);
    TM_FOREACH_NODE (child, quiz->step->node)
        quiz->example = child->kind == TM_NODE_ACTION ? child : quiz->example;
    quiz->goal = quiz->example ? tm_quiz_find_goal(quiz, quiz->example) : NULL;
    for (guint i = 0; i < quiz->choices->len; i++) {
        TmQuizChoice *choice = &g_array_index(quiz->choices, TmQuizChoice, i);
        choice->right = choice->legal && tm_quiz_accepts(quiz, &choice->action);
        quiz->n_right += choice->right;
    }
    quiz->number = (int)quiz->n_right;
}

/* The move that ends the game on the step's line, or NULL. */
static const TmMove *find_game_end(const TmStep *step)
{
    const TmMove *move = step->line->end;
    while (move && move->action.verb != &tm_verb_end_game)
        move = move->previous;
    return move;
}

/* With nothing else to come, a question about the next points is one about the final scoring. */
static gboolean is_about_final_scoring(const TmQuiz *quiz, const TmMove *end)
{
    const TmStep *step = quiz->step;
    while (step && (step->kind == TM_STEP_QUIZ || step->kind == TM_STEP_NOTE))
        step = step->next;
    return quiz->written->ask == TM_ASK_FINAL_GAIN || quiz->written->ask == TM_ASK_FINAL_SCORE ||
           (end && (!step || step->move == end));
}

static void work_out_points(TmQuiz *quiz)
{
    const TmMove *end = find_game_end(quiz->step);
    const TmMove *start = quiz->step->move;
    const TmStep *last = quiz->step;
    if (is_about_final_scoring(quiz, end)) {
        if (!end)
            return;
        start = end->previous;
        last = end->step;
    } else {
        guint turn = quiz->step->turn + (tm_game_is_between_turns(quiz->game) ? 1 : 0);
        while (last->next && last->next->turn <= turn)
            last = last->next;
        if (last->turn != turn || last->kind == TM_STEP_ILLEGAL || (last->line->waiting && !last->next))
            return;
    }
    g_autoptr(TmGame) before = tm_timeline_resume(quiz->timeline, start);
    g_autoptr(TmGame) after = tm_timeline_resume(quiz->timeline, last->move);
    quiz->onset = start->step;
    quiz->outcome = last;
    quiz->number = tm_game_score(after, quiz->player);
    if (quiz->written->ask == TM_ASK_GAIN || quiz->written->ask == TM_ASK_FINAL_GAIN)
        quiz->number -= tm_game_score(before, quiz->player);
}

TmQuiz *tm_quiz_new(TmTimeline *timeline, const TmStep *step)
{
    g_return_val_if_fail(step->kind == TM_STEP_QUIZ, NULL);
    TmQuiz *quiz = g_new(TmQuiz, 1);
    *quiz = (TmQuiz){timeline,
                     step,
                     &step->node->quiz,
                     tm_game_copy(tm_timeline_game(timeline, step)),
                     .figure = TM_NO_FIGURE,
                     .choices = g_array_new(FALSE, FALSE, sizeof(TmQuizChoice))};
    g_array_set_clear_func(quiz->choices, clear_choice);
    quiz->player = tm_quiz_player(quiz->written, tm_timeline_scenario(timeline), quiz->game);
    if (quiz->written->verb)
        work_out_choices(quiz);
    else if (tm_quiz_is_listed(quiz))
        tm_quiz_list_options(quiz);
    else
        work_out_points(quiz);
    return quiz;
}

void tm_quiz_free(TmQuiz *quiz)
{
    g_array_unref(quiz->choices);
    g_clear_pointer(&quiz->goal, tm_quiz_ends_free);
    tm_game_free(quiz->game);
    g_free(quiz);
}

const TmQuizChoice *tm_quiz_find_choice(const TmQuiz *quiz, const TmAction *action)
{
    for (guint i = 0; i < quiz->choices->len; i++)
        if (tm_action_equal(&tm_quiz_choice(quiz, i)->action, action))
            return tm_quiz_choice(quiz, i);
    return NULL;
}

const TmQuizChoice *tm_quiz_plainest_choice(const TmQuiz *quiz, const TmQuizChoice *choice)
{
    if (choice->action.verb != &tm_verb_place)
        return choice;
    guint period = tm_tile_period(tm_game_tile_in_hand(quiz->game));
    TmAction twin = choice->action;
    for (twin.value %= period; twin.value < choice->action.value; twin.value += period) {
        const TmQuizChoice *plainer = tm_quiz_find_choice(quiz, &twin);
        if (plainer && plainer->legal == choice->legal && plainer->right == choice->right)
            return plainer;
    }
    return choice;
}

gboolean tm_quiz_takes_any_move(const TmQuiz *quiz)
{
    guint n_legal = 0;
    for (guint i = 0; i < quiz->choices->len; i++)
        n_legal += tm_quiz_choice(quiz, i)->legal;
    return quiz->written->ask == TM_ASK_MOVE && n_legal > 1 && n_legal == quiz->n_right;
}

const TmQuizChoice *tm_quiz_played_choice(const TmQuiz *quiz)
{
    const TmStep *next = quiz->step;
    while (next && next->kind != TM_STEP_EVENT)
        next = next->next;
    return next ? tm_quiz_find_choice(quiz, &next->action) : NULL;
}

const TmQuizChoice *tm_quiz_model_choice(const TmQuiz *quiz)
{
    const TmQuizChoice *choice = tm_quiz_played_choice(quiz);
    if (!choice || !choice->right)
        choice = tm_quiz_example_choice(quiz);
    for (guint i = 0; i < quiz->choices->len && (!choice || !choice->right); i++)
        choice = tm_quiz_choice(quiz, i);
    return choice && choice->right ? choice : NULL;
}

gboolean tm_quiz_asks_number(const TmQuiz *quiz)
{
    return quiz->written->ask == TM_ASK_CHOICES || tm_ask_is_for_points(quiz->written->ask);
}

gboolean tm_quiz_has_answer(const TmQuiz *quiz)
{
    return quiz->written->ask == TM_ASK_CHOICES || quiz->n_right > 0 || quiz->outcome;
}
