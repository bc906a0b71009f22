/* A game in Board Game Arena's own terms. */
#pragma once

#include "base/problem.h"
#include "engine/types.h"
#include "tiles/color.h"

#define TM_BGA_TYPES 24
#define TM_BGA_START_TYPE 15
#define TM_BGA_TILES 72

typedef struct {
    int x, y;
    int ori;         /* From 1 */
    int pos;         /* Of the follower, or 0 */
    TmPlayer player; /* TM_NO_PLAYER if it is not said */
    int line;
    int scores[TM_MAX_PLAYERS]; /* Before it, if the game `has_scores` */
} TmBgaMove;

typedef struct {
    int types[TM_BGA_TILES]; /* As drawn, without the start tile. Those that fit nowhere have no move */
    guint n_types;
    TmBgaMove moves[TM_BGA_TILES];
    guint n_moves;
    guint n_players;
    char *names[TM_MAX_PLAYERS];
    char *colors[TM_MAX_PLAYERS]; /* Our names, or anything else; may be NULL */
    gboolean has_scores, conceded;
    int scores[TM_MAX_PLAYERS]; /* The last that are given */
    int last_line;
} TmBgaGame;

/* These fill in an empty game, or report why they cannot. */
gboolean tm_bga_read_log(const char *text, const char *file, TmBgaGame *game, TmProblems *problems);
gboolean tm_bga_read_link(const char *text, const char *file, TmBgaGame *game, TmProblems *problems);

/* Of one of the 72 tiles, from 1; or 0. */
int tm_bga_type_of_tile(int id);
