/* Searching for the best turn. The most promising turns are each played on for a few tiles, on the same
 * draws, and the worse half is dropped again and again. The end of a game goes to the solver. It sees neither
 * the pile's order nor another's cards. */
#pragma once

#include "engine/game.h"

/* The one that is not 0 counts. With nodes, which are evaluations, a search is the same on every machine. */
typedef struct {
    guint64 nodes;
    double seconds; /* Of processor time */
} TmBudget;

typedef struct {
    GArray
        *actions; /* Of TmAction: up to the end of the turn, or to where chance or another player decides */
    double lead;  /* The decider's expected lead at the end, over the best of the others */
    gboolean proved;
    guint alike; /* How many other turns differ from it in nothing that counts */
    gboolean played;
} TmAdvice;

typedef struct {
    TmBudget budget;
    guint count;          /* How many turns are wanted. With 1 the search is quicker */
    const GArray *played; /* A turn to value beside the best, as in TmAdvice; or NULL */
    /* May be NULL. Called often, with the share of the budget that is spent. FALSE ends the search early. */
    gboolean (*goes_on)(double fraction, gpointer data);
    gpointer data;
} TmAdvicePlan;

typedef struct TmAdviser TmAdviser;

/* For this game and its copies, on one thread. */
TmAdviser *tm_adviser_new(const TmGame *game);
void tm_adviser_free(TmAdviser *adviser);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmAdviser, tm_adviser_free)

/* Of TmAdvice, best first: at least one and at most `count`, and the one that was played. A player must be to
 * decide. */
GArray *tm_advise(TmAdviser *adviser, const TmGame *game, const TmAdvicePlan *plan, TmRandom *random);

/* Where the pile decides: by how much this draw raises the active player's lead over that of the average
 * draw. */
double tm_adviser_luck(TmAdviser *adviser, const TmGame *game, const TmAction *draw, TmBudget budget);

/* From 0 to 1, for an expected lead with so many tiles to come. A tie counts half. */
double tm_chance_to_win(double lead, guint tiles_left);
