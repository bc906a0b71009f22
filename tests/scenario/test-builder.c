#include "expansions/registry.h"
#include "fixture.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "scenario/builder.h"
#include "scenario/vocabulary.h"

#define BOARD(items)                                       \
    "<scenario format='1'>\r\n"                            \
    "\t<use tileset='base'/>\r\n"                          \
    "\t<player color='red'/> <!-- Ana -->\r\n"             \
    "\t<player color='blue'/>\r\n"                         \
    "\t<position>\r\n"                                     \
    "\t\t<!-- The start -->\r\n" items "\t</position>\r\n" \
    "</scenario>\r\n"
#define START "\t\t<tile  at='0, 0' type='base/d' rotate='0'/>\r\n"
#define KNIGHT "\t\t<figure at='0,0 city:N' player='red'/>\r\n"

typedef struct {
    char *text;
    TmScenarioEdit *edit;
} Bench;

static TmScenario *begin(Bench *bench)
{
    bench->edit = tm_scenario_edit_new(bench->text, NULL, NULL);
    return tm_scenario_edit_draft(bench->edit);
}

static const char *commit(Bench *bench)
{
    fixture_commit(bench->edit, &bench->text);
    return bench->text;
}

static void set_up(Bench *bench, gconstpointer text)
{
    bench->text = g_strdup(text);
}

static void tear_down(Bench *bench, gconstpointer text)
{
    g_free(bench->text);
}

static const TmCell origin = {0, 0};
static const TmRegion start_tile = {&origin, 1};

static void test_nothing_else_changes(Bench *bench, gconstpointer original)
{
    begin(bench);
    g_assert_cmpstr(commit(bench), ==, original);
    tm_build_put_tile(begin(bench), (TmCell){1, 0}, "base/U", 0);
    g_assert_cmpstr(commit(bench), ==, BOARD(START "\t\t<tile at=\"1,0\" type=\"base/U\"/>\r\n" KNIGHT));
    tm_build_delete(begin(bench), (TmRegion){&(TmCell){1, 0}, 1});
    g_assert_cmpstr(commit(bench), ==, original);
}

static void test_double_tile(Bench *bench, gconstpointer original)
{
    TmScenario *draft = begin(bench);
    tm_scenario_add_use(draft, tm_builtin_tile_set("german-castles"), NULL);
    tm_build_put_tile(draft, (TmCell){1, 0}, "german-castles/A", 1);
    g_assert_nonnull(strstr(commit(bench), "<tile at=\"1,1\" type=\"german-castles/A2\" rotate=\"90\"/>"));
    tm_build_move(begin(bench), (TmRegion){&(TmCell){1, 1}, 1}, (TmTransform){{1, 1}, {5, 5}, 3});
    g_assert_nonnull(strstr(commit(bench), "<tile at=\"4,5\" type=\"german-castles/A\""));
    tm_build_put_tile(begin(bench), (TmCell){5, 5}, "base/B", 0);
    g_assert_null(strstr(commit(bench), "german-castles/"));
}

static void test_move_and_rotate(Bench *bench, gconstpointer original)
{
    g_assert_true(tm_build_move(begin(bench), start_tile, (TmTransform){{0, 1}, {5, 5}, 1}));
    g_assert_cmpstr(commit(bench), ==,
                    BOARD("\t\t<tile  at='6,5' type='base/d' rotate='90'/>\r\n"
                          "\t\t<figure at='6,5 city:E' player='red'/>\r\n"));
    g_autofree char *before = g_strdup(bench->text);
    TmTransform too_far = {origin, {TM_MAX_COORDINATE, 0}, 0};
    g_assert_false(tm_build_move(begin(bench), (TmRegion){&(TmCell){6, 5}, 1}, too_far));
    g_assert_cmpstr(commit(bench), ==, before);
}

static void test_replace(Bench *bench, gconstpointer original)
{
    tm_build_put_tile(begin(bench), origin, "base/E", 0);
    fixture_assert_contains(commit(bench), KNIGHT);
    tm_build_put_tile(begin(bench), origin, "base/B", 0);
    g_assert_null(strstr(commit(bench), "<figure"));
}

static void test_copy_and_paste(Bench *bench, gconstpointer original)
{
    TmScenario *draft = begin(bench);
    g_autoptr(TmScenario) copy = tm_build_copy(draft, start_tile);
    g_autofree char *clipboard = tm_scenario_write(copy);
    g_autoptr(TmScenario) pasted = fixture_read(clipboard);
    g_assert_true(tm_build_paste(draft, pasted, (TmTransform){origin, {1, 0}, 2}));
    g_assert_true(tm_build_paste(draft, pasted, (TmTransform){origin, {1, 0}, 2}));
    g_assert_cmpuint(draft->position.tiles->len, ==, 2);
    g_assert_cmpuint(draft->position.figures->len, ==, 2);
    fixture_assert_contains(commit(bench), "<tile at=\"1,0\" type=\"base/D\" rotate=\"180\"/>");
    fixture_assert_contains(bench->text, "<figure at=\"1,0 city:S\"");
}

