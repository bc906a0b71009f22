/* tilemoot-cli find-puzzles: searches simulated games for puzzles, and saves them. */
#include "cli/arguments.h"
#include "cli/output.h"
#include "explain/move.h"
#include "explain/step.h"
#include "formats/file.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "player/solver/finder.h"
#include "player/solver/puzzle.h"
#include "tiles/notation.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#define MAX_COUNT 10000
#define MAX_BOARD 200

static struct {
    GStrv sets, options;
    char *output, *theme, *difficulty, *count, *board, *seed, *players, *time_limit, *threads;
} given;

static const GOptionEntry entries[] = {
    TM_CLI_TEXT("output", 'o', &given.output, N_("Save the puzzles in this folder"), N_("FOLDER")),
    {"use", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.sets,
     N_("Play with these tile sets, by id or file (default: base)"), N_("SET…")},
    TM_CLI_TEXT("theme", 0, &given.theme,
                N_("field, a rule of the sets in use, or a set with rules of its own (default: any)"),
                N_("THEME")),
    TM_CLI_TEXT("difficulty", 0, &given.difficulty, N_("easy, medium or hard (default: any)"), N_("LEVEL")),
    TM_CLI_TEXT("count", 0, &given.count, N_("How many puzzles to find (default: 5)"), "N"),
    TM_CLI_TEXT("board", 0, &given.board, N_("The most tiles on the board (default: 20)"), "N"),
    TM_CLI_TEXT("seed", 0, &given.seed, N_("The same seed gives the same puzzles (default: 1)"), "S"),
    TM_CLI_TEXT("players", 0, &given.players, N_("From 1 to 6 (default: 2)"), "P"),
    {"option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.options, N_("Set a rule option; may be repeated"),
     N_("NAME=VALUE")},
    TM_CLI_TEXT("time-limit", 0, &given.time_limit,
                N_("Stop after so many seconds; 0 for no limit (default: 60)"), N_("SECONDS")),
    TM_CLI_TEXT("threads", 0, &given.threads,
                N_("How many games to play at once (default: one for each core)"), "T"),
    G_OPTION_ENTRY_NULL,
};

static gboolean read_plan(TmFindPlan *plan, guint64 *players)
{
    guint64 count = 5;
    guint64 board = 20;
    guint64 threads = 0;
    int level = -1;
    *plan = (TmFindPlan){.seed = 1, .time_limit = 60};
    gboolean sound = tm_cli_read_number("--count", given.count, 1, MAX_COUNT, &count) &&
                     tm_cli_read_number("--board", given.board, TM_FIND_FEWEST_TILES, MAX_BOARD, &board) &&
                     tm_cli_read_number("--seed", given.seed, 0, G_MAXUINT64, &plan->seed) &&
                     tm_cli_read_number("--players", given.players, 1, TM_MAX_PLAYERS, players) &&
                     tm_cli_read_number("--threads", given.threads, 1, TM_CLI_MAX_THREADS, &threads) &&
                     tm_cli_read_seconds("--time-limit", given.time_limit, &plan->time_limit) &&
                     tm_cli_read_keyword("--difficulty", given.difficulty,
                                         tm_difficulty_names + TM_DIFFICULTY_EASY, &level);
    plan->count = (guint)count;
    plan->board_tiles = (guint)board;
    plan->threads = (guint)threads;
    plan->difficulty = (TmDifficulty)(TM_DIFFICULTY_EASY + level);
    return sound;
}

static TmScenario *new_setup_scenario(const TmSetup *setup, const char *const *names)
{
    TmScenario *scenario = tm_scenario_new();
    g_autofree char *folder = g_canonicalize_filename(given.output, NULL);
    for (guint i = 0; i < setup->sets->len; i++) {
        g_autofree char *path = g_canonicalize_filename(names[i], NULL);
        g_autofree char *file =
            tm_builtin_tile_set_text(names[i]) ? NULL : tm_file_relative_path(folder, path);
        tm_scenario_add_use(scenario, setup->sets->pdata[i], file);
    }
    g_array_append_vals(scenario->options, setup->options->data, setup->options->len);
    for (guint player = 0; player < setup->n_players; player++)
        tm_scenario_add_seat(scenario, (TmColor)player, NULL);
    return scenario;
}

