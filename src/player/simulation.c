#include "player/simulation.h"

#include "base/parallel.h"
#include "player/dealer.h"
#include "player/random-bot.h"

#include <glib/gi18n-lib.h>

char *tm_simulation_obstacle(TmRuleset *rules)
{
    if (!tm_ruleset_start_tile(rules))
        return g_strdup(_("None of these tile sets has a start tile. Add one that does, such as “base”."));
    if (tm_ruleset_total_copies(rules) > TM_MAX_BOARD_TILES)
        return g_strdup_printf(_("A game can have at most %d tiles, and these sets have more."),
                               TM_MAX_BOARD_TILES);
    g_auto(TmVerdict) verdict = {0};
    g_autoptr(TmPosition) position = tm_position_new_start(rules);
    tm_game_free(tm_game_new(rules, position, 0, &verdict));
    if (tm_verdict_find(&verdict, "rule.limit"))
        return g_strdup(_("Together these sets have more terrains or types of figure than a game can hold."));
    return NULL;
}

/* One thread's games: every `stride`th, from `first`. All of its tallies are sums, so their order is no
 * matter. */
typedef struct {
    const TmGame *start;
    const TmSimulationPlan *plan;
    guint first, stride;
    gint64 points[TM_MAX_PLAYERS];
    guint64 wins[TM_MAX_PLAYERS];
    guint64 signature;
} Share;

static void tally(Share *share, const TmGame *game, guint64 number)
{
    TmRandom hash = {number};
    TmPlayer leader = 0;
    gboolean tied = FALSE;
    for (TmPlayer player = 0; player < tm_ruleset_n_players(tm_game_rules(game)); player++) {
        int lead = tm_game_score(game, player) - tm_game_score(game, leader);
        if (player > 0 && lead >= 0) {
            leader = player;
            tied = lead == 0;
        }
        share->points[player] += tm_game_score(game, player);
        hash.state = tm_random_next(&hash) + (guint64)tm_game_score(game, player);
    }
    share->wins[leader] += !tied;
    share->signature += tm_random_next(&hash);
}

/* Called outright and on a hurried game, the random bot is several times as fast. */
static void play_at_random(TmGame *game, TmRandom random, TmActionList *scratch)
{
    while (!tm_game_is_over(game)) {
        TmAction action = tm_random_bot_choose(game, &random, scratch);
        tm_game_apply(game, &action);
    }
}

static gboolean play_share(guint64 index, guint thread, gpointer data)
{
    Share *shares = data;
    Share share = shares[index];
    g_autoptr(TmGame) game = tm_game_copy(share.start);
    g_auto(TmActionList) scratch = {0};
    g_auto(TmDealer) dealer = tm_dealer_new(&share.plan->bot, game);
    for (guint64 number = share.first; number < share.plan->games; number += share.stride) {
        tm_game_assign(game, share.start);
        if (share.plan->bot.kind == TM_BOT_RANDOM) {
            play_at_random(game, tm_random_new(share.plan->seed, number), &scratch);
        } else {
            tm_dealer_shuffle(&dealer, share.plan->seed, number);
            tm_dealer_play_out(&dealer, game);
        }
        tally(&share, game, number);
    }
    shares[index] = share;
    return TRUE;
}

static void add_up(TmSimulationResult *result, const Share *shares, guint count, guint n_players)
{
    for (TmPlayer player = 0; player < n_players; player++) {
        gint64 points = 0;
        for (guint i = 0; i < count; i++) {
            points += shares[i].points[player];
            result->wins[player] += shares[i].wins[player];
        }
        result->mean_scores[player] = (double)points / (double)MAX(result->games, 1);
        result->mean_score += result->mean_scores[player] / n_players;
    }
    for (guint i = 0; i < count; i++)
        result->signature += shares[i].signature;
}

TmSimulationResult tm_simulate(TmRuleset *rules, const TmSimulationPlan *plan)
{
    g_autoptr(TmGame) start = tm_game_new_start(rules);
    if (plan->bot.kind == TM_BOT_RANDOM)
        tm_game_hurry(start);

    guint count = tm_parallel_threads(plan->threads);
    g_autofree Share *shares = g_new0(Share, count);
    for (guint i = 0; i < count; i++)
        shares[i] = (Share){.start = start, .plan = plan, .first = i, .stride = count};

    gint64 began = g_get_monotonic_time();
    tm_parallel_for(count, count, play_share, shares);
    TmSimulationResult result = {plan->games,
                                 .seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC};
    add_up(&result, shares, count, tm_ruleset_n_players(rules));
    return result;
}
