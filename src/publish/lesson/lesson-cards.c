/* A timeline as cards. */
#include "explain/step.h"
#include "publish/lesson/cards.h"

/* The replies to further picks have words alone. */
#define MAX_PICTURED_REPLIES 64

/* The engine's reply to a guess that no answer is near, with a blank in the guess's place. */
static TmQuizReply *judge_any_guess(const TmQuiz *quiz, int extreme)
{
    TmQuizReply *reply = tm_quiz_judge_number(quiz, extreme);
    g_autofree char *digits = g_strdup_printf("%d", extreme);
    g_autofree char *told = reply->text;
    GString *text = g_string_new(told);
    g_string_replace(text, digits, "{guess}", 1);
    reply->text = g_string_free(text, FALSE);
    return reply;
}

static void add_pick(TmHandoutQuestion *question, const TmQuiz *quiz, guint index)
{
    const TmQuizChoice *choice = tm_quiz_choice(quiz, index);
    gboolean is_move = question->kind == TM_ANSWER_MOVE;
    TmHandoutPick *pick = tm_question_add_pick(question);
    pick->title = tm_quiz_choice_title(quiz, index);
    g_array_append_vals(pick->spots, choice->spots->data, choice->spots->len);
    if (is_move && choice->action.verb == &tm_verb_place)
        pick->tile = (TmLaidTile){.tile = tm_game_tile_in_hand(quiz->game),
                                  .cell = choice->action.target.spot.cell,
                                  .rotation = (TmRotation)choice->action.value};
    pick->reply = tm_quiz_judge_choice(quiz, index);
    pick->reply->right = choice->right;
    if (index >= MAX_PICTURED_REPLIES || (choice->right && !is_move))
        g_clear_pointer(&pick->reply->scene, tm_scene_free);
}

static void add_shortfalls(TmHandoutQuestion *question, const TmQuiz *quiz)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < quiz->choices->len; i++) {
        if (!tm_quiz_choice(quiz, i)->right)
            continue;
        g_autoptr(TmQuizReply) reply = tm_quiz_judge_places(quiz, (const guint *)found->data, found->len);
        g_ptr_array_add(question->shortfalls, g_steal_pointer(&reply->text));
        g_array_append_val(found, i);
    }
}

static TmAnswerKind kind_of_answer(const TmQuiz *quiz)
{
    if (tm_quiz_asks_number(quiz))
        return TM_ANSWER_NUMBER;
    return quiz->written->ask == TM_ASK_PLACES ? TM_ANSWER_PLACES : TM_ANSWER_MOVE;
}

static void add_question(TmCard *card, TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(TmQuiz) quiz = tm_quiz_new(timeline, step);
    if (!tm_quiz_has_answer(quiz))
        return;
    TmHandoutQuestion *question = tm_card_add_question(card, kind_of_answer(quiz));
    question->hint = tm_quiz_hint(quiz);
    question->solution = tm_quiz_solution(quiz);
    if (question->kind == TM_ANSWER_NUMBER) {
        question->number = quiz->number;
        question->too_low = judge_any_guess(quiz, G_MININT);
        question->too_high = judge_any_guess(quiz, G_MAXINT);
        return;
    }
    for (guint i = 0; i < quiz->choices->len; i++)
        add_pick(question, quiz, i);
    if (question->kind == TM_ANSWER_PLACES)
        add_shortfalls(question, quiz);
}

static gboolean is_routine(const TmStep *step)
{
    return step->event && !step->remarks &&
           (g_str_equal(step->event->rule, "turn.begin") || g_str_equal(step->event->rule, "tile.draw"));
}

static void add_step(TmChapter *chapter, TmTimeline *timeline, const TmStep *step)
{
    TmCast cast = tm_cast_of_scenario(chapter->scenario);
    const TmGame *game = tm_timeline_game(timeline, step);
    g_autoptr(TmExplanation) explanation = tm_explain_step_in(timeline, step, game);
    TmCard *card = tm_chapter_add_card(
        chapter, step->previous ? chapter->cards->pdata[step->previous->index] : NULL, game);
    card->heading = tm_step_heading(timeline, step);
    card->title = g_strdup(step->kind == TM_STEP_OPENING ? explanation->line : explanation->title);
    card->text = tm_explanation_narrate(explanation, &cast);
    card->notes = step->kind == TM_STEP_NOTE ? NULL : tm_step_notes(step);
    card->routine = is_routine(step);
    card->scene = tm_scene_new_for_step(timeline, step);
    if (step->line->parent && step == step->line->first)
        card->line_name = tm_line_heading(step->line);
    if (step->kind == TM_STEP_QUIZ)
        add_question(card, timeline, step);
}

void tm_chapter_fill_lesson(TmChapter *chapter, TmTimeline *timeline)
{
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++)
        add_step(chapter, timeline, tm_timeline_step(timeline, i));
}
