/* What the parts of a balance report share. */
#pragma once

#include "player/dealer.h"
#include "reports/balance.h"

/* Each game gives a measure an amount and, for a rate, what that is out of, for each variant. */
#define TM_N_READINGS (2 * TM_N_VARIANTS)
#define TM_AMOUNT(variant) (2 * (variant))
#define TM_OUT_OF(variant) (2 * (variant) + 1)

/* The first moment that reaches the greatest size. A size of 0 is none. */
typedef struct {
    gint64 size;
    TmMoment moment;
} TmRecord;

typedef struct {
    double readings[TM_N_READINGS]; /* Of the game in progress */
    double sums[TM_N_READINGS];
    double products[TM_N_READINGS][TM_N_READINGS];
    guint64 last_turn;             /* In which a use was counted */
    TmRecord first[TM_N_VARIANTS]; /* Use */
} TmMeter;

/* What some games came to. */
typedef struct {
    GHashTable *meters[TM_N_TOPICS];   /* From a static or interned id to a TmMeter */
    GHashTable *scores[TM_N_VARIANTS]; /* From a final score to how often it was made */
    TmRecord swing, highest;
    guint64 turns;
} TmGameTally;

TmGameTally *tm_game_tally_new(void);
void tm_game_tally_free(TmGameTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmGameTally, tm_game_tally_free)
/* Made if need be. */
TmMeter *tm_game_tally_meter(TmGameTally *tally, TmTopic topic, const char *id);
void tm_game_tally_count_score(TmGameTally *tally, guint variant, int score, guint times);
/* Adds up the readings, once a seed has been played both ways. */
void tm_game_tally_close_game(TmGameTally *tally);
void tm_game_tally_merge(TmGameTally *tally, const TmGameTally *later);
void tm_record_challenge(TmRecord *record, TmRecord challenger);

TmGame *tm_balance_start_game(const TmScenario *setup);
/* Plays one game, and takes its readings. */
void tm_observe_game(TmGameTally *tally, const TmGame *start, TmDealer *dealer, TmMoment game);

/* These fill in the report, in this order. */
void tm_balance_estimate(TmBalance *balance, const TmGameTally *tally);
void tm_balance_add_findings(TmBalance *balance);
void tm_balance_add_notables(TmBalance *balance, const TmGameTally *tally);
