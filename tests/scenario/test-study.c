#include "fixture.h"
#include "formats/scenario/write.h"
#include "scenario/study.h"

#define ROAD "<turn tile='base/U'><place at='1,0'/><deploy on='road:E'/></turn>"
#define CITY "<turn tile='base/E'><place at='0,-1' rotate='180'/><deploy on='city:S'/></turn>"
#define WEST "<turn tile='base/U'><place at='-1,0'/></turn>"
#define SOUTH "<turn tile='base/B'><place at='0,1'/></turn>"

/* The text, its timeline, a draft for the next change, and where play has come to. */
typedef struct {
    char *text;
    TmTimeline *timeline;
    TmScenarioEdit *edit;
    TmScenario *draft;
    const TmMove *move;
} Lab;

static void load(Lab *lab)
{
    lab->timeline = fixture_play(lab->text);
    lab->edit = tm_scenario_edit_new(lab->text, NULL, NULL);
    lab->draft = tm_scenario_edit_draft(lab->edit);
    lab->move = tm_timeline_step(lab->timeline, 0)->move;
}

static void commit(Lab *lab)
{
    fixture_commit(lab->edit, &lab->text);
    tm_timeline_free(lab->timeline);
    load(lab);
}

static void set_up(Lab *lab, gconstpointer text)
{
    lab->text = g_strdup(text);
    load(lab);
}

static void tear_down(Lab *lab, gconstpointer text)
{
    tm_scenario_edit_free(lab->edit);
    tm_timeline_free(lab->timeline);
    g_free(lab->text);
}

static const TmStep *step(const Lab *lab, guint index)
{
    return tm_timeline_step(lab->timeline, index);
}

static TmAction action_of(Lab *lab, const TmVerb *verb, const char *first, const char *second)
{
    g_autoptr(TmGame) game = tm_timeline_resume(lab->timeline, lab->move);
    TmWrittenAction written = {verb, {(char *)first, (char *)second}};
    TmAction action;
    g_assert_cmpint(tm_action_resolve(&written, lab->draft, game, &action, NULL), ==, TM_RESOLVED);
    return action;
}

static TmStudyResult play(Lab *lab, const TmVerb *verb, const char *first, const char *second)
{
    TmAction action = action_of(lab, verb, first, second);
    guint64 key = lab->move->key;
    TmStudyResult result = tm_study_play_run(lab->draft, lab->timeline, lab->move,
                                             (TmStudyRun){&action, 1, TM_NO_PLAYER, NULL}, &key);
    commit(lab);
    lab->move = tm_timeline_find_move(lab->timeline, key, NULL);
    g_assert_nonnull(lab->move);
    return result;
}

static void assert_document(const Lab *lab, const char *text)
{
    g_autoptr(TmScenario) expected = fixture_read(text);
    g_autofree char *written = tm_scenario_write(expected);
    assert_owned_string(tm_scenario_write(lab->draft), written);
}

static void test_extend(Lab *lab, gconstpointer text)
{
    g_assert_cmpint(play(lab, &tm_verb_begin_turn, NULL, NULL), ==, TM_STUDY_ILLEGAL);
    g_assert_cmpint(play(lab, &tm_verb_draw, "base/U", NULL), ==, TM_STUDY_EXTENDED);
    g_assert_cmpint(play(lab, &tm_verb_place, "5,5", NULL), ==, TM_STUDY_ILLEGAL);
    g_assert_cmpint(play(lab, &tm_verb_place, "-1,0", NULL), ==, TM_STUDY_EXTENDED);
    g_assert_cmpint(play(lab, &tm_verb_pass, NULL, NULL), ==, TM_STUDY_EXTENDED);
    assert_document(lab, PLAY("<turn tile='base/U' unfinished='yes'><place at='-1,0'/><pass/></turn>"));
    fixture_assert_ok(lab->timeline);
    g_assert_cmpint(play(lab, &tm_verb_end_turn, NULL, NULL), ==, TM_STUDY_EXTENDED);
    g_assert_cmpint(play(lab, &tm_verb_end_game, NULL, NULL), ==, TM_STUDY_EXTENDED);
    assert_document(lab, PLAY(WEST "<end/>"));
}

