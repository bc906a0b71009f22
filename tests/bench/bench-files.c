/* Loading, replay, editing and export at two sizes: ten times the input should cost about ten times as much.
 * An argument picks the jobs whose titles have that text. */
#include "inputs.h"

#include "art/board/picture.h"
#include "explain/step.h"
#include "formats/scenario/edit.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/read.h"
#include "publish/lesson/export.h"
#include "publish/print/pack.h"
#include "publish/print/rule-sheet.h"
#include "publish/print/sheets.h"
#include "scenario/builder.h"

#include <glib/gstdio.h>
#include <time.h>

#define MOST_RUNS 3
#define ENOUGH_SECONDS 1.5

static char *folder, *output;
/* Processor time, which other programs disturb less. A job may start the clock again after setting up. */
static clock_t start;

static TmTileSet *read_set(const char *text)
{
    TmTileSet *set = tm_tile_set_read_text(text, NULL, NULL);
    g_assert_nonnull(set);
    return set;
}

static TmScenario *read_scenario(const char *text)
{
    TmScenario *scenario = tm_open_scenario_text(text, NULL, NULL, NULL);
    g_assert_true(scenario && !scenario->flawed);
    return scenario;
}

static TmTimeline *play(const char *text)
{
    g_autoptr(TmScenario) scenario = read_scenario(text);
    TmTimeline *timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
    return timeline;
}

static void load_set(const char *text)
{
    tm_tile_set_unref(read_set(text));
}

static void load_scenario(const char *text)
{
    tm_scenario_unref(read_scenario(text));
}

static void replay(const char *text)
{
    tm_timeline_free(play(text));
}

static void explain_step(const TmStep *step, const TmGame *game, gpointer timeline)
{
    g_autoptr(TmExplanation) explanation = tm_explain_step_in(timeline, step, game);
    g_assert_nonnull(explanation);
}

static void explain(const char *text)
{
    g_autoptr(TmTimeline) timeline = play(text);
    start = clock();
    tm_timeline_visit(timeline, explain_step, timeline);
}

/* An edit includes reading its result, as in the window. */

static void edit_set(const char *text)
{
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
    g_autofree char *changed = tm_edit_duplicate_tiles(document, TM_ONE_TILE(0));
    load_set(changed);
}

static void edit_position(const char *text)
{
    g_autoptr(TmScenarioEdit) edit = tm_scenario_edit_new(text, NULL, NULL);
    tm_build_put_tile(tm_scenario_edit_draft(edit), (TmCell){0, 0}, "base/D", 2);
    tm_build_set_turn(tm_scenario_edit_draft(edit), TM_COLOR_BLUE);
    g_autofree char *changed = tm_scenario_edit_apply(edit);
    g_assert_cmpstr(changed, !=, text);
    replay(changed);
}

static void draw(const char *text, TmPictureFormat format)
{
    g_autoptr(TmTimeline) timeline = play(text);
    start = clock();
    g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, tm_timeline_main_line(timeline)->last);
    g_autoptr(TmPicture) picture = tm_picture_new_for_scene(scene, NULL);
    g_autoptr(GBytes) bytes = tm_picture_export(picture, format, NULL);
    g_assert_nonnull(bytes);
}

static void draw_png(const char *text)
{
    draw(text, TM_PICTURE_PNG);
}

static void draw_svg(const char *text)
{
    draw(text, TM_PICTURE_SVG);
}

static void draw_pdf(const char *text)
{
    draw(text, TM_PICTURE_PDF);
}

static void hand_out(const char *text, TmHandoutFormat format)
{
    g_autoptr(TmScenario) scenario = read_scenario(text);
    g_autoptr(TmHandout) handout = tm_handout_new(format);
    g_assert_true(tm_handout_add_scenario(handout, scenario, NULL, NULL));
    g_assert_true(tm_handout_save(handout, output, &(TmHandoutOptions){0}, NULL, NULL));
}

static void hand_out_pdf(const char *text)
{
    hand_out(text, TM_HANDOUT_PDF);
}

static void hand_out_html(const char *text)
{
    hand_out(text, TM_HANDOUT_HTML);
}

