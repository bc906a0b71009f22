/* The processor time of every command, on the small and the large files of works.h. An
 * argument picks the commands that have that text. */
#include "works.h"

#include "formats/tileset/builtin.h"
#include "support/paths.h"

#include <gio/gio.h>
#include <locale.h>
#include <sys/resource.h>

#define MOST_SECONDS 60

/* SETS stands for the sets of game.xml. All output goes to the folder `out`. */
static const char *const commands[] = {
    "--version",
    "check game.xml",
    "check set/set.xml",
    "check course.xml",
    "run game.xml",
    "run course.xml",
    "position game.xml",
    "convert game.xml -o out/game.xml",
    "convert set/set.xml --to jcz -o out/set.jca",
    "render game.xml -o out/board.png",
    "render game.xml -o out/board.svg",
    "render game.xml -o out/board.pdf",
    "render set/set.xml -o out/set.png",
    "export game.xml -o out/game.pdf",
    "export game.xml -o out/game.html",
    "export course.xml -o out/course.pdf",
    "export course.xml -o out/course.html",
    "print set/set.xml -o out/tiles.pdf",
    "rule-sheet set/set.xml -o out/rules.pdf",
    "tile-pictures set/set.xml -o out/svg",
    "tile-pictures set/set.xml --dpi 300 -o out/png",
    "tabletop set/set.xml -o out/tabletop",
    "pack set/set.xml -o out/set.tmpack",
    "unpack out/set.tmpack -o out/unpacked",
    "coverage set/set.xml",
    "simulate --games 10 --use SETS",
    "match --bots sensible beginner --games 2 --use SETS",
    "balance --with set/set.xml --games 100",
    "review game.xml --nodes 1000",
    "solve endgame.xml --best-only --time-limit 10",
    "find-puzzles --count 1 --use base set/set.xml -o out/puzzles",
};

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static void limit_time(gpointer data)
{
    setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS});
}

static gboolean time_command(const char *command, const char *folder, const char *sets)
{
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "tilemoot-cli", NULL);
    g_autoptr(GString) words = g_string_new(NULL);
    g_string_printf(words, "PROGRAM %s", command);
    g_string_replace(words, "SETS", sets, 0);
    g_auto(GStrv) arguments = g_strsplit(words->str, " ", -1);
    g_free(arguments[0]);
    arguments[0] = g_canonicalize_filename(program, NULL);

    g_autofree char *errors = NULL;
    int status = 0;
    double start = children_seconds();
    g_assert_true(g_spawn_sync(folder, arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, limit_time, NULL, NULL,
                               &errors, &status, NULL));
    g_print("%9.2f s", children_seconds() - start);
    if (status != 0)
        g_print(" failed: %.500s", errors);
    return status == 0;
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    g_test_init(&argc, &argv, NULL);
    g_autofree char *small = bench_find_works(BENCH_SMALL);
    g_autofree char *large = bench_find_works(BENCH_LARGE);
    g_autofree char *every_set = g_strjoinv(" ", (GStrv)tm_builtin_tile_set_ids());
    for (const char *const *folder = TM_NAMES(small, large); *folder; folder++) {
        g_autofree char *output = g_build_filename(*folder, "out", NULL);
        tm_test_remove_tree(output);
        g_assert_no_errno(g_mkdir_with_parents(output, 0700));
    }

    gboolean ok = TRUE;
    g_print("%-62s%11s%11s\n", "", "Small", "Large");
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (argc > 1 && !strstr(commands[i], argv[1]))
            continue;
        g_print("%-62s", commands[i]);
        ok &= time_command(commands[i], small, "base");
        ok &= time_command(commands[i], large, every_set);
        g_print("\n");
    }
    return !ok;
}
