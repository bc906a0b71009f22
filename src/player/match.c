#include "player/match.h"

#include "base/parallel.h"
#include "engine/lookahead.h"
#include "player/dealer.h"

/* Shares of a win, in parts that any number of players can split. So all sums are whole, and their order is
 * no matter. */
#define PARTS 60

/* One thread's. */
typedef struct {
    TmGame *game;
    TmDealer dealer;
    TmBot *first;
    TmSample parts, leads; /* By deck */
    gint64 points[2];
    guint64 wins, ties;
} Table;

typedef struct {
    const TmGame *start;
    const TmSimulationPlan *plan;
    const TmBotSpec *rival;
    const int *cancelled;
    guint n_players;
    Table *tables;
} Run;

static void play_game(const Run *run, Table *table, guint64 deck, TmPlayer seat, int scores[TM_MAX_PLAYERS])
{
    TmBot *displaced = table->dealer.seats[seat];
    table->dealer.seats[seat] = table->first;
    tm_game_assign(table->game, run->start);
    tm_dealer_shuffle(&table->dealer, run->plan->seed, deck);
    tm_dealer_play_out(&table->dealer, table->game);
    tm_game_scores(table->game, scores);
    table->dealer.seats[seat] = displaced;
}

static gboolean play_deck(guint64 deck, guint thread, gpointer data)
{
    const Run *run = data;
    Table *table = &run->tables[thread];
    if (!table->game) {
        table->game = tm_game_copy(run->start);
        table->dealer = tm_dealer_new(run->rival, run->start);
        table->first = tm_bot_new(&run->plan->bot, run->start);
    }
    double parts = 0;
    double leads = 0;
    for (TmPlayer seat = 0; seat < run->n_players; seat++) {
        int scores[TM_MAX_PLAYERS];
        play_game(run, table, deck, seat, scores);
        int lead = tm_scores_lead(scores, run->n_players, seat);
        guint level = 0;
        for (TmPlayer player = 0; player < run->n_players; player++) {
            level += scores[player] == scores[seat];
            table->points[player != seat] += scores[player];
        }
        table->wins += lead > 0;
        table->ties += lead == 0;
        parts += lead >= 0 ? (double)PARTS / MAX(level, 1) : 0;
        leads += lead;
    }
    tm_sample_add(&table->parts, parts);
    tm_sample_add(&table->leads, leads);
    return !run->cancelled || !g_atomic_int_get(run->cancelled);
}

static TmSample scaled(TmSample sample, double unit)
{
    return (TmSample){sample.count, sample.sum / unit, sample.squares / unit / unit};
}

TmMatch tm_play_match(TmRuleset *rules, const TmSimulationPlan *plan, const TmBotSpec *rival,
                      const int *cancelled)
{
    g_autoptr(TmGame) start = tm_game_new_start(rules);
    guint n_players = tm_ruleset_n_players(rules);
    guint threads = tm_parallel_threads(plan->threads);
    guint64 decks = (plan->games + n_players - 1) / n_players;
    g_autofree Table *tables = g_new0(Table, threads + 1);
    tm_parallel_for(decks, threads, play_deck, &(Run){start, plan, rival, cancelled, n_players, tables});

    Table *all = &tables[threads];
    for (Table *table = tables; table < all; table++) {
        tm_sample_merge(&all->parts, &table->parts);
        tm_sample_merge(&all->leads, &table->leads);
        all->wins += table->wins;
        all->ties += table->ties;
        all->points[0] += table->points[0];
        all->points[1] += table->points[1];
        g_clear_pointer(&table->game, tm_game_free);
        g_clear_pointer(&table->first, tm_bot_free);
        tm_dealer_clear(&table->dealer);
    }
    TmSample shares = scaled(all->parts, (double)PARTS * n_players);
    TmSample leads = scaled(all->leads, n_players);
    double games = (double)(decks * n_players);
    return (TmMatch){decks * n_players,
                     all->wins,
                     all->ties,
                     tm_sample_share(&shares),
                     tm_sample_mean(&leads),
                     {(double)all->points[0] / games, (double)all->points[1] / games / (n_players - 1)}};
}
