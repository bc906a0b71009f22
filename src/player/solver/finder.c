#include "player/solver/finder.h"

#include "base/parallel.h"
#include "player/sensible-bot.h"
#include "player/solver/puzzle.h"

#include <glib/gi18n-lib.h>

#define CLEAR_MARGIN 2.0
#define FEW_DECOYS 5
/* A position that takes more than this would keep its author waiting whenever it is checked. */
#define MOST_POSITIONS 400000

typedef struct {
    const TmFindPlan *plan;
    TmRuleset *rules;
    gint64 started;

    GMutex lock; /* For all below */
    guint64 games_done;
    GPtrArray *found;
    gboolean stopped;
} Finder;

static void free_found(gpointer data)
{
    TmFoundPuzzle *found = data;
    g_clear_pointer(&found->scenario, tm_scenario_unref);
    g_array_unref(found->best_line);
    g_array_unref(found->greedy_line);
    g_free(found);
}

/* Dealing */

static GArray *list_tiles(const TmRuleset *rules)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(TmTileKind));
    for (TmTileKind kind = 0; kind < tm_ruleset_n_tiles(rules); kind++) {
        const TmTile *tile = tm_ruleset_tile(rules, kind);
        for (guint copy = tile == tm_ruleset_start_tile(rules); copy < tile->count; copy++)
            g_array_append_val(tiles, kind);
    }
    return tiles;
}

static void swap_tiles(GArray *tiles, guint a, guint b)
{
    TmTileKind kept = g_array_index(tiles, TmTileKind, a);
    g_array_index(tiles, TmTileKind, a) = g_array_index(tiles, TmTileKind, b);
    g_array_index(tiles, TmTileKind, b) = kept;
}

/* The plague needs time to spread; the other tiles that make a theme act when they are placed. */
static void plant_theme(const Finder *finder, GArray *tiles, guint turns)
{
    const char *symbol = tm_theme_symbol(finder->plan->theme);
    guint place = finder->plan->theme == TM_THEME_PLAGUE && turns > 4 ? turns - 4 : turns;
    for (guint i = 0; symbol && i < tiles->len; i++) {
        if (tm_tile_has_symbol(tm_ruleset_tile(finder->rules, g_array_index(tiles, TmTileKind, i)), symbol)) {
            swap_tiles(tiles, i, place);
            return;
        }
    }
}

static guint choose_pile_size(TmDifficulty difficulty, TmRandom *random)
{
    guint fewest = difficulty == TM_DIFFICULTY_HARD ? 3 : 2;
    return fewest + (difficulty == TM_DIFFICULTY_EASY ? 0 : tm_random_below(random, 2));
}

/* Plays a game of few tiles, until only the puzzle's are left. */
static TmPosition *play_game(const Finder *finder, guint64 number)
{
    TmRandom random = tm_random_new(finder->plan->seed, number);
    guint most = finder->plan->board_tiles;
    guint left = choose_pile_size(finder->plan->difficulty, &random);
    guint turns = most - 1 - tm_random_below(&random, most / 2 + 1);
    g_autoptr(GArray) tiles = list_tiles(finder->rules);
    for (guint i = tiles->len; i > 1; i--)
        swap_tiles(tiles, i - 1, tm_random_below(&random, i));
    if (tiles->len > left)
        plant_theme(finder, tiles, MIN(turns, tiles->len - left));

    g_autoptr(TmPosition) start = tm_position_new_start(finder->rules);
    start->pile_kind = TM_PILE_FIXED;
    /* The bot is shown a longer pile, so that it keeps followers back as in a whole game. */
    g_array_append_vals(start->pile, tiles->data, tiles->len);
    guint last = tiles->len - MIN(tiles->len, turns + left) + left;
    g_autoptr(TmGame) game = tm_game_new(finder->rules, start, 0, NULL);
    g_auto(TmActionList) scratch = {0};
    while (tm_game_pile_size(game) > last || !tm_game_is_between_turns(game)) {
        TmAction action = tm_sensible_bot_choose(game, &random, &scratch);
        tm_game_apply(game, &action);
    }
    TmPosition *position = tm_game_position(game);
    g_array_set_size(position->pile, MIN(position->pile->len, left));
    return position;
}

/* Judging */

/* Of the moves that score most at once, the best. */
static const TmRankedMove *find_greedy_move(const TmChoice *choice)
{
    const TmRankedMove *greedy = choice->moves;
    for (const TmRankedMove *move = greedy; move < choice->moves + choice->n_moves; move++)
        if (move->at_once > greedy->at_once)
            greedy = move;
    return greedy;
}

static guint count_decoys(const TmChoice *choice)
{
    guint decoys = 0;
    for (guint i = 1; i < choice->n_moves; i++)
        decoys += choice->moves[i].at_once > choice->moves[0].at_once;
    return decoys;
}

static TmDifficulty grade(const TmSolution *solution)
{
    guint level = solution->full_depth - 2 + (count_decoys(solution->choices) > FEW_DECOYS);
    return level == 0 ? TM_DIFFICULTY_EASY : level == 1 ? TM_DIFFICULTY_MEDIUM : TM_DIFFICULTY_HARD;
}

