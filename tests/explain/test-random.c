/* Over random games in all sets, no event or refusal is left to a generic sentence, and every mark is sound.
 */
#include "expansions/registry.h"
#include "formats/tileset/builtin.h"
#include "player/random-bot.h"
#include "words/explanation.h"
#include "words/highlight.h"
#include "words/hover.h"

#define N_GAMES 12
#define TRIES_PER_DECISION 2

static const TmCast cast = {.colors = {0, 1, 2, 3, 4, 5}, {"Ana", "Ben"}};

static void check_words(const TmExplanation *explanation, const TmEvent *event)
{
    const char *text = tm_text_plain(explanation->text);
    if (explanation->generic || strpbrk(text, "{}") || !g_str_has_suffix(text, ".") ||
        !g_ascii_isupper(*text) || !g_ascii_isupper(*explanation->title))
        g_test_fail_printf("%s (%s) is badly told: %s: %s", event->rule, event->what, explanation->title,
                           text);
}

static void check_marks(const TmScene *scene, const TmGame *game)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        const TmMark *mark = &g_array_index(scene->marks, TmMark, i);
        g_assert_cmpuint(mark->spots->len, >, 0);
        for (guint j = 0; j < mark->spots->len; j++) {
            TmSpot spot = g_array_index(mark->spots, TmSpot, j);
            g_assert_false(tm_spot_is_nowhere(spot));
            if (spot.segment == TM_NO_PART)
                continue;
            const TmTile *tile = tm_game_tile_at(game, spot.cell).tile;
            g_assert_cmpuint(spot.segment, <, tile ? tile->n_segments : 0);
        }
    }
}

static void on_event(const TmGame *game, TmEvent *event, gpointer rules_seen)
{
    g_autoptr(TmExplanation) explanation = tm_explain_event(game, &cast, event);
    g_autoptr(TmScene) scene = tm_scene_new_for_game(game, &cast);
    tm_scene_mark_event(scene, game, &cast, event);
    check_words(explanation, event);
    check_marks(scene, game);
    g_hash_table_add(rules_seen, (gpointer)event->rule);
}

static guint below(TmRandom *random, guint bound)
{
    return tm_random_below(random, bound);
}

/* Mostly a real segment, often on the new tile; sometimes a corner or a bare cell beside it. */
static TmSpot random_spot(const TmGame *game, TmRandom *random)
{
    g_autoptr(TmPosition) position = tm_game_position(game);
    TmLaidTile laid = tm_game_placed_tile(game);
    if (!laid.tile || below(random, 2))
        laid = g_array_index(position->tiles, TmLaidTile, below(random, position->tiles->len));
    TmCorner corner = (TmCorner)below(random, TM_N_CORNERS);
    switch (below(random, 8)) {
    case 0:
        return tm_spot_of_cell(tm_cell_neighbor(laid.cell, (TmSide)below(random, TM_N_SIDES)));
    case 1:
        return (TmSpot){laid.cell, (guint8)tm_tile_field_at_corner(laid.tile, laid.rotation, corner), corner};
    default:
        return tm_spot_of_segment(laid.cell, below(random, laid.tile->n_segments));
    }
}

static void randomize(TmAction *action, const TmParam *param, const TmGame *game, TmRandom *random)
{
    const TmRuleset *rules = tm_game_rules(game);
    g_autoptr(GArray) figures = tm_game_figures(game);
    TmFigure *figure = param->slot == TM_SLOT_SOURCE ? &action->source : &action->target;
    TmSpot spot = random_spot(game, random);
    if (param->type == TM_PARAM_CELL)
        figure->spot = tm_spot_of_cell(tm_cell_neighbor(spot.cell, (TmSide)below(random, TM_N_SIDES)));
    else if (param->type == TM_PARAM_SPOT || param->type == TM_PARAM_PART)
        figure->spot = spot;
    else if (param->type == TM_PARAM_FIGURE && figures->len > 0)
        *figure = g_array_index(figures, TmFigure, below(random, figures->len));
    else if (param->type == TM_PARAM_FIGURE_KIND)
        figure->kind = (TmFigureKind)below(random, tm_ruleset_n_figures(rules));
    else if (param->type == TM_PARAM_PLAYER)
        figure->player = (TmPlayer)below(random, tm_ruleset_n_players(rules));
    else if (param->type == TM_PARAM_ROTATION)
        action->value = below(random, TM_N_ROTATIONS);
    else if (param->type == TM_PARAM_CHOICE)
        action->value = below(random, g_strv_length((GStrv)param->choices));
}

