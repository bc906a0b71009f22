/* A position as one line. */
#include "base/spelling.h"
#include "formats/open.h"
#include "formats/scenario/line.h"
#include "formats/scenario/write.h"
#include "formats/xml/read.h"
#include "scenario/extract.h"
#include "scenario/recorder.h"
#include "support/games.h"

#include "formats/tileset/builtin.h"

/* Of the first version. It must always open so. */
#define SAMPLE                                                                              \
    "tilemoot1;base,abbey-mayor,plague;wagon=adjacent;r12(name=Ana+%C4%8C%3B),b-3;b;-1,-1;" \
    "1E2{bfN}/U0D0{rrE,wagon}(3.F)1;outbreak(at=1,0&number=1);V;=VB;end"

/* Its XML, in which the order of tiles and figures does not count. */
static char *describe(TmTimeline *timeline, const TmStep *step)
{
    g_autoptr(TmScenario) scenario = tm_scenario_extract(timeline, step);
    g_autofree char *xml = tm_scenario_write(scenario);
    g_auto(GStrv) lines = g_strsplit(xml, "\n", -1);
    qsort(lines, g_strv_length(lines), sizeof *lines, tm_compare_strings);
    return g_strjoinv("\n", lines);
}

/* Gives the line's length. */
static gsize assert_round_trip(TmTimeline *timeline, const TmStep *step)
{
    g_autofree char *line = tm_position_line_write(timeline, step);
    g_assert_null(strpbrk(line, " \n*_~`@#<>[]|\\'\""));
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmOpened) opened = tm_open(line, problems);
    g_autofree char *told = tm_problems_format(problems);
    g_assert_cmpstr(told, ==, "");
    g_autoptr(TmTimeline) copy = tm_timeline_new(opened->scenario);
    g_assert_true(tm_timeline_is_ok(copy));
    g_autofree char *before = describe(timeline, step);
    g_autofree char *after = describe(copy, tm_timeline_main_line(copy)->last);
    g_assert_cmpstr(after, ==, before);
    return strlen(line);
}

static TmTimeline *play_at_random(const char *const *sets, guint n_players, guint64 seed)
{
    g_autoptr(TmScenario) scenario = tm_scenario_new();
    for (; *sets; sets++)
        tm_scenario_add_use(scenario, tm_builtin_tile_set(*sets), NULL);
    for (guint i = 0; i < n_players; i++)
        tm_scenario_add_seat(scenario, (TmColor)i, NULL);
    g_autoptr(TmRuleset) rules = tm_scenario_rules(scenario);
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    TmRandom random = tm_random_new(seed, 0);
    g_auto(TmActionList) legal = {0};
    for (tm_game_legal(game, &legal); legal.count > 0; tm_game_legal(game, &legal)) {
        TmAction action = legal.actions[tm_random_below(&random, legal.count)];
        if (action.verb == &tm_verb_end_game)
            break;
        tm_record_action(scenario, scenario->play, game, &action);
        tm_game_apply(game, &action);
    }
    return tm_timeline_new(scenario);
}

static gboolean is_between_decisions(const TmStep *step)
{
    return step->event && (g_str_equal(step->event->rule, "tile.draw") || !step->next);
}

static void test_base_board_is_short(void)
{
    for (guint seed = 0; seed < 10; seed++) {
        g_autoptr(TmTimeline) timeline = play_at_random(TM_NAMES("base"), 2, seed);
        g_assert_cmpuint(assert_round_trip(timeline, tm_timeline_main_line(timeline)->last), <, 400);
    }
}

static void test_every_set(void)
{
    guint seed = 0;
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        if (g_str_equal(*id, "base"))
            continue;
        g_autoptr(TmTimeline) timeline = play_at_random(TM_NAMES("base", *id), 3, seed++);
        guint count = 0;
        g_test_message("%s", *id);
        for (const TmStep *step = tm_timeline_main_line(timeline)->first; step; step = step->next)
            if (is_between_decisions(step) && count++ % 25 == 24)
                assert_round_trip(timeline, step);
    }
}

static void test_sample(void)
{
    g_autofree char *xml = tm_position_line_to_xml("Try this: `" SAMPLE "` :)", NULL, NULL);
    g_autoptr(TmScenario) scenario = tm_scenario_read_text(xml, NULL, NULL, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_assert_true(tm_timeline_is_ok(timeline));
    const TmGame *game = tm_timeline_game(timeline, tm_timeline_main_line(timeline)->last);
    g_assert_cmpstr(tm_scenario_seat(scenario, 0)->name, ==, "Ana Č;");
    g_assert_cmpint(tm_game_score(game, 1), ==, -3);
    g_assert_cmpuint(tm_game_active_player(game), ==, 1);
    g_assert_cmpstr(tm_game_tile_in_hand(game)->name, ==, "base/V");
    g_assert_cmpstr(tm_game_tile_at(game, (TmCell){1, 0}).tile->name, ==, "plague/F");
    g_assert_cmpuint(tm_game_tile_at(game, (TmCell){0, -1}).rotation, ==, 2);
    g_assert_cmpuint(tm_game_pile_size(game), ==, 1);
}

static void assert_refused(const char *line, const char *why)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_assert_null(tm_position_line_to_xml(line, NULL, problems));
    g_assert_nonnull(strstr(tm_problems_get(problems, 0)->message, why));
}

static void test_damage(void)
{
    g_autofree char *whole = tm_position_line_to_xml(SAMPLE, NULL, NULL);
    for (int length = (int)strlen("tilemoot1;"); SAMPLE[length]; length++) {
        g_autofree char *start = g_strndup(SAMPLE, (gsize)length);
        g_autofree char *wrapped = g_strdup_printf("%s\r\n %s", start, &SAMPLE[length]);
        g_autofree char *xml = tm_position_line_to_xml(wrapped, NULL, NULL);
        assert_refused(start, "cut short");
        g_assert_cmpstr(xml, ==, whole);
    }
    assert_refused("tilemoot2;whatever", "newer version");
    assert_refused("tilemoot1;base;;x0;;0,0;D0;;;;end", "character 17");
    assert_refused("tilemoot1;a(file=../private.xml);;r0;;0,0;;;;;end", "garbled");
    assert_refused("tilemoot1;base;;r0(a%3E%3Cb=1);;0,0;;;;;end", "garbled");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/line/sample", test_sample);
    g_test_add_func("/line/damage", test_damage);
    g_test_add_func("/line/base-board-is-short", test_base_board_is_short);
    g_test_add_func("/line/every-set", test_every_set);
    return g_test_run();
}
