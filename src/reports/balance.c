#include "base/parallel.h"
#include "expansions/registry.h"
#include "player/solver/theme.h"
#include "reports/private.h"
#include "reports/words.h"
#include "scenario/extract.h"

#include <glib/gi18n-lib.h>

/* Games are played in batches, each with a tally of its own. Those are added up in order, so that not even
 * the rounding depends on the threads. */
#define MAX_BATCHES 512

typedef struct {
    const TmSimulationPlan *plan;
    TmProgress *progress;
    TmGame *starts[TM_N_VARIANTS];
    TmGameTally *tallies[MAX_BATCHES];
    guint n_batches;
    guint n_variants;
    TmBench (*benches)[TM_N_VARIANTS]; /* For each thread */
} Run;

TmScenario *tm_balance_setup_new(guint n_players)
{
    TmScenario *setup = tm_scenario_new();
    for (guint seat = 0; seat < n_players; seat++)
        tm_scenario_add_seat(setup, (TmColor)seat, NULL);
    return setup;
}

gboolean tm_setup_uses_option(const TmScenario *setup, const TmOption *option)
{
    const char *owner = option == tm_rules_find_option(option->name)
                            ? tm_rules_word_owner(TM_WORDS_OPTIONS, option->name)
                            : NULL;
    for (guint i = 0; owner && i < setup->uses->len; i++)
        if (g_strv_contains((const char *const *)g_array_index(setup->uses, TmUse, i).set->rules, owner))
            return TRUE;
    return !owner;
}

static void set_up_bench(TmBench *bench, const TmBotSpec *bot, const TmGame *start)
{
    bench->dealer = tm_dealer_new(bot, start);
    if (bot->kind == TM_BOT_RANDOM)
        return;
    bench->thinker = tm_thinker_new(start, &tm_fitted_weights);
    bench->weaker = tm_dealer_new(&(TmBotSpec){.kind = TM_BOT_CASUAL}, start);
    bench->stronger = tm_bot_new(&(TmBotSpec){.kind = TM_BOT_SENSIBLE}, start);
}

static void clear_bench(TmBench *bench)
{
    tm_dealer_clear(&bench->dealer);
    tm_dealer_clear(&bench->weaker);
    g_clear_pointer(&bench->thinker, tm_thinker_free);
    g_clear_pointer(&bench->stronger, tm_bot_free);
}

static gboolean play_batch(guint64 batch, guint thread, gpointer data)
{
    Run *run = data;
    TmGameTally *tally = run->tallies[batch] = tm_game_tally_new();
    guint64 end = run->plan->games * (batch + 1) / run->n_batches;
    for (guint64 game = run->plan->games * batch / run->n_batches;
         game < end && !g_atomic_int_get(&run->progress->cancelled); game++) {
        for (guint variant = 0; variant < run->n_variants; variant++) {
            TmBench *bench = &run->benches[thread][variant];
            if (!bench->dealer.seats[0])
                set_up_bench(bench, &run->plan->bot, run->starts[variant]);
            tm_observe_game(tally, run->starts[variant], bench, run->plan->seed,
                            (TmMoment){variant, game, 0});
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
               .n_variants = balance->n_variants,
               .n_batches = (guint)MIN(balance->plan.games, MAX_BATCHES)};
    TmGameTally *total = tm_game_tally_new();
    tm_game_tally_meter(total, TM_TOPIC_DISCARDS, "discards");
    for (guint variant = 0; variant < balance->n_variants; variant++) {
        run.starts[variant] = tm_balance_start_game(balance->setups[variant]);
        watch_declared_rules(total, balance->setups[variant]);
    }
    guint threads = tm_parallel_threads(run.plan->threads);
    run.benches = g_malloc0_n(threads, sizeof *run.benches);
    tm_parallel_for(run.n_batches, threads, play_batch, &run);
    for (guint i = 0; i < threads * TM_N_VARIANTS; i++)
        clear_bench(&run.benches[i / TM_N_VARIANTS][i % TM_N_VARIANTS]);
    g_free(run.benches);
    for (guint batch = 0; batch < run.n_batches; batch++) {
        tm_game_tally_merge(total, run.tallies[batch]);
        tm_game_tally_free(run.tallies[batch]);
    }
    for (guint variant = 0; variant < balance->n_variants; variant++)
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

/* NULL unless `after` only adds sets, and those bring both tiles and rules. */
static TmScenario *leave_out_new_rules(const TmScenario *before, const TmScenario *after)
{
    g_autoptr(TmScenario) setup = tm_scenario_copy_setup(after);
    gboolean tiles = FALSE;
    gboolean rules = FALSE;
    guint kept = 0;
    for (TmUse *use = (TmUse *)setup->uses->data; use < (TmUse *)setup->uses->data + setup->uses->len;
         use++) {
        g_auto(GStrv) themes = tm_set_themes(use->set);
        if (tm_setup_find_set(before, use->set->id)) {
            kept++;
            continue;
        }
        tiles |= tm_tile_set_count_tiles(use->set) > 0;
        rules |= themes[0] != NULL;
        g_strfreev(use->rules);
        use->rules = g_new0(char *, 1);
    }
    return tiles && rules && kept == before->uses->len ? g_steal_pointer(&setup) : NULL;
}

TmBalance *tm_balance_new(TmScenario *before, TmScenario *after, const TmSimulationPlan *plan,
                          TmProgress *progress)
{
    g_autoptr(TmBalance) balance = g_new(TmBalance, 1);
    TmScenario *tiles_only = leave_out_new_rules(before, after);
    *balance = (TmBalance){
        .n_variants = 2 + (tiles_only != NULL),
        .setups = {tm_scenario_ref(before), tm_scenario_ref(after), tiles_only},
        .plan = *plan,
        .labels = {tm_setup_label(before, after, FALSE), tm_setup_label(after, before, TRUE),
                   tiles_only ? g_strdup(_("Its tiles only")) : NULL},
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
    tm_balance_add_findings(balance, tally);
    tm_balance_add_notables(balance, tally);
    return g_steal_pointer(&balance);
}

void tm_balance_free(TmBalance *balance)
{
    for (guint variant = 0; variant < balance->n_variants; variant++) {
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
