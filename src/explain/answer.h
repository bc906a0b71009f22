/* A learner's answer in the making, to a question for a move, for places or for an option. */
#pragma once

#include "scenario/hit.h"
#include "scenario/quiz.h"
#include "words/scene.h"

typedef struct {
    const TmQuiz *quiz;
    GArray *picked; /* Of guint: indexes of choices. Only places can be several */
    int in_sight;   /* The choice under the pointer, or -1 */
    int cursor;     /* Likewise for the keyboard */
    TmSpot source;  /* The piece that has been picked to move, or TM_NOWHERE */
} TmAnswer;

void tm_answer_init(TmAnswer *answer, const TmQuiz *quiz);
void tm_answer_clear(TmAnswer *answer);

gboolean tm_answer_has(const TmAnswer *answer, guint choice);
/* A place is added or taken away; a move or an option replaces the last. */
void tm_answer_pick(TmAnswer *answer, guint choice);
/* The choice that a click would pick, or -1. Several moves in one place take turns. `hit` may be NULL. */
int tm_answer_find(const TmAnswer *answer, const TmBoardHit *hit);
/* Picks the piece to move, if a click there is on one and not on a place where it may go. */
gboolean tm_answer_take_source(TmAnswer *answer, const TmBoardHit *hit);
/* Whether the choice is another move in the place of the one that is picked. */
gboolean tm_answer_is_rival(const TmAnswer *answer, guint choice);
/* Moves the cursor to the next or previous choice. */
void tm_answer_cycle(TmAnswer *answer, int direction);

/* Marks alone: what is picked, what is in sight, and the cursor. */
TmScene *tm_answer_overlay(const TmAnswer *answer);
