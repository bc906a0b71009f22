/* Every kind of component, links, areas and double tiles, from their declarations alone; and many modules at
 * once. */
#include "engine/chits.h"
#include "engine/pending.h"
#include "expansions/registry.h"
#include "fair.h"
#include "formats/tileset/builtin.h"
#include "lines.h"
#include "player/random-bot.h"
#include "support/games.h"

#define HEAD "<scenario format='1'><use tileset='base'/><use file='fair.xml'/>"
#define SEATS "<player color='red'/><player color='blue'/>"
#define FILE_NAME "/scenario.xml"
#define N_MODULES 100

static TmTileSet *fair;

static void play(const char *rest)
{
    g_autofree char *text = g_strconcat(HEAD, rest, "</scenario>", NULL);
    tm_timeline_free(tm_test_play_text(text, FILE_NAME, fair));
}

static void test_random_games(void)
{
    g_autoptr(TmTimeline) empty = tm_test_play_text(HEAD SEATS "</scenario>", FILE_NAME, fair);
    g_autoptr(GHashTable) verbs = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint seed = 0; seed < (g_test_thorough() ? 200 : 4); seed++)
        tm_test_random_line((TmScenario *)tm_timeline_scenario(empty), fair, seed, verbs);
    for (const char *const *verb = (const char *const[]){"deal", "deal-tile", "take", "dig", NULL}; *verb;
         verb++)
        g_assert_true(g_hash_table_contains(verbs, *verb));
}

/* Two stubs of road, each from a monastery's door to a mouth: four tiles once they are joined. */
static void test_burrow(void)
{
    play(SEATS "<position day='3'><tile at='0,0' type='base/A' rotate='270'/><tile at='1,0' type='fair/T'/>"
               "<tile at='1,1' type='fair/T'/><tile at='2,1' type='base/A' rotate='90'/>"
               "<figure at='0,0 road:E' player='blue'/><ribbon at='0,0 road:E'/><burrow at='1,0 road:W' "
               "number='1'/></position>"
               "<play><turn tile='base/B'><place at='0,-1'/><dig at='1,1 road:E'/></turn>"
               "<expect player='blue' score='4' followers='7'/><expect at='0,0' ribbon='0'/>"
               "<expect player='red' champion='yes' takings='1'/><end/><deal card='pony'/>"
               "<expect player='red' score='1'/></play>");
}

static void test_link_is_broken(void)
{
    play(SEATS "<position day='3'><tile at='0,0' type='base/A' rotate='270'/><tile at='1,0' type='fair/L'/>"
               "<figure at='1,0 road:E' player='red'/>"
               "<burrow at='1,0 road:W' number='1'/><burrow at='1,0 road:E' number='1'/></position>"
               "<play><turn tile='base/A'><dig at='1,0 road:W'/><place at='2,0' rotate='90'/></turn>"
               "<expect player='red' score='2' takings='2'/></play>");
}

static void test_area(void)
{
    play(SEATS "<position day='3'><tile at='0,0' type='fair/M' rotate='90'/><tile at='1,0' "
               "type='fair/M'/><tile at='2,0' type='fair/M'/>"
               "<figure at='0,0 monastery' player='blue'/></position>"
               "<play><turn tile='fair/M'><place at='2,-1'/></turn><expect player='blue' score='0'/>"
               "<turn tile='base/B'><place at='2,1'/></turn><expect player='blue' score='4'/></play>");
}

static void test_double_tile(void)
{
    play(SEATS "<position day='3'><tile at='0,0' type='base/B'/></position><play><turn tile='fair/D'>"
               "<refused rule='tile.occupied'><place at='-1,0'/></refused>"
               "<refused rule='tile.detached'><place at='-3,0'/></refused>"
               "<refused rule='tile.edge-mismatch'><place at='0,1'/></refused>"
               /* Each of its four outer field edges, on each side of the monastery. */
               "<expect action='place' choices='16'/>"
               "<place at='0,-2' rotate='90'/><deploy on='0,-1 monastery'/></turn>"
               "<expect at='0,-1' figures='red'/></play>");
}

