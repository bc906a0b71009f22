/* Fits the evaluation's weights by self-play, and writes them as C: fit FILE [ROUNDS [GAMES]].
 *
 * Each round plays games with the weights so far, and solves for those under which a position's worth best
 * foretells that of the positions after it (least-squares temporal differences). The glance is fitted to
 * foretell the worth of a placement. It starts from the weights that it was built with. */
#include "player/dealer.h"
#include "player/evaluation/glance.h"
#include "player/thinker.h"
#include "support/games.h"

#include <math.h>

#define N_WEIGHTS ((gsize)TM_N_TERMS * TM_N_PHASES)
#define LAMBDA 0.75F
#define WIDTH 6
/* One turn in so many is played at random, so that it sees what it would avoid. */
#define TURNS_PER_WHIM 16
#define TURNS_PER_GLANCE 24
/* How much of the earlier rounds' games a round keeps; and how firmly a weight holds to its last value. */
#define MEMORY 0.6
#define STIFFNESS 30.0
/* One game in so many has expansions, whose figures the base game lacks. */
#define GAMES_PER_MIX 8

/* Linear equations, each with its right side last. */
typedef struct {
    gsize size;
    double *cells;
} System;

static double *row_of(const System *system, gsize row)
{
    return system->cells + row * (system->size + 1);
}

/* By Gauss-Jordan elimination. Then it fades, to make way for the next round. */
static void solve(System *system, float *weights)
{
    gsize size = system->size;
    g_autofree double *cells = g_memdup2(system->cells, size * (size + 1) * sizeof(double));
    System work = {size, cells};
    for (gsize i = 0; i < size; i++) {
        row_of(&work, i)[i] += STIFFNESS;
        row_of(&work, i)[size] += STIFFNESS * weights[i];
    }
    for (gsize pivot = 0; pivot < size; pivot++) {
        for (gsize i = 0; i < size; i++) {
            double factor = i == pivot ? 0 : row_of(&work, i)[pivot] / row_of(&work, pivot)[pivot];
            for (gsize k = pivot; k <= size; k++)
                row_of(&work, i)[k] -= factor * row_of(&work, pivot)[k];
        }
    }
    for (gsize i = 0; i < size; i++)
        weights[i] = (float)(row_of(&work, i)[size] / row_of(&work, i)[i]);
    for (gsize i = 0; i < size * (size + 1); i++)
        system->cells[i] *= MEMORY;
}

/* The first player's terms less the second's; and last the same of their scores. */
typedef struct {
    float of[N_WEIGHTS + 1];
} Reading;

typedef struct {
    TmWeights weights;
    System terms, glance;
    float sums[N_WEIGHTS + 1][N_WEIGHTS]; /* Of one game, transposed */
    double points, errors, tiles;
} Fit;

typedef struct {
    TmGame *start;
    TmThinker *thinker;
    TmOutlook *outlook;
} Table;

static void read_position(const Table *table, const TmGame *game, Reading *reading)
{
    *reading = (Reading){0};
    if (tm_game_is_over(game)) {
        reading->of[N_WEIGHTS] = (float)(tm_game_score(game, 0) - tm_game_score(game, 1));
        return;
    }
    TmTerms terms;
    float shares[TM_N_PHASES];
    tm_outlook_take(table->outlook, game, NULL);
    tm_outlook_terms(table->outlook, &terms);
    tm_phase_shares(tm_game_pile_size(game), 2, shares);
    for (gsize i = 0; i < N_WEIGHTS; i++)
        reading->of[i] =
            (terms.of[0][i / TM_N_PHASES] - terms.of[1][i / TM_N_PHASES]) * shares[i % TM_N_PHASES];
    reading->of[N_WEIGHTS] = table->outlook->scores[0] - table->outlook->scores[1];
}

static void add_step(Fit *fit, float *trace, const Reading *before, const Reading *after)
{
    double error = 0;
    for (gsize i = 0; i < N_WEIGHTS; i++)
        trace[i] = LAMBDA * trace[i] + before->of[i];
    for (gsize k = 0; k <= N_WEIGHTS; k++) {
        float change = k < N_WEIGHTS ? before->of[k] - after->of[k] : after->of[k] - before->of[k];
        error += k < N_WEIGHTS ? -change * fit->weights.terms[k / TM_N_PHASES][k % TM_N_PHASES] : change;
        for (gsize i = 0; i < N_WEIGHTS && change != 0; i++)
            fit->sums[k][i] += trace[i] * change;
    }
    fit->errors += error * error;
    fit->tiles++;
}

/* Only the differences within a position count. */
static void add_glances(Fit *fit, const Table *table, const TmGame *game)
{
    g_auto(TmActionList) list = {0};
    double sums[TM_N_GLANCE_TERMS + 1] = {0};
    tm_game_legal_of(game, &tm_verb_place, &list);
    tm_outlook_take(table->outlook, game, NULL);
    for (guint n = 0; n < list.count; n++) {
        float terms[TM_N_GLANCE_TERMS + 1];
        TmWorth worth = tm_thinker_try(table->thinker, game, &list.actions[n]);
        tm_glance_terms(table->outlook, game, &list.actions[n], terms);
        terms[TM_N_GLANCE_TERMS] = tm_worth_lead(&worth, 2, tm_game_decider(game));
        for (gsize i = 0; i <= TM_N_GLANCE_TERMS; i++)
            sums[i] += terms[i];
        for (gsize i = 0; i < TM_N_GLANCE_TERMS; i++)
            for (gsize k = 0; k <= TM_N_GLANCE_TERMS; k++)
                row_of(&fit->glance, i)[k] += (double)terms[i] * terms[k];
    }
    for (gsize i = 0; i < TM_N_GLANCE_TERMS && list.count > 0; i++)
        for (gsize k = 0; k <= TM_N_GLANCE_TERMS; k++)
            row_of(&fit->glance, i)[k] -= sums[i] * sums[k] / list.count;
}