/* One that is not taken, as an author may have worked on an earlier find. */
static char *choose_path(const char *theme)
{
    for (guint number = 1;; number++) {
        g_autofree char *name =
            g_strdup_printf("%s-%u.xml", g_str_equal(theme, TM_THEME_ANY) ? "puzzle" : theme, number);
        g_autofree char *path = g_build_filename(given.output, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

static char *tell_line(const TmFoundPuzzle *found, const GArray *line)
{
    g_autoptr(TmGame) game = tm_puzzle_start(found->scenario);
    TmCast cast = tm_cast_of_scenario(found->scenario);
    return tm_explain_actions(game, &cast, line);
}

static void print_json(const TmFoundPuzzle *found, const char *path)
{
    g_autoptr(JsonBuilder) json = tm_json_new();
    g_autofree char *solution = tell_line(found, found->best_line);
    g_autofree char *greedy = tell_line(found, found->greedy_line);
    tm_json_add_string(json, "file", path);
    tm_json_add_string(json, "difficulty", tm_difficulty_names[found->scenario->puzzle.difficulty]);
    tm_json_add_double(json, "value", found->scenario->puzzle.value);
    tm_json_add_double(json, "margin", found->margin);
    tm_json_add_int(json, "decoys", found->decoys);
    tm_json_add_string(json, "solution", solution);
    tm_json_add_string(json, "greedy", greedy);
    tm_json_begin_array(json, "themes");
    for (GStrv theme = found->themes + 1; *theme; theme++)
        json_builder_add_string_value(json, *theme);
    json_builder_end_array(json);
    tm_cli_json_print(json);
}

static void print_found(const TmFoundPuzzle *found, const char *path)
{
    const TmPuzzle *puzzle = &found->scenario->puzzle;
    g_autofree char *lead = tm_goal_format_value(TM_GOAL_LEAD, puzzle->value);
    g_autofree char *next = tm_goal_format_value(TM_GOAL_LEAD, puzzle->value - found->margin);
    g_print(_("%1$s (%2$s): the best move leads by %3$s, and the next best by %4$s\n"), path,
            tm_difficulty_names[puzzle->difficulty], lead, next);
}

typedef struct {
    const char *theme;
    gboolean json;
    TmExit status;
} Saving;

/* Each is saved when it is found, so that an interrupted search keeps them. */
static gboolean save(const TmFoundPuzzle *found, gpointer data)
{
    Saving *saving = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = choose_path(saving->theme);
    g_autofree char *text = tm_scenario_write(found->scenario);
    if (!tm_file_save_xml(path, text, &error)) {
        saving->status = tm_cli_path_error(path, error->message);
        return FALSE;
    }
    (saving->json ? print_json : print_found)(found, path);
    return fflush(stdout) == 0;
}

static TmExit find_and_save(const TmFindPlan *plan, gboolean json)
{
    if (g_mkdir_with_parents(given.output, 0777) != 0)
        return tm_cli_path_error(given.output, g_strerror(errno));
    Saving saving = {plan->theme, json, TM_EXIT_OK};
    TmFindPlan saving_plan = *plan;
    saving_plan.keep = save;
    saving_plan.progress_data = &saving;
    g_autoptr(GPtrArray) puzzles = tm_find_puzzles(&saving_plan);
    if (saving.status != TM_EXIT_OK)
        return saving.status;
    if (puzzles->len == plan->count)
        return TM_EXIT_OK;
    g_printerr(_("Time ran out with %1$u of %2$u found. Try a longer --time-limit, or a smaller --board.\n"),
               puzzles->len, plan->count);
    return TM_EXIT_FAILED;
}

static TmExit find_puzzles(const TmInvocation *invocation)
{
    TmFindPlan plan;
    guint64 players = 2;
    if (!read_plan(&plan, &players))
        return TM_EXIT_UNUSABLE;
    if (!given.output)
        return tm_cli_usage_error(_("Say where to save the puzzles, with -o FOLDER."));
    g_auto(GStrv) sets = tm_cli_list_sets((const char *const *)given.sets, invocation->arguments);
    g_autoptr(TmSetup) setup =
        tm_cli_read_setup((guint)players, (const char *const *)sets, (const char *const *)given.options);
    if (!setup)
        return TM_EXIT_UNUSABLE;
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    g_auto(GStrv) themes = tm_rules_themes(rules);
    int theme = given.theme ? tm_keyword_index(given.theme, (const char *const *)themes) : 0;
    if (theme < 0) {
        g_autofree char *list = g_strjoinv(", ", themes);
        return tm_cli_usage_error(
            _("These sets have no theme “%1$s”, but only: %2$s. Add its set with --use."), given.theme, list);
    }
    plan.theme = themes[theme];
    g_autoptr(TmScenario) scenario = new_setup_scenario(setup, (const char *const *)sets);
    plan.setup = scenario;
    return find_and_save(&plan, invocation->json);
}

const TmCommand tm_command_find_puzzles = {
    .name = "find-puzzles",
    .synopsis = N_("-o FOLDER"),
    .summary = N_("Search simulated games for puzzles with one clearly best move"),
    .details = N_("Example:\n  tilemoot-cli find-puzzles --use base abbey-mayor --theme barn -o puzzles"),
    .options = entries,
    .arity = TM_TAKES_ANYTHING,
    .run = find_puzzles,
};