static void test_lists_and_manual_steps(void)
{
    play(
        "<player color='red' prizes='goose cake' tiles='base/B' champion='yes'/><player color='blue'/>"
        "<position day='3' tent='blue:follower' prizes='pony'><tile at='0,0' type='base/D'/></position><play>"
        "<expect player='red' prizes='cake goose' tiles='base/B'/><expect tent='blue' prizes='pony' day='3'/>"
        "<expect player='blue' followers='6'/>"
        "<refused><manual-hand token='prizes' to='blue' item='pony'/></refused>"
        "<manual-hand token='prizes' from='red' to='blue' item='goose'/><expect player='blue' "
        "prizes='goose'/>"
        "<manual-hand token='champion' from='red' to='blue'/><expect player='red' champion='no'/>"
        "<manual-hand token='tent' to='blue'/><manual-hand token='tent' from='red'/><expect tent='red'/>"
        "<manual-count token='day' by='6'/><expect day='9'/>"
        "<manual-token token='burrow' to='0,0 road:E'/><expect at='0,0' burrow='1'/>"
        "<variation><pass/><turn tile='base/B'><place at='0,1'/></turn><expect player='red' "
        "tiles='base/B'/></variation>"
        "<turn tile='base/B'><place at='0,1'/></turn><expect player='red' tiles=''/></play>");
}

static void test_concealed(void)
{
    g_autoptr(TmTimeline) timeline = tm_test_play_text(
        HEAD "<player color='red' prizes='pony'/><player color='blue' prizes='goose' tiles='base/C'/>"
             "<position><tile at='0,0' type='base/D'/></position><pile order='fixed'>base/A "
             "base/B</pile></scenario>",
        FILE_NAME, fair);
    const TmGame *game = tm_timeline_game(timeline, tm_timeline_step(timeline, 0));
    const TmComponent *prizes = tm_ruleset_find_component(tm_game_rules(game), "prizes");
    guint cards_seen = 0;
    guint tiles_seen = 0;
    for (guint seed = 0; seed < 40; seed++) {
        g_autoptr(TmGame) guess = tm_game_copy(game);
        tm_game_conceal(guess, 0, &(TmRandom){seed});
        g_autoptr(GArray) own = tm_game_held(guess, prizes, 0);
        g_autoptr(GArray) other = tm_game_held(guess, prizes, 1);
        g_assert_cmpint(g_array_index(own, TmToken, 0).number, ==, 2);
        g_assert_cmpuint(tm_game_pile_peek(guess, 0), ==, TM_NO_TILE);
        g_assert_cmpuint(tm_game_pile_size(guess), ==, 2);
        cards_seen |= TM_BIT(g_array_index(other, TmToken, 0).number);
        tiles_seen |= TM_BIT(tm_game_pile_count(guess, tm_ruleset_find_tile(tm_game_rules(game), "base/C")));
    }
    g_assert_cmpuint(cards_seen, ==, TM_BIT(0) | TM_BIT(1));
    g_assert_cmpuint(tiles_seen, ==, TM_BIT(0) | TM_BIT(1));
}

/* A small module, made at run time. Each comes before the one made before it. */
typedef struct Small Small;
struct Small {
    TmModule module;
    char name[16];
    const Small *next;
    const char *before[2];
    TmComponent turns, token;
    const TmComponent *components[3];
    TmTurnStep step;
    const TmTurnStep *steps[2];
};

static void count_turn(TmGame *game, gconstpointer data)
{
    const Small *small = data;
    if (small->next)
        g_assert_cmpint(tm_game_value(game, &small->next->turns, 0), ==,
                        tm_game_value(game, &small->turns, 0));
    tm_game_add_value(game, &small->turns, 0, 1);
    tm_game_ask(game, &small->step, game->state->active);
}

static gboolean put_token(TmGame *game)
{
    const Small *small = tm_game_current_step(game)->data;
    tm_chits_put(game, &small->token, tm_chit_on_tile(1));
    return FALSE;
}