static void play_turn(Fit *fit, const Table *table, TmGame *game, gboolean whim, TmRandom *random)
{
    g_auto(TmActionList) list = {0};
    do {
        TmAction action;
        if (tm_game_tile_in_hand(game) && tm_random_below(random, TURNS_PER_GLANCE) == 0)
            add_glances(fit, table, game);
        if (tm_game_decider(game) == TM_NO_PLAYER) {
            action = tm_game_random_draw(game, random);
        } else if (whim && tm_random_below(random, 3) > 0) {
            tm_thinker_shortlist(table->thinker, game, 2 * WIDTH, random, &list);
            action = list.actions[tm_random_below(random, list.count)];
        } else {
            action = tm_thinker_choose(table->thinker, game, WIDTH, random);
        }
        tm_game_apply(game, &action);
    } while (!tm_game_is_between_turns(game) && !tm_game_is_over(game));
}

static void play_game(Fit *fit, const Table *table, TmRandom *random)
{
    g_autoptr(TmGame) game = tm_game_copy(table->start);
    float trace[N_WEIGHTS] = {0};
    Reading before;
    Reading after;
    read_position(table, game, &before);
    memset(fit->sums, 0, sizeof fit->sums);
    for (; !tm_game_is_over(game); before = after) {
        gboolean whim = tm_random_below(random, TURNS_PER_WHIM) == 0;
        play_turn(fit, table, game, whim, random);
        read_position(table, game, &after);
        if (!whim)
            add_step(fit, trace, &before, &after);
    }
    for (gsize k = 0; k <= N_WEIGHTS; k++)
        for (gsize i = 0; i < N_WEIGHTS; i++)
            row_of(&fit->terms, i)[k] += fit->sums[k][i];
    fit->points += (tm_game_score(game, 0) + tm_game_score(game, 1)) / 2.0;
}

static void play_round(Fit *fit, guint64 games, TmRandom *random)
{
    static const char *const sets[][4] = {{"base"}, {"base", "inns-cathedrals", "traders-builders"}};
    fit->points = fit->errors = fit->tiles = 0;
    for (guint mix = 2; mix-- > 0;) {
        g_autoptr(TmSetup) setup = tm_test_setup_new(2, sets[mix]);
        g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
        g_autoptr(TmGame) start = tm_game_new_start(rules);
        g_autoptr(TmThinker) thinker = tm_thinker_new(start, &fit->weights);
        g_autoptr(TmOutlook) outlook = tm_outlook_new(start);
        fit->points = fit->errors = fit->tiles = 0;
        for (guint64 game = 0; game < (mix ? games / GAMES_PER_MIX : games); game++)
            play_game(fit, &(Table){start, thinker, outlook}, random);
    }
    g_print("Base games: mean score %.1f, spread of the lead for a tile %.2f\n", fit->points / (double)games,
            sqrt(fit->errors / fit->tiles));
    solve(&fit->terms, &fit->weights.terms[0][0]);
    solve(&fit->glance, fit->weights.glance);
}

static void append_row(GString *text, const float *weights, guint count)
{
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%.3fF", i ? ", " : "{", weights[i]);
    g_string_append(text, "},\n");
}

static gboolean write_weights(const char *path, const TmWeights *weights)
{
    g_autoptr(GString) text =
        g_string_new("/* Written by `./run fit`. */\n#include \"player/evaluation/evaluate.h\"\n\n"
                     "// clang-format off\nconst TmWeights tm_fitted_weights = {{\n");
    for (guint term = 0; term < TM_N_TERMS; term++)
        append_row(g_string_append(text, "    "), weights->terms[term], TM_N_PHASES);
    append_row(g_string_append(text, "}, "), weights->glance, TM_N_GLANCE_TERMS);
    return g_file_set_contents(path, g_string_append(text, "};\n")->str, -1, NULL);
}

int main(int argc, char **argv)
{
    guint64 rounds = 4;
    guint64 games = 3000;
    if (argc < 2 || (argc > 2 && !g_ascii_string_to_unsigned(argv[2], 10, 1, 1000, &rounds, NULL)) ||
        (argc > 3 && !g_ascii_string_to_unsigned(argv[3], 10, 1, G_MAXUINT32, &games, NULL))) {
        g_printerr("Usage: ./run fit [ROUNDS [GAMES]]\n");
        return 2;
    }
    g_autofree Fit *fit = g_new0(Fit, 1);
    g_autofree double *terms = g_new0(double, N_WEIGHTS *(N_WEIGHTS + 1));
    g_autofree double *glance = g_new0(double, (gsize)TM_N_GLANCE_TERMS *(TM_N_GLANCE_TERMS + 1));
    fit->weights = tm_fitted_weights;
    fit->terms = (System){N_WEIGHTS, terms};
    fit->glance = (System){TM_N_GLANCE_TERMS, glance};
    TmRandom random = tm_random_new(rounds, games);
    while (rounds-- > 0)
        play_round(fit, games, &random);
    return write_weights(argv[1], &fit->weights) ? 0 : 1;
}
