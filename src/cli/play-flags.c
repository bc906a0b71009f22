#include "cli/play-flags.h"

#include "cli/arguments.h"
#include "cli/output.h"

#include <glib/gi18n-lib.h>

TmPlayFlags tm_play_flags;

gboolean tm_cli_read_bot(const char *name, TmBotSpec *bot)
{
    if (!name || tm_bot_spec_parse(name, bot))
        return TRUE;
    g_autofree char *list = g_strjoinv(", ", (GStrv)tm_bot_names);
    tm_cli_usage_error(_("There is no bot “%1$s”. The bots are: %2$s. The strong one may have a budget for "
                         "each move, as in strong:5000 or strong:0.1s."),
                       name, list);
    return FALSE;
}

gboolean tm_cli_read_plan(guint64 min_games, guint64 max_games, TmSimulationPlan *plan, guint *n_players)
{
    guint64 players = *n_players;
    guint64 threads = plan->threads;
    gboolean read = tm_cli_read_number("--games", tm_play_flags.games, min_games, max_games, &plan->games) &&
                    tm_cli_read_number("--seed", tm_play_flags.seed, 0, G_MAXUINT64, &plan->seed) &&
                    tm_cli_read_number("--players", tm_play_flags.players, 1, TM_MAX_PLAYERS, &players) &&
                    tm_cli_read_number("--threads", tm_play_flags.threads, 1, TM_CLI_MAX_THREADS, &threads) &&
                    tm_cli_read_bot(tm_play_flags.bot, &plan->bot);
    *n_players = (guint)players;
    plan->threads = (guint)threads;
    return read;
}