static void test_follow_and_branch(Lab *lab, gconstpointer text)
{
    g_assert_cmpint(play(lab, &tm_verb_draw, "base/U", NULL), ==, TM_STUDY_FOLLOWED);
    g_assert_cmpint(play(lab, &tm_verb_place, "1,0", NULL), ==, TM_STUDY_FOLLOWED);
    g_assert_cmpstr(lab->text, ==, text);
    g_assert_cmpint(play(lab, &tm_verb_end_turn, NULL, NULL), ==, TM_STUDY_BRANCHED);
    g_assert_cmpuint(lab->move->line->depth, ==, 1);
    lab->move = lab->move->line->first->move;
    g_assert_cmpint(play(lab, &tm_verb_place, "-1,0", NULL), ==, TM_STUDY_BRANCHED);
    g_assert_cmpint(play(lab, &tm_verb_end_turn, NULL, NULL), ==, TM_STUDY_EXTENDED);
    assert_document(lab, PLAY(ROAD "<variation><turn tile='base/U'><place at='1,0'/></turn></variation>"
                                   "<variation>" WEST "</variation>" CITY));
}

/* The file leaves out where the wagon stands, and the game's own list of actions does not. */
static void test_follow_wagon(Lab *lab, gconstpointer text)
{
    const TmStep *moved = tm_timeline_main_line(lab->timeline)->last;
    g_autoptr(TmGame) game = tm_timeline_resume(lab->timeline, moved->move->previous);
    g_auto(TmActionList) legal = {0};
    tm_game_legal_of(game, moved->action.verb, &legal);
    guint n_followed = 0;
    for (guint i = 0; i < legal.count; i++) {
        guint64 key = tm_move_key_after(moved->move->previous->key, &legal.actions[i]);
        n_followed += tm_timeline_find_move(lab->timeline, key, NULL) == moved->move;
    }
    g_assert_cmpuint(n_followed, ==, 1);
}

static void test_promote_name_delete(Lab *lab, gconstpointer text)
{
    tm_study_name(lab->draft, step(lab, 0)->branches->node, "West & \"wild\"");
    commit(lab);
    g_assert_cmpstr(step(lab, 0)->branches->node->text, ==, "West & \"wild\"");
    tm_study_promote(lab->draft, step(lab, 0)->branches->node);
    commit(lab);
    g_assert_cmpstr(step(lab, 0)->line->node->text, ==, "West & \"wild\"");
    tm_study_name(lab->draft, step(lab, 0)->line->node, NULL);
    commit(lab);
    assert_document(lab, PLAY(WEST "<variation>" ROAD CITY "</variation>" SOUTH));
    tm_study_delete(lab->draft, step(lab, 1)->node);
    commit(lab);
    assert_document(lab, PLAY(ROAD CITY));
    tm_study_delete(lab->draft, step(lab, 3)->node);
    commit(lab);
    assert_document(lab, PLAY("<turn tile='base/U' unfinished='yes'><place at='1,0'/></turn>"));
}