static gboolean is_promising(const TmFindPlan *plan, const TmSolution *solution)
{
    return solution->proved && solution->unique && solution->n_choices == 1 && solution->full_depth >= 2 &&
           count_decoys(solution->choices) > 0 && (!plan->difficulty || plan->difficulty == grade(solution));
}

static TmSolution *solve(const TmGame *game, TmSolveDetail detail)
{
    TmSolvePlan plan = {tm_game_active_player(game), .detail = detail, .position_limit = MOST_POSITIONS,
                        .threads = 1};
    return tm_solve(game, &plan);
}

static TmScenario *copy_setup(const TmScenario *setup)
{
    TmScenario *scenario = tm_scenario_new();
    for (guint i = 0; i < setup->uses->len; i++) {
        const TmUse *use = &g_array_index(setup->uses, TmUse, i);
        tm_scenario_add_use(scenario, use->set, use->file)->rules = g_strdupv(use->rules);
    }
    g_array_append_vals(scenario->options, setup->options->data, setup->options->len);
    for (TmPlayer player = 0; player < setup->seats->len; player++)
        tm_scenario_add_seat(scenario, tm_scenario_color(setup, player),
                             tm_scenario_seat(setup, player)->name);
    return scenario;
}

static TmScenario *write_up(const Finder *finder, const TmPosition *position, const TmSolution *solution,
                            guint64 number)
{
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, number);
    TmScenario *scenario = copy_setup(finder->plan->setup);
    tm_scenario_set_position(scenario, finder->rules, position);
    scenario->title = g_strdup_printf(_("%1$s, game %2$s"), tm_theme_title(finder->plan->theme), digits);
    scenario->puzzle.given = scenario->puzzle.has_value = TRUE;
    scenario->puzzle.goal = TM_GOAL_LEAD;
    scenario->puzzle.value = solution->value;
    scenario->puzzle.difficulty = grade(solution);
    scenario->puzzle.prompt =
        g_strdup(_("Everyone knows the order of the last tiles. Find the one best move."));
    return scenario;
}

/* NULL if the game ends in no puzzle of the kind wanted. */
static TmFoundPuzzle *try_game(const Finder *finder, guint64 number)
{
    g_autoptr(TmPosition) position = play_game(finder, number);
    g_autoptr(TmGame) game = tm_game_new(finder->rules, position, 0, NULL);
    g_autoptr(TmSolution) glance = solve(game, TM_DETAIL_BEST);
    if (!is_promising(finder->plan, glance))
        return NULL;
    g_autoptr(TmSolution) solution = solve(game, TM_DETAIL_RANKING);
    const TmChoice *choice = solution->choices;
    double margin = choice->value - choice->moves[MIN(1, choice->n_moves - 1)].value;
    if (!solution->proved || margin < CLEAR_MARGIN)
        return NULL;

    TmFoundPuzzle *found = g_new(TmFoundPuzzle, 1);
    *found = (TmFoundPuzzle){.game = number, .margin = margin, .decoys = count_decoys(choice)};
    found->best_line = tm_solution_line(solution, choice->moves, 0);
    found->greedy_line = tm_solution_line(solution, find_greedy_move(choice), 0);
    found->themes = tm_themes_of(game, found->best_line, found->greedy_line);
    if (found->themes & TM_BIT(finder->plan->theme))
        found->scenario = write_up(finder, position, solution, number);
    else
        g_clear_pointer(&found, free_found);
    return found;
}

/* Searching */

static gboolean has_enough(const Finder *finder)
{
    const TmFindPlan *plan = finder->plan;
    double seconds = (double)(g_get_monotonic_time() - finder->started) / G_USEC_PER_SEC;
    return finder->stopped || finder->found->len >= plan->count ||
           (plan->time_limit > 0 && seconds >= plan->time_limit);
}

static gboolean work(guint64 index, guint thread, gpointer data)
{
    Finder *finder = data;
    const TmFindPlan *plan = finder->plan;
    TmFoundPuzzle *found = try_game(finder, index + 1);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&finder->lock);
    if (found)
        g_ptr_array_add(finder->found, found);
    finder->games_done++;
    if (plan->progress && !finder->stopped)
        finder->stopped =
            !plan->progress(finder->games_done, MIN(finder->found->len, plan->count), plan->progress_data);
    return !has_enough(finder);
}

static int compare_games(gconstpointer a, gconstpointer b)
{
    return (*(TmFoundPuzzle *const *)a)->game < (*(TmFoundPuzzle *const *)b)->game ? -1 : 1;
}

GPtrArray *tm_find_puzzles(const TmFindPlan *plan)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(plan->setup);
    Finder finder = {plan, rules, .started = g_get_monotonic_time()};
    finder.found = g_ptr_array_new_with_free_func(free_found);
    finder.stopped = !tm_theme_is_possible(plan->theme, rules);
    g_mutex_init(&finder.lock);
    if (!finder.stopped)
        tm_parallel_for(plan->games > 0 ? plan->games : G_MAXINT64, plan->threads, work, &finder);
    g_mutex_clear(&finder.lock);

    /* Every game before the last to be started has been finished, so the first few are always the same. */
    g_ptr_array_sort(finder.found, compare_games);
    g_ptr_array_set_size(finder.found, (gint)MIN(finder.found->len, plan->count));
    return finder.found;
}