static void test_figures_and_tokens(Bench *bench, gconstpointer original)
{
    const TmComponent *outbreak = tm_scenario_find_word(NULL, TM_WORDS_TOKENS, "outbreak");
    TmSpot city = tm_spot_of_segment(
        origin, tm_tile_find_segment(tm_tile_set_find(tm_builtin_tile_set("base"), "D"), 0, "city"));
    TmScenario *draft = begin(bench);
    g_assert_false(tm_build_add_figure(draft, tm_spot_of_segment((TmCell){4, 4}, 0), "mayor", TM_COLOR_RED));
    g_assert_true(tm_build_add_figure(draft, city, "mayor", TM_COLOR_BLUE));
    g_assert_false(tm_build_remove_figure(draft, city, "follower", TM_COLOR_BLUE));
    g_assert_true(tm_build_remove_figure(draft, city, "follower", TM_COLOR_RED));
    tm_build_put_token(draft, (TmToken){outbreak, origin, .number = 1});
    tm_build_put_token(draft, (TmToken){outbreak, origin, .number = 2, .spent = TRUE});
    g_assert_cmpstr(commit(bench), ==,
                    BOARD(START "\t\t<figure at=\"0,0 city:N\" type=\"mayor\" player=\"blue\"/>\r\n"
                                "\t\t<outbreak at=\"0,0\" number=\"2\" eradicated=\"yes\"/>\r\n"));
    g_assert_true(tm_build_remove_token(begin(bench), tm_token_at(outbreak, tm_spot_of_cell(origin))));
    g_assert_null(strstr(commit(bench), "<outbreak"));
}

static void test_setup(Bench *bench, gconstpointer original)
{
    TmScenario *draft = begin(bench);
    tm_scenario_add_use(draft, tm_builtin_tile_set("abbey-mayor"), NULL);
    tm_scenario_set_option(draft, "wagon", "adjacent");
    tm_scenario_add_seat(draft, TM_COLOR_GREEN, "<Gus> & \"co\"")->score = -3;
    tm_build_set_setting(draft, 2, tm_scenario_find_option(NULL, TM_WORDS_PLAYER_SETTINGS, "abbeys"), 0);
    tm_build_move_seat(draft, 0, 2);
    fixture_assert_contains(commit(bench), "<position turn='red'>");
    fixture_assert_contains(bench->text, "<!-- Ana -->");

    draft = begin(bench);
    g_assert_cmpstr(tm_scenario_seat(draft, 1)->name, ==, "<Gus> & \"co\"");
    tm_scenario_set_option(draft, "wagon", NULL);
    tm_build_remove_seat(draft, 2);
    g_assert_null(strstr(commit(bench), "red"));
    g_assert_null(strstr(bench->text, "<option"));
}

static void test_swap_colors(Bench *bench, gconstpointer original)
{
    tm_build_swap_colors(begin(bench), TM_COLOR_RED, TM_COLOR_PINK);
    g_assert_null(strstr(commit(bench), "red"));
    g_autoptr(TmTimeline) timeline = fixture_play(bench->text);
    fixture_assert_ok(timeline);
}

static void test_start_tile_and_unread_parts(Bench *bench, gconstpointer original)
{
    tm_build_put_tile(begin(bench), (TmCell){1, 0}, "base/U", 0);
    fixture_assert_contains(commit(bench), "<tile at=\"0,0\" type=\"base/D\"/>");
    fixture_assert_contains(bench->text, "<mystery a='1'/>");
}

static void test_opening_tokens_stay(void)
{
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(
        "<scenario><use tileset='base'/><use tileset='count'/><player color='red'/></scenario>", NULL, NULL,
        NULL);
    tm_build_ensure_position(scenario);
    g_assert_cmpuint(scenario->position.tokens->len, ==, 1);
    g_assert_cmpstr(g_array_index(scenario->position.tokens, TmWrittenToken, 0).token.type->name, ==,
                    "count");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    const char *board = BOARD(START KNIGHT);
    g_test_add("/scenario/builder/nothing-else-changes", Bench, board, set_up, test_nothing_else_changes,
               tear_down);
    g_test_add("/scenario/builder/move-and-rotate", Bench, board, set_up, test_move_and_rotate, tear_down);
    g_test_add("/scenario/builder/double-tile", Bench, board, set_up, test_double_tile, tear_down);
    g_test_add("/scenario/builder/replace", Bench, board, set_up, test_replace, tear_down);
    g_test_add("/scenario/builder/copy-and-paste", Bench, board, set_up, test_copy_and_paste, tear_down);
    g_test_add("/scenario/builder/figures-and-tokens", Bench, board, set_up, test_figures_and_tokens,
               tear_down);
    g_test_add_func("/scenario/builder/opening-tokens-stay", test_opening_tokens_stay);
    g_test_add("/scenario/builder/setup", Bench, board, set_up, test_setup, tear_down);
    g_test_add("/scenario/builder/swap-colors", Bench,
               PLAY("<turn player='red' tile='base/U'><place at='1,0'/><deploy on='road:E'/></turn>"
                    "<expect at='1,0' figures='red:follower'/><expect player='red' followers='6'/>"),
               set_up, test_swap_colors, tear_down);
    g_test_add("/scenario/builder/start-tile-and-unread-parts", Bench, HEAD "<mystery a='1'/></scenario>",
               set_up, test_start_tile_and_unread_parts, tear_down);
    return g_test_run();
}