static void print_sheets(const char *text)
{
    g_autoptr(TmTileSet) set = read_set(text);
    g_autoptr(TmPages) pages = tm_sheets_new(set, &TM_SHEET_DEFAULTS, NULL);
    g_assert_true(pages && tm_pages_save_pdf(pages, output, NULL, NULL));
}

static void print_rules(const char *text)
{
    g_autoptr(TmTileSet) set = read_set(text);
    g_autoptr(TmPages) pages = tm_rule_sheet_new(set, NULL, (const char *const[]){NULL}, TM_PAPER_A4, NULL);
    g_assert_true(pages && tm_pages_save_pdf(pages, output, NULL, NULL));
}

static void pack(const char *text)
{
    g_auto(GStrv) names = tm_pack_save(&(TmPackSource){.text = text}, output, NULL);
    g_autofree char *unpacked = g_build_filename(folder, "unpacked", NULL);
    g_autofree char *set = tm_pack_unpack(output, unpacked, NULL);
    g_assert_true(names && set && g_remove(set) == 0 && g_rmdir(unpacked) == 0);
}

typedef struct {
    const char *title;
    guint size; /* The larger */
    char *(*write)(guint size);
    void (*run)(const char *text);
} Job;

static const Job jobs[] = {
    {"Load a tile set, by types", 20000, bench_write_tile_set, load_set},
    {"Load a position, by tiles", 50000, bench_write_position, replay},
    {"Load a game, by turns", 50000, bench_write_game, load_scenario},
    {"Load a game, by kilobytes", 50000, bench_write_wordy_game, load_scenario},
    {"Load a .jcz game, by turns", 4000, bench_write_saved_game, load_scenario},
    {"Replay a game, by turns", 50000, bench_write_game, replay},
    {"Replay with variations, by turns", 50000, bench_write_variations, replay},
    {"Explain every step, by turns", 50000, bench_write_game, explain},
    {"Explain with variations, by turns", 50000, bench_write_variations, explain},
    {"Edit a tile set, by types", 19990, bench_write_tile_set, edit_set},
    {"Edit a position, by tiles", 50000, bench_write_position, edit_position},
    {"Edit a game, by turns", 50000, bench_write_game, edit_position},
    {"Export a PNG, by tiles", 50000, bench_write_position, draw_png},
    {"Export an SVG, by tiles", 50000, bench_write_position, draw_svg},
    {"Export a PDF, by tiles", 50000, bench_write_position, draw_pdf},
    {"Export a PDF handout, by steps", 2000, bench_write_lesson, hand_out_pdf},
    {"Export a web page, by steps", 2000, bench_write_lesson, hand_out_html},
    {"Export sheets, by tiles", 10000, bench_write_deep_set, print_sheets},
    {"Export a rule sheet, by types", 2000, bench_write_tile_set, print_rules},
    {"Export a pack and open it, by types", 20000, bench_write_tile_set, pack},
};

static double best_seconds(const Job *job, guint size)
{
    g_autofree char *text = job->write(size);
    double best = G_MAXDOUBLE;
    double spent = 0;
    for (guint i = 0; i < MOST_RUNS && spent < ENOUGH_SECONDS; i++) {
        start = clock();
        job->run(text);
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        best = MIN(best, seconds);
        spent += seconds;
    }
    return best;
}

int main(int argc, char **argv)
{
    folder = g_dir_make_tmp("tilemoot-bench-XXXXXX", NULL);
    g_assert_nonnull(folder);
    output = g_build_filename(folder, "output", NULL);
    g_print("%-36s%7s%12s%12s%7s\n", "", "Size", "A tenth", "Whole", "Ratio");
    for (const Job *job = jobs; job < jobs + G_N_ELEMENTS(jobs); job++) {
        if (argc > 1 && !strstr(job->title, argv[1]))
            continue;
        double small = best_seconds(job, job->size / 10);
        double large = best_seconds(job, job->size);
        g_print("%-36s%7u%9.1f ms%9.1f ms%7.1f\n", job->title, job->size, 1000 * small, 1000 * large,
                large / small);
    }
    g_remove(output);
    return g_rmdir(folder) != 0;
}
