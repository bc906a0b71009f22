/* How quick the window is with software rendering. A time runs until the X server has the finished frame. */
#include <sys/resource.h>
#include <time.h>

#include "app/lab.h"
#include "app/stopwatch.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "player/random-bot.h"
#include "scenario/recorder.h"

#define N_JUMPS 100
#define N_PANS 200
#define LONG_GAME_VARIATIONS 50000

static gint64 launched;
static TmTestLab lab;

static TmScenario *new_scenario(const char *const *sets, guint n_players)
{
    TmScenario *scenario = tm_scenario_new();
    for (const char *const *id = sets; *id; id++)
        tm_scenario_add_use(scenario, tm_builtin_tile_set(*id), NULL);
    for (guint color = 0; color < n_players; color++)
        tm_scenario_add_seat(scenario, (TmColor)color, NULL);
    return scenario;
}

static void open_random_game(TmScenario *scenario, const char *name)
{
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
    g_autofree char *text = tm_scenario_write(scenario);
    tm_test_lab_open_text(&lab, name, text);
    g_assert_true(tm_timeline_is_ok(tm_test_lab_timeline(&lab)));
}

/* Unlike the clock on the wall, this leaves out the X server and whatever else the machine is doing. */
static double processor_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void jump_about(const char *what)
{
    g_autoptr(GArray) work = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    TmTimeline *timeline = tm_test_lab_timeline(&lab);
    TmRandom random = tm_random_new(2, 0);
    for (guint i = 0; i < N_JUMPS; i++) {
        gint64 start = tm_bench_rest();
        double worked = processor_ms();
        tm_scenario_model_go_to(
            lab.model, tm_timeline_step(timeline, tm_random_below(&random, tm_timeline_n_steps(timeline))));
        tm_bench_add_time(times, tm_bench_until_drawn(lab.window, start));
        tm_bench_add_time(work, processor_ms() - worked);
    }
    tm_bench_report(what, times);
    tm_bench_report("The same in processor time", work);
}

static void bench_start(void)
{
    lab = tm_test_lab_new(1400, 880);
    g_test_message("From main() to the gallery on screen: %.0f ms", tm_bench_since(launched));
}

static void bench_full_game(void)
{
    g_autoptr(TmScenario) scenario =
        new_scenario((const char *[]){"base", "abbey-mayor", "plague", "porxada", "europe", NULL}, 4);
    open_random_game(scenario, "full.xml");
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    while (tm_test_lab_step(&lab)->next) {
        gint64 start = tm_bench_rest();
        gtk_widget_activate_action(GTK_WIDGET(lab.window), "lab.next", NULL);
        tm_bench_add_time(times, tm_bench_until_drawn(lab.window, start));
    }
    tm_bench_report("A step in a four-player game with five sets", times);
    jump_about("A jump in that game");
}

static void pan(const char *what)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    TmBoardView *board = tm_test_lab_board(&lab);
    for (guint i = 0; i < N_PANS; i++) {
        double angle = 2 * G_PI * i / N_PANS;
        gint64 start = tm_bench_rest();
        tm_board_view_pan_by(board, 12 * cos(angle), 12 * sin(angle));
        tm_bench_add_time(times, tm_bench_until_drawn(lab.window, start));
    }
    tm_bench_report(what, times);
}

static void bench_large_board(void)
{
    const GPtrArray *tiles = tm_builtin_tile_set("base")->tiles;
    g_autoptr(TmScenario) scenario = new_scenario((const char *[]){"base", NULL}, 2);
    scenario->pile.kind = TM_PILE_RANDOM;
    for (guint i = 1; i < 1000; i++)
        g_ptr_array_add(scenario->pile.tiles,
                        (gpointer)g_intern_string(((const TmTile *)tiles->pdata[i % tiles->len])->name));
    open_random_game(scenario, "large.xml");
    tm_test_key("End");
    tm_test_key("0");
    pan("A frame of panning 1,000 tiles, all in sight");
    tm_board_view_set_tile_size(tm_test_lab_board(&lab), 96);
    tm_test_settle();
    pan("The same with tiles of 96 pixels");

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    g_test_message("Peak memory so far: %ld MB", usage.ru_maxrss / 1024);
}

static void bench_long_list(void)
{
    static const char turn[] = "<turn tile='base/B'><place at='0,1'/></turn>";
    g_autoptr(GString) text =
        g_string_new("<scenario format='1'><use tileset='base'/><player color='red'/><play>");
    g_string_append(text, turn);
    for (guint i = 0; i < LONG_GAME_VARIATIONS; i++)
        g_string_append_printf(text, "<variation>%s</variation>\n", turn);
    g_string_append(text, "</play></scenario>");
    gint64 start = tm_bench_rest();
    tm_test_lab_open_text(&lab, "long.xml", text->str);
    g_test_message("Opening %u steps: %.0f ms", tm_timeline_n_steps(tm_test_lab_timeline(&lab)),
                   tm_bench_since(start));
    jump_about("A jump among them");
    tm_test_window_free(lab.window);
}

int main(int argc, char **argv)
{
    launched = g_get_monotonic_time();
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/window/start", bench_start);
    g_test_add_func("/window/full-game", bench_full_game);
    g_test_add_func("/window/large-board", bench_large_board);
    g_test_add_func("/window/long-list", bench_long_list);
    return tm_test_app_run();
}
