/* How soon an edit shows on a position of 1,000 tiles, all in view, with software rendering. */
#include <time.h>

#include "app/position/builder.h"
#include "app/position/hand.h"
#include "app/position/selection.h"
#include "app/stopwatch.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "player/random-position.h"

#define N_TILES 1000
#define N_EDITS 20
#define TARGET_MS 50

/* The base game with so many copies of each tile that none is overused. */
static char *write_large_position(void)
{
    g_autoptr(GString) set = g_string_new(tm_builtin_tile_set_text("base"));
    g_string_replace(set, "count=\"", "count=\"4", 0);
    g_autofree char *path = tm_test_scratch_file("many.xml", set->str);
    g_autoptr(TmTileSet) many = tm_open_set_loader.load(path, NULL, NULL);
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    tm_scenario_add_use(scenario, many, "many.xml");
    for (TmColor color = 0; color < 4; color++)
        tm_scenario_add_seat(scenario, color, NULL);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmPosition) position = tm_random_position(rules, N_TILES, 1);
    g_assert_cmpuint(position->tiles->len, ==, N_TILES);
    tm_scenario_set_position(scenario, rules, position);
    return tm_scenario_write(scenario);
}

static void turn_tile(TmWorkbench *bench, TmCell cell)
{
    tm_select_cell(bench, cell);
    tm_selection_turn(bench, 1);
}

static void delete_tile(TmWorkbench *bench, TmCell cell)
{
    tm_select_cell(bench, cell);
    tm_selection_delete(bench);
}

static void put_figure(TmWorkbench *bench, TmCell cell)
{
    tm_hand_take(bench, (TmItem){.kind = TM_ITEM_FIGURE, .type = g_intern_string("follower")});
    tm_hand_aim_at_cell(bench, cell);
    tm_hand_put(bench, FALSE);
}

static void time_edit(const TmTestBuilder *builder, const char *what,
                      void (*edit)(TmWorkbench *bench, TmCell cell))
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    clock_t work = 0;
    for (guint i = 0; i < N_EDITS; i++) {
        TmCell cell =
            g_array_index(builder->bench->scenario->position.tiles, TmWrittenTile, i * N_TILES / N_EDITS)
                .cell;
        gint64 start = tm_bench_rest();
        work -= clock();
        edit(builder->bench, cell);
        tm_bench_add_time(times, tm_bench_until_drawn(builder->window, start));
        work += clock();
        if (tm_document_is_modified(tm_workbench_document(builder->bench)))
            tm_document_undo(tm_workbench_document(builder->bench));
        tm_test_settle();
    }
    g_assert_cmpfloat(tm_bench_report(what, times), <, TARGET_MS);
    g_test_message("  mean processor time %.1f ms", 1000.0 * (double)work / CLOCKS_PER_SEC / N_EDITS);
}

static void bench_edits(void)
{
    g_autofree char *text = write_large_position();
    TmTestBuilder builder = tm_test_builder_new_idle(1400, 880);
    tm_test_builder_open(&builder, "large.xml", text);
    TM_TEST_WAIT_UNTIL(!tm_board_view_is_moving(tm_test_builder_board(&builder)));
    time_edit(&builder, "Turning a tile", turn_tile);
    time_edit(&builder, "Deleting a tile", delete_tile);
    time_edit(&builder, "Putting down a figure", put_figure);
    tm_test_builder_show_page(&builder, "XML");
    time_edit(&builder, "Turning a tile, with the XML shown", turn_tile);
    tm_test_builder_free(&builder);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/bench/position", bench_edits);
    return tm_test_app_run();
}
