/* A timeline as cards. */
#include "explain/step.h"
#include "publish/lesson/cards.h"
#include "publish/lesson/premises.h"
#include "words/prompts.h"

/* The replies to further picks have words alone. */
#define MAX_PICTURED_REPLIES 400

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
    TmHandoutPick *pick = tm_picks_add(question->picks);
    pick->title = tm_quiz_choice_title(quiz, index);
    g_array_append_vals(pick->spots, choice->spots->data, choice->spots->len);
    if (is_move && pick->spots->len > 0) {
        TmCast cast = tm_cast_of_scenario(tm_timeline_scenario(quiz->timeline));
        pick->mode = tm_prompt_for_action(quiz->game, &cast, &choice->action, quiz->player, TM_PROMPT_MODE);
        tm_pick_set_places(pick, quiz->game, &choice->action);
    }
    pick->reply = tm_quiz_judge_choice(quiz, index);
    pick->reply->right = choice->right;
    if (index >= MAX_PICTURED_REPLIES || (choice->right && question->kind == TM_ANSWER_PLACES))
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

static void add_foreseen_numbers(TmHandoutQuestion *question, const TmQuiz *quiz)
{
    g_autoptr(GArray) numbers = tm_quiz_foreseen_numbers(quiz);
    for (guint i = 0; i < numbers->len; i++) {
        TmHandoutPick *pick = tm_picks_add(question->picks);
        pick->title = g_strdup_printf("%d", g_array_index(numbers, int, i));
        pick->reply = tm_quiz_judge_number(quiz, g_array_index(numbers, int, i));
    }
}

static TmAnswerKind kind_of_answer(const TmQuiz *quiz)
{
    if (tm_quiz_asks_number(quiz))
        return TM_ANSWER_NUMBER;
    if (tm_quiz_is_listed(quiz))
        return TM_ANSWER_LISTED;
    return quiz->written->ask == TM_ASK_PLACES ? TM_ANSWER_PLACES : TM_ANSWER_MOVE;
}

static void add_question(TmCard *card, TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(TmQuiz) quiz = tm_quiz_new(timeline, step);
    if (!tm_quiz_has_answer(quiz))
        return;
    TmHandoutQuestion *question = tm_card_add_question(card, kind_of_answer(quiz));
    question->hint = tm_quiz_hint(quiz);
    question->is_own_hint = quiz->written->hint != NULL;
    question->asks_cell = quiz->written->verb == &tm_verb_place;
    question->solution = tm_quiz_solution(quiz);
    if (question->kind == TM_ANSWER_NUMBER) {
        question->number = quiz->number;
        question->too_low = judge_any_guess(quiz, G_MININT);
        question->too_high = judge_any_guess(quiz, G_MAXINT);
        add_foreseen_numbers(question, quiz);
        return;
    }
    for (guint i = 0; i < quiz->choices->len; i++)
        add_pick(question, quiz, i);
    if (question->kind == TM_ANSWER_PLACES)
        add_shortfalls(question, quiz);
}

static gboolean follows_rule(const TmStep *step, const char *rule)
{
    return step->event && g_str_equal(step->event->rule, rule);
}

static TmCardWeight weigh(const TmStep *step, const TmExplanation *explanation)
{
    if (step->remarks || step->kind != TM_STEP_EVENT || explanation->unchecked)
        return TM_CARD_REMARKED;
    if (explanation->shares->len > 0)
        return TM_CARD_SCORING;
    return follows_rule(step, "turn.begin") || follows_rule(step, "tile.draw") ? TM_CARD_ROUTINE
                                                                               : TM_CARD_PLAIN;
}

/* Whether it is a question whose answer depends on which kinds of figure are at hand. */
static gboolean asks_for_figure(const TmStep *step, const TmGame *game)
{
    const TmVerb *verb = step->kind == TM_STEP_QUIZ ? step->node->quiz.verb : NULL;
    return verb && tm_verb_find_param(verb, TM_PARAM_FIGURE_KIND) &&
           tm_ruleset_n_figures(tm_game_rules(game)) > 1;
}

static void add_step(TmChapter *chapter, TmTimeline *timeline, const TmStep *step)
{
    TmCast cast = tm_cast_of_scenario(chapter->scenario);
    g_autoptr(TmExplanation) explanation = tm_explain_step_to_learner(timeline, step);
    const TmGame *game = tm_timeline_game(timeline, step);
    TmCard *card = tm_chapter_add_card(
        chapter, step->previous ? chapter->cards->pdata[step->previous->index] : NULL, game);
    card->heading = tm_step_heading(timeline, step);
    card->title = g_strdup(step->kind == TM_STEP_OPENING ? explanation->line : explanation->title);
    card->text = tm_explanation_narrate(explanation, &cast);
    card->is_note = step->kind == TM_STEP_NOTE;
    card->notes = card->is_note ? NULL : tm_step_notes(step);
    card->weight = weigh(step, explanation);
    if (follows_rule(step, "tile.place") || follows_rule(step, "deploy.figure"))
        card->summary = g_strconcat(explanation->line, ".", NULL);
    else if (explanation->unchecked)
        card->summary = g_strjoin("\n", explanation->line, card->text, NULL);
    card->holdings =
        (asks_for_figure(step, game) ? tm_describe_supplies : tm_describe_holdings)(chapter->scenario, game);
    card->scene = tm_scene_new_for_step(timeline, step);
    if (step->line->parent && step == step->line->first)
        tm_card_begin_line(card, tm_line_heading(step->line));
    if (step->kind == TM_STEP_QUIZ)
        add_question(card, timeline, step);
}

void tm_chapter_fill_lesson(TmChapter *chapter, TmTimeline *timeline)
{
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++)
        add_step(chapter, timeline, tm_timeline_step(timeline, i));
}