static void make_small(Small *small, guint number)
{
    g_snprintf(small->name, sizeof small->name, "small-%u", number);
    small->next = number > 0 ? small - 1 : NULL;
    small->before[0] = number > 0 ? small->next->name : NULL;
    small->turns = (TmComponent){TM_NUMBER(small->name, G_MAXINT, 0)};
    small->token = (TmComponent){small->name, TM_COMPONENT_NEUTRAL, .on = TM_ON_TILE};
    small->components[0] = &small->turns;
    small->components[1] = &small->token;
    small->step = (TmTurnStep){small->name, TM_STAGE_ON_DEMAND, .waits = put_token, .data = small};
    small->steps[0] = &small->step;
    small->module =
        (TmModule){small->name,           .before = small->before, .components = small->components,
                   .steps = small->steps, .data = small,           .hooks = {.turn_begins = count_turn}};
}

static void test_everything_and_a_hundred_modules(void)
{
    g_autofree Small *smalls = g_new0(Small, N_MODULES);
    g_autoptr(TmSetup) setup = tm_test_setup_new(4, tm_builtin_tile_set_ids());
    for (guint i = 0; i < N_MODULES; i++) {
        make_small(&smalls[i], i);
        g_ptr_array_add(setup->modules, &smalls[i].module);
    }
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    g_auto(TmActionList) scratch = {0};
    TmRandom random = tm_random_new(1, 0);
    while (!tm_game_is_over(game)) {
        TmAction action = tm_random_bot_choose(game, &random, &scratch);
        tm_game_apply(game, &action);
    }
    g_autofree char *fault = tm_game_audit(game);
    g_assert_cmpstr(fault, ==, NULL);
    for (guint i = 0; i < N_MODULES; i++) {
        g_assert_cmpint(tm_game_value(game, &smalls[i].turns, 0), >, 200);
        g_assert_nonnull(tm_chits_first(game, &smalls[i].token));
    }
}

static gboolean ask_for_ever(TmGame *game)
{
    gboolean is_resumed = tm_game_pending(game)->values[0]++ > 0;
    return !is_resumed && tm_game_ask(game, tm_game_current_step(game), 0) != NULL;
}

static void note_limit(const TmGame *game, TmEvent *event, gpointer reached)
{
    *(gboolean *)reached |= g_str_equal(event->rule, "rule.limit");
}

static void test_limits_are_told(void)
{
    Small smalls[2] = {0};
    g_autoptr(TmSetup) setup = tm_test_setup_new(2, (const char *const[]){"base", NULL});
    make_small(&smalls[0], 0);
    smalls[0].step.waits = ask_for_ever;
    g_ptr_array_add(setup->modules, &smalls[0].module);
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    gboolean reached = FALSE;
    TmAction begin = tm_action_new(&tm_verb_begin_turn);
    tm_game_listen(game, note_limit, &reached);
    tm_game_apply(game, &begin);
    g_assert_true(reached);
    g_assert_cmpstr(tm_game_step(game), ==, "draw");

    make_small(&smalls[1], 1);
    smalls[0].before[0] = smalls[1].name;
    g_ptr_array_add(setup->modules, &smalls[1].module);
    g_autoptr(TmRuleset) circular = tm_ruleset_new(setup);
    g_autoptr(TmPosition) position = tm_position_new_start(circular);
    g_auto(TmVerdict) problems = {0};
    tm_game_free(tm_game_new(circular, position, 0, &problems));
    g_assert_nonnull(tm_verdict_find(&problems, "rule.limit"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TmTileSet) set = fair = tm_test_add_fair();
    g_test_add_func("/components/burrow", test_burrow);
    g_test_add_func("/components/link-is-broken", test_link_is_broken);
    g_test_add_func("/components/area", test_area);
    g_test_add_func("/components/double-tile", test_double_tile);
    g_test_add_func("/components/lists-and-manual-steps", test_lists_and_manual_steps);
    g_test_add_func("/components/concealed", test_concealed);
    g_test_add_func("/components/random-games", test_random_games);
    g_test_add_func("/components/everything-and-a-hundred-modules", test_everything_and_a_hundred_modules);
    g_test_add_func("/components/limits-are-told", test_limits_are_told);
    return g_test_run();
}
