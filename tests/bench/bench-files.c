/* Loading and replay at two sizes: ten times the input should cost about ten times as much. */
#include "analysis/random-bot.h"
#include "formats/jcz/read.h"
#include "formats/scenario/read.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "scenario/recorder.h"
#include "scenario/timeline.h"

#define SMALL 400
#define LARGE 4000
#define RUNS 3

static TmScenario *new_long_game(guint n_tiles)
{
    TmTileSet *base = tm_builtin_tile_set("base");
    TmScenario *scenario = tm_scenario_new();
    tm_scenario_add_use(scenario, base, NULL);
    tm_scenario_add_seat(scenario, TM_COLOR_RED, NULL);
    tm_scenario_add_seat(scenario, TM_COLOR_BLUE, NULL);
    scenario->pile.kind = TM_PILE_RANDOM;
    for (guint i = 0; i < n_tiles; i++) {
        const TmTile *tile = base->tiles->pdata[i % base->tiles->len];
        g_ptr_array_add(scenario->pile.tiles, (gpointer)g_intern_string(tile->name));
    }
    return scenario;
}

/* A random game with so many tiles. */
static char *write_scenario(guint n_tiles)
{
    g_autoptr(TmScenario) scenario = new_long_game(n_tiles);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmPosition) position = tm_scenario_position(scenario, rules, NULL);
    g_autoptr(TmGame) game = tm_game_new(rules, position, 0, NULL);
    g_auto(TmActionList) scratch = {0};
    TmRandom random = tm_random_new(1, 0);
    while (!tm_game_is_over(game)) {
        TmAction action = tm_random_bot_choose(game, &random, &scratch);
        tm_record_action(scenario, scenario->play, game, &action);
        tm_game_apply(game, &action);
    }
    return tm_scenario_write(scenario);
}

static char *write_tile_set(guint n_types)
{
    GString *text = g_string_new("<tileset format='1' id='many' name='Many'>\n");
    for (guint i = 0; i < n_types; i++)
        g_string_append_printf(
            text, "<tile id='t%u'><city sides='N' symbols='s%u'/><road sides='E W'/></tile>\n", i, i);
    return g_string_free(g_string_append(text, "</tileset>\n"), FALSE);
}

/* One long road. */
static char *write_saved_game(guint n_tiles)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "{`players`: [{}, {}], `setup`: {`sets`: {`basic:1`: %u}, `elements`: {}, "
                    "`start`: [{`tile`: `BA/RCr`, `x`: 0, `y`: 0, `rotation`: 0}]}, `replay`: [",
                    n_tiles / 8);
    for (guint i = 1; i <= n_tiles; i++)
        g_string_append_printf(text,
                               "%s{`type`: `PLACE_TILE`, `payload`: {`tileId`: `BA/RFr`, `rotation`: `R0`, "
                               "`position`: [%u, 0]}}, {`type`: `COMMIT`}\n",
                               i > 1 ? "," : "", i);
    g_string_append(text, "], `gameAnnotations`: {`drawOrder`: [`BA/RFr`");
    for (guint i = 1; i < n_tiles; i++)
        g_string_append(text, ", `BA/RFr`");
    return g_strdelimit(g_string_free(g_string_append(text, "]}}"), FALSE), "`", '"');
}

/* Each of these does its job once, and gives the microseconds that the part to be measured took. */

static gint64 load_tile_set(const char *text)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, NULL);
    g_assert_nonnull(set);
    return g_get_monotonic_time() - start;
}

static gint64 load_scenario(const char *text)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, NULL, NULL, NULL);
    g_assert_nonnull(scenario);
    return g_get_monotonic_time() - start;
}

static gint64 replay_scenario(const char *text)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(text, NULL, NULL, NULL);
    gint64 start = g_get_monotonic_time();
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
    return g_get_monotonic_time() - start;
}

static gint64 import_saved_game(const char *text)
{
    gint64 start = g_get_monotonic_time();
    g_autoptr(TmScenario) scenario = tm_jcz_read_text(text, NULL, NULL, NULL);
    gint64 elapsed = g_get_monotonic_time() - start;
    g_assert_nonnull(scenario);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
    return elapsed;
}

typedef struct {
    const char *title;
    char *(*write)(guint size);
    gint64 (*run)(const char *text);
} Job;

static double best_milliseconds(const Job *job, guint size)
{
    g_autofree char *text = job->write(size);
    gint64 best = G_MAXINT64;
    for (guint i = 0; i < RUNS; i++) {
        gint64 elapsed = job->run(text);
        best = MIN(best, elapsed);
    }
    return (double)best / 1000;
}

int main(void)
{
    static const Job jobs[] = {
        {"Load a tile set, by tile types", write_tile_set, load_tile_set},
        {"Load a scenario, by turns", write_scenario, load_scenario},
        {"Replay a scenario, by turns", write_scenario, replay_scenario},
        {"Import a .jcz game, by turns", write_saved_game, import_saved_game},
    };
    g_print("%-32s%11d%11d%8s\n", "", SMALL, LARGE, "Ratio");
    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++) {
        double small = best_milliseconds(&jobs[i], SMALL);
        double large = best_milliseconds(&jobs[i], LARGE);
        g_print("%-32s%8.1f ms%8.1f ms%8.1f\n", jobs[i].title, small, large, large / small);
    }
    return 0;
}