static void test_keep_refused(Lab *lab, gconstpointer text)
{
    lab->move = step(lab, 1)->move;
    TmAction legal = action_of(lab, &tm_verb_place, "-1,0", NULL);
    g_assert_false(tm_study_keep_refused(lab->draft, lab->timeline, lab->move, &legal));
    TmAction illegal = tm_action_new(&tm_verb_place);
    g_assert_false(tm_study_keep_refused(lab->draft, lab->timeline, lab->move, &illegal));
    illegal = action_of(lab, &tm_verb_place, "0,0", NULL);
    g_assert_true(tm_study_keep_refused(lab->draft, lab->timeline, lab->move, &illegal));
    commit(lab);
    g_assert_cmpstr(step(lab, 2)->node->text, ==, "tile.occupied");

    /* After a scoring that was only implied, the scoring has to be written. */
    lab->move = tm_timeline_main_line(lab->timeline)->last->move;
    illegal = action_of(lab, &tm_verb_deploy, NULL, "field:N");
    g_assert_true(tm_study_keep_refused(lab->draft, lab->timeline, lab->move, &illegal));
    commit(lab);
    fixture_assert_contains(lab->text, "<score/>");
    g_assert_cmpint(tm_timeline_main_line(lab->timeline)->last->kind, ==, TM_STEP_REFUSED);
    fixture_assert_ok(lab->timeline);
}

static void test_keep_result(Lab *lab, gconstpointer text)
{
    g_assert_true(
        tm_study_keep_result(lab->draft, lab->timeline, tm_timeline_main_line(lab->timeline)->last));
    commit(lab);
    assert_document(
        lab, PLAY(ROAD CITY "<expect player='red' score='0' followers='6'/>"
                            "<expect player='blue' score='4' followers='7'/><expect at='0,-1' figures=''/>"));
}

static void test_remarks_on_every_step(Lab *lab, gconstpointer text)
{
    guint n_steps = tm_timeline_n_steps(lab->timeline);
    for (guint i = 0; i < n_steps; i++) {
        g_autofree char *note = g_strdup_printf("<%u>\nmore", i);
        g_assert_true(tm_study_set_note(lab->draft, step(lab, i), note));
        commit(lab);
        TmSpot spot = tm_spot_of_cell((TmCell){(gint16)i, 0});
        g_assert_true(tm_study_add_mark(lab->draft, lab->timeline, step(lab, i), TM_DRAWING_RING,
                                        &(TmMarkEnd){spot, NULL}, NULL, TM_NO_COLOR));
        commit(lab);
    }
    g_assert_cmpuint(tm_timeline_n_steps(lab->timeline), ==, n_steps);
    for (guint i = 0; i < n_steps; i++) {
        g_autofree char *note = g_strdup_printf("<%u>\n\nmore", i);
        assert_owned_string(tm_step_notes(step(lab, i)), note);
        g_assert_cmpuint(step(lab, i)->remarks->len, ==, 2);
        g_assert_true(tm_study_set_note(lab->draft, step(lab, i), " "));
        commit(lab);
        tm_study_delete(lab->draft, step(lab, i)->remarks->pdata[0]);
        commit(lab);
    }
    assert_document(lab, text);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/scenario/study/extend", Lab, HEAD "</scenario>", set_up, test_extend, tear_down);
    g_test_add("/scenario/study/follow-and-branch", Lab, PLAY(ROAD CITY), set_up, test_follow_and_branch,
               tear_down);
    g_test_add("/scenario/study/promote-name-delete", Lab,
               PLAY(ROAD "<variation>" WEST SOUTH "</variation>" CITY), set_up, test_promote_name_delete,
               tear_down);
    g_test_add(
        "/scenario/study/follow-wagon", Lab,
        HEAD
        "<option name='wagon' value='adjacent'/><play><turn tile='base/E'><place at='0,-1' rotate='180'/>"
        "<deploy figure='wagon' on='city:S'/><wagon to='0,0 road:E'/></turn></play></scenario>",
        set_up, test_follow_wagon, tear_down);
    g_test_add("/scenario/study/keep-refused", Lab, PLAY(ROAD CITY), set_up, test_keep_refused, tear_down);
    g_test_add("/scenario/study/keep-result", Lab, PLAY(ROAD CITY), set_up, test_keep_result, tear_down);
    g_test_add("/scenario/study/remarks-on-every-step", Lab,
               PLAY(ROAD "<variation>" WEST "</variation>" CITY "<end/>"), set_up, test_remarks_on_every_step,
               tear_down);
    return g_test_run();
}
