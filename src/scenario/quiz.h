/* The question of a TM_STEP_QUIZ, with the answers that the engine works out for it. explain/quiz.h judges a
 * learner's answer, in words and marks. */
#pragma once

#include "scenario/timeline.h"

/* Something that a learner can pick: one move, or one place. For a figure that may take any segment of a
 * feature, as a wagon may, the whole feature is one place. */
typedef struct {
    TmAction action; /* For a place, a move that goes there */
    GArray *spots;   /* Of TmSpot: the cell, corner or segments that stand for it. Empty if it has none */
    gboolean legal;
    gboolean right;
    const char *option; /* In a listed question: what an <answer> calls it. Else NULL */
} TmQuizChoice;

typedef struct TmQuizEnds TmQuizEnds;

/* Read-only. It must not outlive its timeline. */
typedef struct {
    TmTimeline *timeline;
    const TmStep *step;
    const TmWrittenQuiz *written; /* What it asks, its prompt and its hint */
    TmGame *game;                 /* In which it is asked. Copy it to play on */
    TmPlayer player;              /* Who moves, or whose points are asked for */
    TmFigureKind figure;          /* The only type of figure that it asks about, or TM_NO_FIGURE */
    GArray *choices;              /* Of TmQuizChoice: right ones and wrong ones. Empty for points */
    guint n_right;                /* Among the choices */
    int number;                   /* The answer to a question for a number */
    const TmStep *outcome;        /* The last step that a question for points looks ahead to; else NULL */
    const TmStep *onset;          /* And the step before the first */
    const TmNode *example;        /* The move that a right one must be like, or NULL */
    TmQuizEnds *goal;             /* What comes of that, if it is legal */
} TmQuiz;

/* `step` must be a TM_STEP_QUIZ. */
TmQuiz *tm_quiz_new(TmTimeline *timeline, const TmStep *step);
void tm_quiz_free(TmQuiz *quiz);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmQuiz, tm_quiz_free)

static inline const TmQuizChoice *tm_quiz_choice(const TmQuiz *quiz, guint index)
{
    return &g_array_index(quiz->choices, TmQuizChoice, index);
}

/* The choice that makes this move, or NULL. */
const TmQuizChoice *tm_quiz_find_choice(const TmQuiz *quiz, const TmAction *action);
/* The choice itself; or for a symmetric tile, the one that lays it just so with the least turning. */
const TmQuizChoice *tm_quiz_plainest_choice(const TmQuiz *quiz, const TmQuizChoice *choice);
/* Whether it asks for one of several legal moves, and none of them is wrong. */
gboolean tm_quiz_takes_any_move(const TmQuiz *quiz);
/* The one that is the quiz's example, or NULL. */
const TmQuizChoice *tm_quiz_example_choice(const TmQuiz *quiz);
/* The one that the line goes on with, or NULL. */
const TmQuizChoice *tm_quiz_played_choice(const TmQuiz *quiz);
/* The right one to show as the answer: the one that the line goes on with, else the example, else the first.
 * NULL if none is right. */
const TmQuizChoice *tm_quiz_model_choice(const TmQuiz *quiz);

gboolean tm_quiz_asks_number(const TmQuiz *quiz);
/* Whether its choices are a list of options with no place on the board, of which one is picked. For a holder
 * they are the players in order, and then these two. */
gboolean tm_quiz_is_listed(const TmQuiz *quiz);
#define TM_OPTION_SHARED "shared"
#define TM_OPTION_NOBODY "nobody"
/* The spot whose holder is asked for, or TM_NOWHERE if the board has none such. */
TmSpot tm_quiz_subject(const TmWrittenQuiz *written, const TmGame *game);

/* The author's own reply to an answer, or NULL. */
const char *tm_quiz_reply_to_choice(const TmQuiz *quiz, const TmQuizChoice *choice);
const char *tm_quiz_reply_to_number(const TmQuiz *quiz, int number);
/* Of int: the numbers that have one. */
GArray *tm_quiz_foreseen_numbers(const TmQuiz *quiz);
/* Why an <answer> cannot be this text, as a translated sentence; or NULL. */
const char *tm_ask_find_answer_fault(TmAsk ask, const char *is);

gboolean tm_quiz_has_answer(const TmQuiz *quiz);
/* Whether the action is of the kind that is asked for: its verb, its figure and where that comes from. */
gboolean tm_quiz_concerns(const TmQuiz *quiz, const TmAction *action);
/* Plays a legal action, and the rest of the turn with nothing more chosen. A move's checks are made then. */
void tm_quiz_play(TmGame *game, const TmAction *action);
/* Plays on from there for as long as the turn leaves no choice. */
void tm_quiz_play_forced(TmGame *game);
/* Whether a legal action is like the quiz's example and makes its checks hold, if it has either. */
gboolean tm_quiz_accepts(const TmQuiz *quiz, const TmAction *action);

typedef struct {
    TmPlayer player;
    int score, wanted;
} TmQuizShortfall;

/* Finds a player who is sure to end the turn with another score than after a right move. The search starts
 * with the shortfall's own player. */
gboolean tm_quiz_find_shortfall(const TmQuiz *quiz, const TmAction *action, TmQuizShortfall *shortfall);
/* The first of the quiz's checks that fails in such a game, or NULL. */
const TmNode *tm_quiz_unmet_check(const TmQuiz *quiz, const TmGame *after);
/* What fails in a check: TM_EXPECT_PLAYER for a token held, and TM_N_EXPECT_FIELDS if nothing does. */
TmExpectField tm_quiz_unmet_field(const TmNode *check, const TmScenario *scenario, const TmGame *game);

/* Whom a question that is asked in `game` is about. */
TmPlayer tm_quiz_player(const TmWrittenQuiz *written, const TmScenario *scenario, const TmGame *game);
/* Whether its moves go somewhere, so that a question can ask where. */
gboolean tm_verb_has_places(const TmVerb *verb);

/* Changes to a draft, as in study.h, whose tm_study_delete() takes a quiz away. */

/* Changes the quiz of a TM_STEP_QUIZ, keeping its checks if it still asks for a move. After any other step it
 * adds one; in the final scoring, before that begins. `quiz` is copied. Gives the draft's node, to which
 * <expect> nodes may be added, or NULL for the steps of an illegal move. */
TmNode *tm_study_set_quiz(TmScenario *draft, TmTimeline *timeline, const TmStep *step,
                          const TmWrittenQuiz *quiz);
/* Changes a draft's quiz in that way. */
void tm_study_change_quiz(TmNode *node, const TmWrittenQuiz *quiz);
/* Replaces the checks of a draft's quiz with `action` as its example. */
void tm_study_set_quiz_goal(TmScenario *draft, TmNode *node, const TmQuiz *quiz, const TmAction *action);
