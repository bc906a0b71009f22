/* A quiz in a player's words: its question, the verdict on an answer, and its solution. Every string is plain
 * text. The question's picture is tm_scene_new_for_step(), which gives nothing away. */
#pragma once

#include "base/problem.h"
#include "scenario/quiz.h"
#include "words/scene.h"

typedef struct {
    gboolean right;
    char *text;       /* A sentence or two */
    const char *rule; /* The rule behind it, or NULL */
    TmScene *scene;   /* The whole board, with marks. The caller may take it */
} TmQuizReply;

void tm_quiz_reply_free(TmQuizReply *reply);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmQuizReply, tm_quiz_reply_free)

/* The author's prompt, or else one that fits what is asked. */
char *tm_quiz_prompt(const TmQuiz *quiz);
/* The author's hint, or else a general one. */
char *tm_quiz_hint(const TmQuiz *quiz);
/* "The road at 1,0", "Mayor on the city at 2,0" or "1,0, turned 90°": tells it from the other choices. */
char *tm_quiz_choice_title(const TmQuiz *quiz, guint index);

/* The author's own reply to a wrong answer comes first in each verdict. */

/* Any action may be tried, whether or not it is among the choices. */
TmQuizReply *tm_quiz_judge_move(const TmQuiz *quiz, const TmAction *action);
/* One option of a listed question, or one of the moves. */
TmQuizReply *tm_quiz_judge_choice(const TmQuiz *quiz, guint index);
/* `picked` are indexes of choices. The first wrong one gets the engine's reason; if there is none, the reply
 * says how many are missing, but not which. */
TmQuizReply *tm_quiz_judge_places(const TmQuiz *quiz, const guint *picked, guint count);
TmQuizReply *tm_quiz_judge_number(const TmQuiz *quiz, int number);
/* All the right answers, and why. */
TmQuizReply *tm_quiz_solution(const TmQuiz *quiz);

/* Why a question of this kind may have no right answer. */
const char *tm_ask_describe_no_answer(TmAsk ask);
/* Adds a warning for each quiz that has no right answer. */
void tm_timeline_report_quizzes(TmTimeline *timeline, TmProblems *problems);
