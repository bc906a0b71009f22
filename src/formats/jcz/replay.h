/* Playing a saved game's messages through the engine, and writing them down as turns. */
#pragma once

#include "formats/jcz/message.h"
#include "scenario/scenario.h"

/* Where a replay has stopped. The first six are questions that JCloisterZone would be asking. */
typedef enum {
    TM_JCZ_ASKS_ABBEY,
    TM_JCZ_ASKS_PLACEMENT,
    TM_JCZ_ASKS_FIGURE,
    TM_JCZ_ASKS_WAGON,
    TM_JCZ_ASKS_OTHER, /* What the game's step says */
    TM_JCZ_ASKS_COMMIT,
    TM_JCZ_GAME_OVER,
    TM_JCZ_ILLEGAL, /* The scenario's position or last action breaks the rules */
} TmJczStop;

typedef struct {
    TmPlayer player;
    const char *kind; /* "road" */
    int points;
} TmJczAward;

typedef struct {
    TmJczStop stop;
    TmGame *game;
    GArray *awards; /* Of TmJczAward */
} TmJczEnding;

/* Fills the scenario's play. Gives NULL, after reporting it, if a message makes no sense where it stands. */
TmJczEnding *tm_jcz_replay(TmJczSource *source, TmScenario *scenario, const TmJczPack *pack,
                           const GArray *messages);
void tm_jcz_ending_free(TmJczEnding *ending);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmJczEnding, tm_jcz_ending_free)

/* Whether wagons move by the first edition's rule. */
gboolean tm_jcz_wagons_follow_links(const TmGame *game);
