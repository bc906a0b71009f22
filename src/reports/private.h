/* What the parts of a balance report share. */
#pragma once

#include "player/dealer.h"
#include "player/thinker.h"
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
    const char *title;             /* Interned, or NULL if the id tells it */
} TmMeter;

/* What some games came to. */
typedef struct {
    GHashTable *meters[TM_N_TOPICS];   /* From a static or interned id to a TmMeter */
    GHashTable *scores[TM_N_VARIANTS]; /* From a final score to how often it was made */
    TmRecord swing, highest;
    guint64 turns;
    guint64 courses[TM_N_VARIANTS];  /* A hash of each variant's game in progress */
    gboolean differs[TM_N_VARIANTS]; /* Whether any game was not that of TM_AFTER */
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

/* What one thread needs to play one variant. */
typedef struct {
    TmDealer dealer;
    /* These are left out for the random bot, whose games say nothing of worth or skill. */
    TmThinker *thinker;
    TmDealer weaker;
    TmBot *stronger;
} TmBench;

/* Plays one game, and takes its readings. */
void tm_observe_game(TmGameTally *tally, const TmGame *start, TmBench *bench, guint64 seed, TmMoment game);

/* The id under which all tiles are counted together. */
#define TM_ANY_TILE ""

typedef struct {
    TmGameTally *tally;
    TmThinker *thinker;
    guint variant;
    gboolean has_worth;
    TmWorth worth; /* After the last turn */
} TmAppraiser;

/* Call it just before each action. */
void tm_appraiser_see(TmAppraiser *appraiser, const TmGame *game, const TmAction *action);

/* These fill in the report, in this order. */
void tm_balance_estimate(TmBalance *balance, const TmGameTally *tally);
void tm_balance_add_findings(TmBalance *balance, const TmGameTally *tally);
void tm_balance_add_notables(TmBalance *balance, const TmGameTally *tally);
