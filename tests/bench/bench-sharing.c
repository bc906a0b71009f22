/* The time and size of what people hand out, against their targets. The games are those of the folder
 * `shared`. */
#include "formats/tileset/builtin.h"
#include "publish/diagram.h"
#include "publish/lesson/export.h"
#include "publish/print/sheets.h"
#include "support/paths.h"

#include <glib/gstdio.h>
#include <time.h>

#define SKIPPED 77

/* The game of all sets pays a ransom with fewer than 3 points, which the rules forbid. With a head start it
 * plays to its end. */
static TmScenario *read_game(const char *path)
{
    g_autofree char *written = tm_file_read_text(path, NULL);
    g_autoptr(GString) text = g_string_new(written);
    g_string_replace(text, "<player color=", "<player score=\"100\" color=", 0);
    return tm_scenario_read_text(text->str, path, NULL, NULL);
}

static void hand_out(const char *input, const char *output, TmHandoutFormat format)
{
    g_autoptr(TmScenario) scenario = read_game(input);
    g_autoptr(TmHandout) handout = tm_handout_new(format);
    g_assert_true(tm_handout_add_scenario(handout, scenario, NULL, NULL));
    const GPtrArray *cards = ((const TmChapter *)handout->chapters->pdata[0])->cards;
    g_assert_cmpint(((const TmCard *)cards->pdata[cards->len - 1])->standing.to_move, ==, TM_NO_PLAYER);
    g_assert_true(tm_handout_save(handout, output, &(TmHandoutOptions){0}, NULL, NULL));
}

static void write_pdf(const char *input, const char *output)
{
    hand_out(input, output, TM_HANDOUT_PDF);
}

static void write_page(const char *input, const char *output)
{
    hand_out(input, output, TM_HANDOUT_HTML);
}

static void write_svg(const char *input, const char *output)
{
    g_autoptr(TmScenario) scenario = read_game(input);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_autoptr(TmDiagram) diagram =
        tm_diagram_new(timeline, tm_timeline_main_line(timeline)->last, &(TmDiagramOptions){0});
    g_autoptr(GBytes) svg = tm_picture_export(diagram->picture, TM_PICTURE_SVG, NULL);
    g_assert_true(tm_file_save_bytes(output, svg, NULL));
}

static void print_base(const char *input, const char *output)
{
    g_autoptr(TmPages) pages = tm_sheets_new(tm_builtin_tile_set("base"), &TM_SHEET_DEFAULTS, NULL);
    g_assert_true(tm_pages_save_pdf(pages, output, NULL, NULL));
}

static const struct {
    const char *title, *input;
    void (*run)(const char *input, const char *output);
    double seconds, megabytes;
} jobs[] = {
    {"A base game as a PDF", "faults/handouts/base-game.xml", write_pdf, 2, 3},
    {"A game of all sets as a web page", "faults/handouts/all-sets.xml", write_page, 5, 5},
    {"A full board as SVG", "faults/handouts/base-game.xml", write_svg, 2, 1.5},
    {"The base game's sheets", "", print_base, 2, 5},
};

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *output = NULL;
    g_close(g_file_open_tmp("tilemoot-bench-XXXXXX", &output, NULL), NULL);
    int status = 0;
    for (guint i = 0; i < G_N_ELEMENTS(jobs); i++) {
        g_autofree char *input = tm_test_shared_path(jobs[i].input);
        if (!input && *jobs[i].input) {
            g_print("%-36s needs the folder “shared” beside the checkout\n", jobs[i].title);
            status = status ? status : SKIPPED;
            continue;
        }
        clock_t start = clock();
        jobs[i].run(input, output);
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        GStatBuf file;
        g_assert_no_errno(g_stat(output, &file));
        g_print("%-36s%6.2f s of %g%8.2f MB of %g\n", jobs[i].title, seconds, jobs[i].seconds,
                (double)file.st_size / 1e6, jobs[i].megabytes);
        status = seconds > jobs[i].seconds || (double)file.st_size > 1e6 * jobs[i].megabytes ? 1 : status;
    }
    g_remove(output);
    return status;
}
