/* Computer players. A bot plays one seat, and sees neither the pile's order nor another's cards. */
#pragma once

#include "player/adviser.h"

typedef enum {
    TM_BOT_RANDOM,
    TM_BOT_SENSIBLE, /* Looks one turn ahead */
    TM_BOT_STRONG,   /* Searches */
    TM_BOT_BEGINNER, /* Like the sensible one, but overlooks most places for its tile */
    TM_BOT_CASUAL,   /* Like the sensible one, but places its tile at a glance */
} TmBotKind;

/* NULL-terminated, in the order of the enum. */
extern const char *const tm_bot_names[];

#define TM_BOT_USUAL_NODES 30000
#define TM_BOT_MAX_NODES 1000000000
#define TM_BOT_MAX_SECONDS 3600

typedef struct {
    TmBotKind kind;
    TmBudget budget; /* Of a strong bot, for a move. {0} for the usual */
} TmBotSpec;

/* Reads "sensible", "strong:5000" in nodes, or "strong:0.1s". */
gboolean tm_bot_spec_parse(const char *text, TmBotSpec *spec);
char *tm_bot_spec_format(const TmBotSpec *spec);

typedef struct TmBot TmBot;

/* For this game and its copies, on one thread. */
TmBot *tm_bot_new(const TmBotSpec *spec, const TmGame *game);
void tm_bot_free(TmBot *bot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmBot, tm_bot_free)

/* Lets a search be ended early, as in TmAdvicePlan. */
void tm_bot_watch(TmBot *bot, gboolean (*goes_on)(double fraction, gpointer data), gpointer data);
/* Answers the current decision, or draws for the pile. The game must not be over. */
TmAction tm_bot_choose(TmBot *bot, const TmGame *game, TmRandom *random);
