/* Two set-ups played by bots on the same seeds, and how they differ. */
#pragma once

#include "player/simulation.h"
#include "player/statistics.h"
#include "scenario/scenario.h"

/* Fewer games give no interval worth the name. */
#define TM_BALANCE_MIN_GAMES 30
#define TM_BALANCE_MAX_GAMES 100000000
#define TM_MAX_SPREAD_BINS 32

/* The two sides of the comparison; and, where sets with both tiles and rules are added, their tiles alone. */
enum {
    TM_BEFORE,
    TM_AFTER,
    TM_TILES_ONLY,
    TM_N_VARIANTS
};

/* What is measured. The measures of a topic have one unit. */
typedef enum {
    TM_TOPIC_SCORES,       /* "mean", "margin" and "first-lead", in points */
    TM_TOPIC_POINTS,       /* By rule: points for a player in a game */
    TM_TOPIC_USES,         /* By rule, beyond the base game's: the turns of a game in which it acts */
    TM_TOPIC_BANS,         /* By declared rule: the turns of a game in which its bans make a difference */
    TM_TOPIC_SKILL,        /* "stronger": per cent of games that the sensible bot wins against casual ones */
    TM_TOPIC_TILES,        /* By tile, after: the lead that it gives its player, over the average tile */
    TM_TOPIC_ACTIONS,      /* By figure or verb: how often in a game it is used */
    TM_TOPIC_ACTION_WORTH, /* Likewise: the lead that a use gives, over doing nothing */
    TM_TOPIC_WINS,         /* By seat, from "1": per cent of games, with ties shared */
    TM_TOPIC_COMPLETION,   /* By terrain: per cent of the claimed features that were scored */
    TM_TOPIC_DISCARDS,     /* "discards": tiles in a game */
    TM_N_TOPICS
} TmTopic;

typedef struct {
    TmTopic topic;
    const char *id;
    char *title;
    TmEstimate variants[TM_N_VARIANTS];
    TmEstimate change;
    gboolean clear; /* The change is more than chance, allowing for how many measures there are */
    TmEstimate by_tiles, by_rules; /* Its two parts, where there is a TM_TILES_ONLY */
    gboolean rules_clear;
    gboolean own; /* It is of a set that is added, or of the user's own */
} TmMeasure;

/* Of all players' final scores. Bin N starts at `first` + N × `width`. */
typedef struct {
    gint64 first, width;
    guint n_bins;
    double percent[TM_N_VARIANTS][TM_MAX_SPREAD_BINS];
} TmSpread;

/* A point in one of the games. */
typedef struct {
    guint variant;
    guint64 game;
    guint actions; /* How many have been played */
} TmMoment;

typedef struct {
    char *id; /* "biggest-swing", "highest-score", or "first-" and a rule */
    char *title;
    char *text;
    TmMoment moment;
} TmNotable;

typedef struct {
    guint n_variants;
    TmScenario *setups[TM_N_VARIANTS];
    TmSimulationPlan plan;
    char *labels[TM_N_VARIANTS]; /* "Without Wells" */
    GArray *measures;            /* Of TmMeasure, by topic */
    TmSpread spread;
    GPtrArray *findings; /* Sentences on what changed; at least one */
    GArray *notables;    /* Of TmNotable */
} TmBalance;

/* Shared with another thread, by atomic access. */
typedef struct {
    int games_played; /* In every way */
    int cancelled;
} TmProgress;

/* A set-up is a scenario with only sets, options and players. This one has the players. */
TmScenario *tm_balance_setup_new(guint n_players);

/* Whether the rule that the option belongs to is in play. */
gboolean tm_setup_uses_option(const TmScenario *setup, const TmOption *option);

/* Neither set-up may have a tm_simulation_obstacle(). Gives NULL if cancelled; `progress` may be NULL. */
TmBalance *tm_balance_new(TmScenario *before, TmScenario *after, const TmSimulationPlan *plan,
                          TmProgress *progress);
void tm_balance_free(TmBalance *balance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmBalance, tm_balance_free)

/* The variant in that place, in the order that they are shown in: the tiles alone come between the others. */
static inline guint tm_balance_variant(const TmBalance *balance, guint place)
{
    return place == 0 || balance->n_variants == 2 ? place : TM_N_VARIANTS - place;
}

/* NULL if there is none. */
const TmMeasure *tm_balance_find(const TmBalance *balance, TmTopic topic, const char *id);
/* The whole game, with a note at its moment and a check of the final scores. */
TmScenario *tm_balance_replay(const TmBalance *balance, const TmNotable *notable);
