/* What is at stake in a position: the features in play, who holds them, what the rules would pay for them,
 * and their chances from the tiles that are left. It knows no rule, and never sees the pile's order. */
#pragma once

#include "engine/board.h"
#include "player/evaluation/fillers.h"

typedef enum {
    TM_STAKE_PATH,
    TM_STAKE_AREA,
    TM_STAKE_BUILDING,
    TM_STAKE_FIELD,
    TM_STAKE_OTHER, /* It cannot be claimed, or grow */
} TmStakeKind;

#define TM_N_CLOSING_KINDS TM_STAKE_FIELD

/* What the next tile can make of a feature that nobody holds: by completing it, and by taking it. */
typedef struct {
    float ended, taken;
} TmGift;

static inline TmGift tm_gift_best(TmGift a, TmGift b)
{
    return (TmGift){MAX(a.ended, b.ended), MAX(a.taken, b.taken)};
}

/* A feature. Pairs are as in TmFillChance. */
typedef struct {
    TmSegmentId feature;
    guint8 kind;
    guint8 players, winners; /* A bit for each with a follower there, and for each with the majority */
    bool watched;            /* It has a figure, or may get one. The rules are asked only about these */
    bool done;               /* It is completed, but not yet scored */
    guint8 followers[TM_MAX_PLAYERS], helpers[TM_MAX_PLAYERS];
    gint16 strengths[TM_MAX_PLAYERS];
    guint16 n_holes, n_living_holes;
    float now, completed;           /* What it pays if the game ends now, and if it is completed as it is */
    float ends[2];                  /* The chance that its holder draws a tile to end it in each hole */
    float fits[2];                  /* Likewise, a tile that fits */
    float early;                    /* The share of the game that then remains */
    guint n_fitting, n_ending;      /* Tiles, for the last of its holes */
    TmSiteId dead_hole;             /* One that no tile fits, or 0 */
    float held_cities, free_cities; /* A field's hopes: points from cities that may yet be completed */
    TmGift gift;
    TmSegmentId seen_by;
} TmStake;

/* An empty cell beside a tile. */
typedef struct {
    TmRim rim;
    guint16 ports[TM_N_PORTS]; /* Indexes of stakes; 0 is none */
} TmHole;

/* Two watched features that one tile could join. */
typedef struct {
    guint16 first, second;
    guint tiles;
    TmSiteId hole;
} TmContest;

#define TM_MAX_CONTESTS 48
#define TM_MAX_CLAIMS 48

/* Followers that could be deployed. */
typedef struct {
    TmPlayer player;
    guint count;
    TmSegmentId segments[TM_MAX_CLAIMS];
    TmFigureKind kinds[TM_MAX_CLAIMS];
} TmClaims;

/* What the rules were last found to pay for a feature. */
typedef struct {
    guint64 key;
    float now, completed;
} TmQuote;

/* What the final scoring was last found to pay beside the stakes. */
typedef struct {
    guint64 key;
    int extra[TM_MAX_PLAYERS];
} TmEnding;

typedef struct {
    TmFillers *fillers;
    guint n_players;
    TmPlayer mover;               /* Who places the next tile */
    guint8 more[TM_MAX_PLAYERS];  /* 1 for those with a draw more than is usual */
    float scores[TM_MAX_PLAYERS]; /* If the game ended now */
    int supply[TM_MAX_PLAYERS];   /* Followers */
    TmGift gift;                  /* The best, of the features that are not watched */

    TmStake *stakes; /* From 1. The watched ones come first */
    guint n_stakes, n_watched;
    guint16 *stake_of; /* By feature */
    TmHole *holes;     /* By site */
    TmContest contests[TM_MAX_CONTESTS];
    guint n_contests;
    gboolean has_final_rules;
    /* While `round` is odd, the rules are asked only once about a feature with the same tiles and as many
     * figures and tokens. That may miss a change to its rise, but never one to the scores. */
    guint64 round;
    TmQuote *quotes;              /* By feature */
    guint64 shape;                /* Of the board and the figures, when stock was last taken in a round */
    float unpaid[TM_MAX_PLAYERS]; /* The part of the scores that is from the stakes */
    /* So many tiles that trials in a round share the final scoring, unless they change what a player holds.
     */
    gboolean is_vast;
    TmEnding endings[16];
} TmOutlook;

/* For this game and its copies. */
TmOutlook *tm_outlook_new(const TmGame *game);
void tm_outlook_free(TmOutlook *outlook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmOutlook, tm_outlook_free)

/* Takes stock at any step of a game that is not over. The features of `claims`, which may be NULL, are
 * watched too. */
void tm_outlook_take(TmOutlook *outlook, const TmGame *game, const TmClaims *claims);

/* What a claim changed. */
typedef struct {
    TmStake *stake;
    TmPlayer player;
    float score;
} TmTrialClaim;

/* Counts one of those claims as made. FALSE if it cannot be. */
gboolean tm_outlook_claim(TmOutlook *outlook, const TmGame *game, const TmClaims *claims, guint index,
                          TmTrialClaim *trial);
void tm_outlook_unclaim(TmOutlook *outlook, const TmTrialClaim *trial);

/* A bit for each player with the greatest sum of strengths, if the two were one. */
guint tm_stakes_winners(const TmStake *first, const TmStake *second);

/* Runs the loop body with `site` as each empty cell beside a tile. */
#define TM_FOREACH_HOLE(site, game)                                                                      \
    for (TmSiteId site##_first = 0, site = 0; site##_first < (game)->state->n_sites; site##_first += 64) \
        for (guint64 site##_left = (game)->fits[(gsize)(site##_first / 64) * (game)->rules->fit_stride]; \
             site##_left && ((site) = site##_first + (guint)__builtin_ctzll(site##_left), TRUE);         \
             site##_left &= site##_left - 1)
