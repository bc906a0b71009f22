#include "player/solver/finder.h"

#include "base/parallel.h"
#include "player/bot.h"
#include "player/random-position.h"
#include "player/solver/puzzle.h"
#include "scenario/extract.h"

#include <glib/gi18n-lib.h>

#define CLEAR_MARGIN 2.0
#define FEW_DECOYS 5
#define HEAD_START 4 /* Turns */
/* A position that takes more than this would keep its author waiting whenever it is checked. */
#define MOST_POSITIONS 400000

typedef struct {
    const TmFindPlan *plan;
    TmRuleset *rules;
    const TmTileSet *theme_set;
    gint64 started;

    GMutex lock;        /* For all below */
    guint64 games_done; /* All up to this one are */
    GHashTable *ahead;  /* From the number of a later game that is done, to its puzzle or NULL */
    GPtrArray *found;
    gboolean stopped;
} Finder;

static void free_found(gpointer data)
{
    TmFoundPuzzle *found = data;
    if (!found)
        return;
    g_strfreev(found->themes);
    g_clear_pointer(&found->scenario, tm_scenario_unref);
    g_array_unref(found->best_line);
    g_array_unref(found->greedy_line);
    g_free(found);
}

/* Dealing */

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
    /* Some tiles act when they are placed, and others need time. */
    guint planted = number % 2 && turns > HEAD_START ? turns - HEAD_START : turns;
    g_autoptr(GArray) tiles = tm_random_pile(
        finder->rules, &(TmPilePlan){turns + left, finder->theme_set, planted, planted, TRUE}, &random);

    g_autoptr(TmPosition) start = tm_position_new_start(finder->rules);
    start->pile_kind = TM_PILE_FIXED;
    g_array_append_vals(start->pile, tiles->data, tiles->len);
    g_autoptr(TmGame) game = tm_game_new(finder->rules, start, 0, NULL);
    g_autoptr(TmBot) bot = tm_bot_new(&(TmBotSpec){.kind = TM_BOT_SENSIBLE}, game);
    while (!tm_game_is_over(game) && (tm_game_pile_size(game) > left || !tm_game_is_between_turns(game))) {
        TmAction action = tm_bot_choose(bot, game, &random);
        tm_game_apply(game, &action);
    }
    return tm_game_position(game);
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

static TmScenario *write_up(const Finder *finder, const TmPosition *position, const TmSolution *solution,
                            guint64 number)
{
    g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, number);
    g_autofree char *theme = tm_theme_title(finder->theme_set, finder->plan->theme);
    TmScenario *scenario = tm_scenario_copy_setup(finder->plan->setup);
    tm_scenario_set_position(scenario, finder->rules, position);
    scenario->title = g_strdup_printf(_("%1$s, game %2$s"), theme, digits);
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
    if (g_strv_contains((const char *const *)found->themes, finder->plan->theme))
        found->scenario = write_up(finder, position, solution, number);
    else
        g_clear_pointer(&found, free_found);
    return found;
}

/* Searching */

/* Games end in any order, and are taken in that of their numbers. */
static void take_finished_games(Finder *finder)
{
    const TmFindPlan *plan = finder->plan;
    for (gpointer found; !finder->stopped &&
                         g_hash_table_steal_extended(finder->ahead, GSIZE_TO_POINTER(finder->games_done + 1),
                                                     NULL, &found);) {
        finder->games_done++;
        if (found)
            g_ptr_array_add(finder->found, found);
        finder->stopped = (found && plan->keep && !plan->keep(found, plan->progress_data)) ||
                          (plan->progress &&
                           !plan->progress(finder->games_done, finder->found->len, plan->progress_data)) ||
                          finder->found->len == plan->count;
    }
}

static gboolean work(guint64 index, guint thread, gpointer data)
{
    Finder *finder = data;
    TmFoundPuzzle *found = try_game(finder, index + 1);
    double seconds = (double)(g_get_monotonic_time() - finder->started) / G_USEC_PER_SEC;
    g_mutex_lock(&finder->lock);
    g_hash_table_insert(finder->ahead, GSIZE_TO_POINTER(index + 1), found);
    take_finished_games(finder);
    gboolean stopped = finder->stopped;
    g_mutex_unlock(&finder->lock);
    return !stopped && (finder->plan->time_limit <= 0 || seconds < finder->plan->time_limit);
}

GPtrArray *tm_find_puzzles(const TmFindPlan *plan)
{
    g_autoptr(TmRuleset) rules = tm_scenario_rules(plan->setup);
    g_auto(GStrv) themes = tm_rules_themes(rules);
    g_autoptr(GHashTable) ahead = g_hash_table_new_full(NULL, NULL, NULL, free_found);
    Finder finder = {plan,
                     rules,
                     tm_theme_set(rules, plan->theme),
                     g_get_monotonic_time(),
                     .ahead = ahead,
                     .found = g_ptr_array_new_with_free_func(free_found)};
    g_mutex_init(&finder.lock);
    if (g_strv_contains((const char *const *)themes, plan->theme))
        tm_parallel_for(plan->games > 0 ? plan->games : G_MAXUINT32, plan->threads, work, &finder);
    g_mutex_clear(&finder.lock);
    return finder.found;
}
