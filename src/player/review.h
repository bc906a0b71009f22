/* Going over a game: how the chances went, which turns were mistakes, and how much was luck. */
#pragma once

#include "player/adviser.h"
#include "scenario/timeline.h"
#include "words/names.h"

#define TM_REVIEW_MAX_TURNS 1000

typedef enum {
    TM_GRADE_GOOD,
    TM_GRADE_INACCURACY,
    TM_GRADE_MISTAKE,
    TM_GRADE_BLUNDER,
    TM_N_GRADES
} TmGrade;

/* For programs, and translated. */
extern const char *const tm_grade_names[TM_N_GRADES];
const char *tm_grade_title(TmGrade grade);

/* A turn of the main line, from the moment when its tile is in hand. Leads are its player's, as expected at
 * the end of the game. */
typedef struct {
    guint number;
    TmPlayer player;
    guint64 key;     /* Of the move after which the tile is in hand */
    guint64 end_key; /* Of the last of `played` */
    TmGame *game;
    GArray *played, *best; /* Of TmAction */
    double lead;
    double loss;                    /* Against `best`, to a tenth: as it is shown, graded and summed */
    double luck;                    /* What its tile was worth, over the average tile */
    double chances[TM_MAX_PLAYERS]; /* To win, after it */
    gboolean proved;
    TmGrade grade;

    TmGame *start;   /* Between turns, */
    GArray *opening; /* and the actions from there to `game` */
    guint n_before;  /* The review's actions that lead to `start` */
} TmReviewedTurn;

typedef struct {
    double lost, luck; /* Points */
    guint grades[TM_N_GRADES];
} TmReviewedPlayer;

typedef struct {
    TmScenario *scenario;
    TmCast cast;
    guint n_players;
    GArray *turns; /* Of TmReviewedTurn */
    TmGame *start;
    GArray
        *actions; /* Of TmAction: the main line. The turns get their games from it when they are searched */
    TmReviewedPlayer players[TM_MAX_PLAYERS];
} TmGameReview;

/* Takes what it needs from the timeline, which is not used again. Gives NULL and a sentence in `obstacle` if
 * there is nothing to review, or too much. */
TmGameReview *tm_game_review_new(TmTimeline *timeline, char **obstacle);
void tm_game_review_free(TmGameReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmGameReview, tm_game_review_free)

typedef struct {
    guint64 nodes; /* For each turn, or 0 for as many as suit the game. The review is the same every time */
    guint threads;
    /* May be NULL. Called often, from any thread, with the share that is done. FALSE cancels. */
    gboolean (*goes_on)(double fraction, gpointer data);
    gpointer data;
} TmReviewPlan;

/* Searches every turn, once. FALSE if it was cancelled. */
gboolean tm_game_review_run(TmGameReview *review, const TmReviewPlan *plan);

/* "Mistake. Points lost: about 4.5." */
char *tm_reviewed_turn_verdict(const TmReviewedTurn *turn);
/* What was play and what was luck, in a few sentences. */
char *tm_game_review_summary(const TmGameReview *review, TmPlayer player);

/* Gives each turn that was not good a note, and the better move as a variation. The timeline is of the game
 * as it now is, and `draft` is its scenario or a copy that was read from the same text. */
void tm_game_review_annotate(const TmGameReview *review, const TmTimeline *timeline, TmScenario *draft);
/* The position before the turn, with its tile on top of the pile. */
TmScenario *tm_game_review_puzzle(const TmGameReview *review, const TmReviewedTurn *turn);
