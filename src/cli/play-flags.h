/* The flags of the commands that play many games. */
#pragma once

#include "player/simulation.h"

typedef struct {
    GStrv sets, options;
    char *games, *seed, *players, *threads, *bot;
} TmPlayFlags;

extern TmPlayFlags tm_play_flags;

#define TM_PLAY_ENTRY(name, type, field, help, argument)       \
    {                                                          \
        name, 0, 0, type, &tm_play_flags.field, help, argument \
    }
#define TM_PLAY_ENTRIES                                                                                    \
    TM_PLAY_ENTRY("use", G_OPTION_ARG_FILENAME_ARRAY, sets,                                                \
                  N_("Play with these tile sets, by id or file (default: base)"), N_("SET…")),             \
        TM_PLAY_ENTRY("games", G_OPTION_ARG_FILENAME, games, N_("How many games to play (default: 1000)"), \
                      "N"),                                                                                \
        TM_PLAY_ENTRY("seed", G_OPTION_ARG_FILENAME, seed,                                                 \
                      N_("The same seed gives the same games (default: 1)"), "S"),                         \
        TM_PLAY_ENTRY("players", G_OPTION_ARG_FILENAME, players, N_("From 1 to 6 (default: 2)"), "P"),     \
        TM_PLAY_ENTRY("threads", G_OPTION_ARG_FILENAME, threads,                                           \
                      N_("How many games to play at once (default: one for each core)"), "T"),             \
        TM_PLAY_ENTRY("option", G_OPTION_ARG_FILENAME_ARRAY, options,                                      \
                      N_("Set a rule option; may be repeated"), N_("NAME=VALUE"))
#define TM_BOT_ENTRY(help) TM_PLAY_ENTRY("bot", G_OPTION_ARG_FILENAME, bot, help, N_("NAME"))

gboolean tm_cli_read_bot(const char *name, TmBotSpec *bot);
/* Changes what the flags give, and reports what is wrong as bad usage. */
gboolean tm_cli_read_plan(guint64 min_games, guint64 max_games, TmSimulationPlan *plan, guint *n_players);
