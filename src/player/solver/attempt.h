/* A person's attempt at a puzzle: the solver judges each of their moves, and plays the other side. */
#pragma once

#include "engine/game.h"
#include "scenario/scenario.h"

typedef enum {
    TM_ATTEMPT_OPEN,     /* No move has been judged */
    TM_ATTEMPT_RIGHT,    /* The last move was a best one */
    TM_ATTEMPT_UNJUDGED, /* There was not time to prove it right or wrong */
    TM_ATTEMPT_WRONG,    /* It was not, and the game has been played out to show why */
    TM_ATTEMPT_SHOWN,    /* The solver has played the rest for both sides */
} TmAttemptVerdict;

/* For one thread at a time. All but the functions below only read it. */
typedef struct {
    TmScenario *scenario;
    TmPlayer player;
    TmGame *start, *game;
    GArray *actions;  /* Of TmAction: from `start` to `game` */
    guint move_start; /* How many of them came before the person's latest move */
    TmAttemptVerdict verdict;
    double best, achieved; /* The values before and after the move that was judged */
    gboolean estimated;    /* Some search since the start has stopped early */
    gboolean advised;      /* It is too long for the solver, and is one move that the strong bot judges */
    gboolean finished;
    TmRandom random;
    GPtrArray *written; /* Of arrays of TmAction from `start`: the scenario's lines, the main one first */
} TmAttempt;

/* Called from time to time during a search, from any thread. FALSE gives up, and spoils the attempt. */
typedef struct {
    gboolean (*goes_on)(gpointer data);
    gpointer data;
} TmPatience;

/* The scenario must be playable. The seed decides the draws from a random pile. */
TmAttempt *tm_attempt_new(TmScenario *scenario, guint64 seed);
void tm_attempt_free(TmAttempt *attempt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmAttempt, tm_attempt_free)

/* Plays a legal action of the person's. Returns whether that completes their move. */
gboolean tm_attempt_play(TmAttempt *attempt, const TmAction *action);
/* Takes back their latest move, and all that followed. */
void tm_attempt_retry(TmAttempt *attempt);

/* Their first move, what it does and what it leads to, once it has been made; or NULL. */
char *tm_attempt_idea(const TmAttempt *attempt);

/* These search, and so block. */

/* Judges the move just completed, if there is one, and plays on to the person's next decision or the end. */
void tm_attempt_answer(TmAttempt *attempt, TmPatience patience);
/* Plays the best line in place of their latest move. */
void tm_attempt_give_up(TmAttempt *attempt, TmPatience patience);
