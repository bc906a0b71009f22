#include "base/parallel.h"
#include "reports/private.h"
#include "reports/words.h"

/* Games are played in batches, each with a tally of its own. Those are added up in order, so that not even
 * the rounding depends on the threads. */
#define MAX_BATCHES 512

typedef struct {
    const TmSimulationPlan *plan;
    TmProgress *progress;
    TmGame *starts[TM_N_VARIANTS];
    TmGameTally *tallies[MAX_BATCHES];
    guint n_batches;
    TmDealer (*dealers)[TM_N_VARIANTS]; /* For each thread */
} Run;

TmScenario *tm_balance_setup_new(guint n_players)
{
    TmScenario *setup = tm_scenario_new();
    for (guint seat = 0; seat < n_players; seat++)
        tm_scenario_add_seat(setup, (TmColor)seat, NULL);
    return setup;
}

static gboolean play_batch(guint64 batch, guint thread, gpointer data)
{
    Run *run = data;
    TmGameTally *tally = run->tallies[batch] = tm_game_tally_new();
    guint64 end = run->plan->games * (batch + 1) / run->n_batches;
    for (guint64 game = run->plan->games * batch / run->n_batches;
         game < end && !g_atomic_int_get(&run->progress->cancelled); game++) {
        for (guint variant = 0; variant < TM_N_VARIANTS; variant++) {
            TmDealer *dealer = &run->dealers[thread][variant];
            if (!dealer->seats[0])
                *dealer = tm_dealer_new(&run->plan->bot, run->starts[variant]);
            tm_dealer_shuffle(dealer, run->plan->seed, game);
            tm_observe_game(tally, run->starts[variant], dealer, (TmMoment){variant, game, 0});
        }
        tm_game_tally_close_game(tally);
        g_atomic_int_inc(&run->progress->games_played);
    }
    return TRUE;
}

/* A declared rule that never acts is news too. */
static void watch_declared_rules(TmGameTally *tally, const TmScenario *setup)
{
    for (guint i = 0; i < setup->uses->len; i++) {
        const TmTileSet *set = g_array_index(setup->uses, TmUse, i).set;
        for (guint k = 0; k < set->declared->values->len; k++) {
            const TmDeclaredValue *value = set->declared->values->pdata[k];
            tm_game_tally_meter(tally, TM_TOPIC_USES, tm_declared_rule_id(set->id, value->id));
        }
        for (guint k = 0; k < set->declared->triggers->len; k++) {
            const TmDeclaredTrigger *trigger = set->declared->triggers->pdata[k];
            tm_game_tally_meter(tally, TM_TOPIC_USES, tm_declared_rule_id(set->id, trigger->id));
        }
    }
}

static TmGameTally *play(const TmBalance *balance, TmProgress *progress)
{
    Run run = {.plan = &balance->plan,
               .progress = progress,
               .n_batches = (guint)MIN(balance->plan.games, MAX_BATCHES)};
    TmGameTally *total = tm_game_tally_new();
    tm_game_tally_meter(total, TM_TOPIC_DISCARDS, "discards");
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++) {
        run.starts[variant] = tm_balance_start_game(balance->setups[variant]);
        watch_declared_rules(total, balance->setups[variant]);
    }
    guint threads = tm_parallel_threads(run.plan->threads);
    run.dealers = g_malloc0_n(threads, sizeof *run.dealers);
    tm_parallel_for(run.n_batches, threads, play_batch, &run);
    for (guint i = 0; i < threads * TM_N_VARIANTS; i++)
        tm_dealer_clear(&run.dealers[i / TM_N_VARIANTS][i % TM_N_VARIANTS]);
    g_free(run.dealers);
    for (guint batch = 0; batch < run.n_batches; batch++) {
        tm_game_tally_merge(total, run.tallies[batch]);
        tm_game_tally_free(run.tallies[batch]);
    }
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++)
        tm_game_free(run.starts[variant]);
    return total;
}

static void clear_measure(gpointer measure)
{
    g_free(((TmMeasure *)measure)->title);
}

static void clear_notable(gpointer data)
{
    TmNotable *notable = data;
    g_free(notable->id);
    g_free(notable->title);
    g_free(notable->text);
}

TmBalance *tm_balance_new(TmScenario *before, TmScenario *after, const TmSimulationPlan *plan,
                          TmProgress *progress)
{
    g_autoptr(TmBalance) balance = g_new(TmBalance, 1);
    *balance = (TmBalance){
        .setups = {tm_scenario_ref(before), tm_scenario_ref(after)},
        .plan = *plan,
        .labels = {tm_setup_label(before, after), tm_setup_label(after, before)},
        .measures = g_array_new(FALSE, FALSE, sizeof(TmMeasure)),
        .findings = g_ptr_array_new_with_free_func(g_free),
        .notables = g_array_new(FALSE, FALSE, sizeof(TmNotable)),
    };
    g_array_set_clear_func(balance->measures, clear_measure);
    g_array_set_clear_func(balance->notables, clear_notable);

    TmProgress unwatched = {0};
    progress = progress ? progress : &unwatched;
    g_autoptr(TmGameTally) tally = play(balance, progress);
    if (g_atomic_int_get(&progress->cancelled))
        return NULL;
    tm_balance_estimate(balance, tally);
    tm_balance_add_findings(balance);
    tm_balance_add_notables(balance, tally);
    return g_steal_pointer(&balance);
}

void tm_balance_free(TmBalance *balance)
{
    for (guint variant = 0; variant < TM_N_VARIANTS; variant++) {
        tm_scenario_unref(balance->setups[variant]);
        g_free(balance->labels[variant]);
    }
    g_array_unref(balance->measures);
    g_ptr_array_unref(balance->findings);
    g_array_unref(balance->notables);
    g_free(balance);
}

const TmMeasure *tm_balance_find(const TmBalance *balance, TmTopic topic, const char *id)
{
    for (guint i = 0; i < balance->measures->len; i++) {
        const TmMeasure *measure = &g_array_index(balance->measures, TmMeasure, i);
        if (measure->topic == topic && g_str_equal(measure->id, id))
            return measure;
    }
    return NULL;
}