/* The bot's own verb half of the time, so that its finer refusals are reached. */
static TmAction random_attempt(const TmGame *game, const TmAction *legal, TmRandom *random)
{
    const char *const *verbs = tm_rules_words(TM_WORDS_VERBS);
    const TmVerb *other = tm_rules_find_verb(verbs[below(random, g_strv_length((GStrv)verbs))]);
    TmAction action = below(random, 2) ? *legal : tm_action_new(other);
    for (const TmParam *param = action.verb->params; param->name; param++)
        if (!param->optional || param->type == TM_PARAM_FIGURE_KIND || below(random, 2))
            randomize(&action, param, game, random);
    return action;
}

static void try_action(const TmGame *game, const TmAction *action, GHashTable *rules_seen)
{
    g_auto(TmVerdict) verdict = {0};
    tm_game_check(game, action, &verdict);
    for (guint i = 0; verdict.breaches && i < verdict.breaches->len; i++) {
        const TmEvent *breach = verdict.breaches->pdata[i];
        g_autoptr(TmExplanation) explanation = tm_explain_breach(game, &cast, breach);
        g_autoptr(TmScene) scene = tm_scene_new();
        tm_scene_mark_breach(scene, game, &cast, breach);
        tm_scene_mark_attempt(scene, game, &cast, breach);
        check_words(explanation, breach);
        check_marks(scene, game);
        g_hash_table_add(rules_seen, (gpointer)breach->rule);
    }
}

static void check_hover(const TmGame *game, TmSpot spot)
{
    g_autoptr(TmHover) hover = tm_hover_new(game, &cast, spot);
    if (!hover)
        return;
    g_assert_nonnull(hover->lines[0]);
    check_marks(hover->overlay, game);
}

/* Each option with keywords takes one at random. Fewer fleas run out sooner. */
static TmRuleset *random_rules(TmRandom *random)
{
    static const char *const sets[] = {"base", "abbey-mayor", "plague", "porxada", "europe"};
    g_autoptr(TmSetup) setup = tm_setup_new(2 + below(random, 4));
    for (gsize i = 0; i < G_N_ELEMENTS(sets); i++)
        tm_rules_use(setup, tm_builtin_tile_set(sets[i]), NULL);
    for (const char *const *name = tm_rules_words(TM_WORDS_OPTIONS); *name; name++) {
        TmOptionValue value = {tm_rules_find_option(*name), {below(random, 4) == 0}};
        if (value.option->choices)
            g_array_append_val(setup->options, value);
    }
    TmOptionValue fleas = {tm_rules_find_option("fleas"), {3 + (int)below(random, 16)}};
    g_array_append_val(setup->options, fleas);
    return tm_ruleset_new(setup);
}

static void play(guint number, GHashTable *rules_seen)
{
    TmRandom random = tm_random_new(7, number);
    g_autoptr(TmRuleset) rules = random_rules(&random);
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    g_auto(TmActionList) scratch = {0};
    tm_game_listen(game, on_event, rules_seen);
    while (!tm_game_is_over(game)) {
        TmAction action = tm_random_bot_choose(game, &random, &scratch);
        for (guint i = 0; i < TRIES_PER_DECISION; i++) {
            TmAction attempt = random_attempt(game, &action, &random);
            try_action(game, &attempt, rules_seen);
        }
        check_hover(game, random_spot(game, &random));
        tm_game_apply(game, &action);
    }
}

static void test_random_games(void)
{
    g_autoptr(GHashTable) rules_seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint number = 0; number < (g_test_thorough() ? 40 * N_GAMES : N_GAMES); number++)
        play(number, rules_seen);
    g_test_message("%u rules were met", g_hash_table_size(rules_seen));
    g_assert_cmpuint(g_hash_table_size(rules_seen), >=, 65);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/explain/random-games", test_random_games);
    return g_test_run();
}
