/* JCloisterZone's saved games: replays, assertions, and what is refused. */
#include "base/random.h"
#include "explain/step.h"
#include "formats/jcz/vocabulary.h"
#include "formats/open.h"
#include "formats/scenario/write.h"
#include "formats/tileset/builtin.h"
#include "jcz/script.h"
#include "scenario/vocabulary.h"
#include "support/paths.h"

#define TURN(placement) placement "; PASS; COMMIT; "
#define CLOSE_CITY "BA/C 180 0,-1; 0.small.1 City S 0,-1"
/* Seven turns around 0,1, where a road ends. */
#define MAKE_HOLE        \
    TURN("BA/RFr 0 1,0") \
    TURN("BA/L 0 1,1")   \
    TURN("BA/L 0 1,2")   \
    TURN("BA/RFr 90 0,2") TURN("BA/L 0 -1,2") TURN("BA/RFr 0 -1,0") "BA/L 0 -1,1; PASS; COMMIT"
#define SEVEN_DRAWS "`gameAnnotations`: {`endTurn`: 7},"
/* Ben's wagon scores the road from -1,0 to 1,0. */
#define SCORE_WAGON TURN("BA/LR 270 -1,0") "BA/RRR 0 1,0; 1.wagon.1 Road W 1,0; COMMIT"
/* Both of Ana's wagons score at once, on roads that end at 1,0. */
#define SCORE_TWO_WAGONS                                                                     \
    "BA/RRRR 0 1,0; 0.wagon.1 Road S 1,0; COMMIT; " TURN(                                    \
        "BA/C 180 0,-1") "BA/Rr 0 2,0; 0.wagon.2 Road SW 2,0; COMMIT; " TURN("BA/Rr 90 2,1") \
        TURN("BA/RRR 180 1,1")
#define FIRST_EDITION "`wagon-move`: `C1`"

typedef struct {
    const char *name;
    TmScript script;
    const char *written; /* Something that the scenario's XML has; or the error, after its line number */
} Case;

static const Case replays[] = {
    {"finished-turn",
     {.messages = CLOSE_CITY "; COMMIT",
      .assertions = "Ana has 4 points\nBen has 0 points.\nAna scored city for 4 points\nPlayer can't pass"},
     "<deploy on=\"city:S\"/>"},
    {"stops-before-commit",
     {.messages = CLOSE_CITY, .assertions = "Ana has 0 points\nPlayer can't pass"},
     NULL},
    {"stops-before-figure",
     {.messages = "BA/C 180 0,-1",
      .assertions =
          "Player can pass\nAvailable action Meeple\nAvailable action Meeple for SmallFollower\nMeeple "
          "SmallFollower options: {City,S,[0,-1]}; {Field,NL.NR.EL.ER.WL.WR,[0,-1]}"},
     NULL},
    {"no-farmers",
     {.bare = TRUE,
      .elements = "`small-follower`: 7",
      .messages = "BA/C 180 0,-1",
      .assertions = "Meeple SmallFollower options: {City,S,[0,-1]}"},
     "name=\"farmers\""},
    {"false-is-on",
     {.bare = TRUE,
      .elements = "`small-follower`: 7, `farmers`: false",
      .messages = "BA/L 0 0,1; 0.small.1 Field NL.NR.EL.ER.SL.SR.WL.WR 0,1; COMMIT"},
     "field:"},
    {"no-figures",
     {.bare = TRUE, .messages = "BA/C 180 0,-1; COMMIT; BA/L 0 0,1", .assertions = "Player can't pass"},
     NULL},
    {"castle-declined-with-no-figure-left",
     {.bare = TRUE,
      .elements = "`small-follower`: 1, `castle`: 1",
      .messages =
          "BA/RCr 0 1,0; 0.small.1 City N 1,0; COMMIT; " TURN("BA/L 0 0,1") "BA/C 180 1,-1; PASS; COMMIT",
      .assertions = "Ana has 4 points"},
     NULL},
    {"undo",
     {.messages = "BA/C 90 0,1; PASS; UNDO; UNDO; " CLOSE_CITY "; COMMIT", .assertions = "Ana has 4 points"},
     NULL},
    {"tiny-city",
     {.rules = "`tiny-city-scoring`: `2`, `dragon-move`: `after-scoring`",
      .messages = CLOSE_CITY "; COMMIT",
      .assertions = "Ana has 2 points"},
     NULL},
    {"other-start",
     {.start = "{`tile`: `BA/C`, `x`: 5, `y`: 5, `rotation`: 90}",
      .messages = "BA/C 270 6,5; 0.small.1 City W 6,5; COMMIT",
      .assertions = "Ana has 4 points"},
     "at=\"5,5\""},
    {"second-edition",
     {.sets = "`basic:2`: 1, `abbey-and-mayor:2`: 1", .messages = TURN("BA/CG 180 0,-1") "AM/RG 90 1,0"},
     "abbey-mayor/J"},
    {"inner-field",
     {.sets = "`basic:1`: 1, `abbey-and-mayor:1`: 1", .messages = "AM/CCcc+ 0 0,-1; 0.small.1 Field II 0,-1"},
     "field:inner2"},
    {"markup-in-names",
     {.players = "{`name`: `<Zoë> & co`, `slot`: 8}, {`slot`: 0}", .assertions = "<Zoë> & co has 0 points"},
     "&lt;Zoë"},
    {"discard",
     {.extra = "`gameAnnotations`: {`drawOrder`: [`BA/C`, `BA/Cccc+`, `BA/L`]},",
      .messages = CLOSE_CITY "; COMMIT",
      .assertions = "TilePlacement BA/L options: [0,1] - [0,90,180,270]; [0,-2] - [0,90,180,270]; [1,-1] - "
                    "[0,90,180,270]; [-1,-1] - [0,90,180,270]"},
     "<discard/>"},
    {"last-tile-discarded",
     {.extra = "`gameAnnotations`: {`drawOrder`: [`BA/C`, `BA/Cccc+`], `endTurn`: 2}, `x-scores`: [3, 0],",
      .messages = "BA/C 180 0,-1; 0.small.1 Field NL.NR.EL.ER.WL.WR 0,-1; COMMIT",
      .assertions = "Ana scored field for 3 points"},
     "<end/>"},
    {"first-random-draw",
     {.extra = "`initialRandom`: 0.999,", .assertions = "Available action TilePlacement for BA/RrC"},
     NULL},
    {"commit-reseeds",
     {.extra = "`initialRandom`: 0,",
      .messages = CLOSE_CITY "; COMMIT 0.999",
      .assertions = "Available action TilePlacement for BA/RrC"},
     NULL},
    {"abbey-offered",
     {.elements = "`abbey`: 1",
      .messages = MAKE_HOLE,
      .assertions = "Player can pass\nTilePlacement AM/A options: [0,1] - [0,90,180,270]"},
     NULL},
    {"abbey-declined",
     {.elements = "`abbey`: 1",
      .messages =
          MAKE_HOLE "; PASS; COMMIT; " TURN("BA/C 180 0,-1") "AM/A 90 0,1; 0.small.1 Monastery I 0,1; COMMIT",
      .assertions = "Ana has 9 points"},
     NULL},
    {"last-abbey",
     {.elements = "`abbey`: 1",
      .extra = SEVEN_DRAWS "`x-scores`: [9, 0],",
      .messages = MAKE_HOLE "; PASS; AM/A 0 0,1; 0.small.1 Monastery I 0,1; COMMIT"},
     "player=\"red\""},
    {"last-abbey-after-idle-rounds",
     {.elements = "`abbey`: 1",
      .extra = SEVEN_DRAWS "`x-scores`: [0, 9],",
      .messages = MAKE_HOLE "; PASS; PASS; PASS; PASS; AM/A 0 0,1; 1.small.1 Monastery I 0,1; COMMIT"},
     "player=\"blue\""},
    {"colors-by-slot",
     {.players = "{`name`: `A`, `slot`: 8}, {`name`: `B`, `slot`: 6}"},
     "\"black\" name=\"A\"/>\n  <player color=\"pink\""},
    {"missing-color-yields",
     {.players = "{`name`: `A`, `slot`: 4}, {`name`: `B`, `slot`: 2}"},
     "\"yellow\" name=\"B\""},
    {"last-abbeys-declined",
     {.elements = "`abbey`: 1",
      .extra = SEVEN_DRAWS "`x-scores`: [0, 0],",
      .messages = MAKE_HOLE "; PASS; PASS"},
     "<end/>"},
    {"barn",
     {.elements = "`barn`: 1",
      .messages = TURN("BA/RFr 0 1,0")
          TURN("BA/L 0 1,1") "BA/L 0 0,1; 0.barn.1 Field NL.NR.EL.ER.SL.SR.WL.WR 1,1; COMMIT"},
     "corner:NE"},
    {"barn-options",
     {.elements = "`barn`: 1",
      .messages = TURN("BA/RFr 0 1,0") TURN("BA/L 0 1,1") "BA/L 0 0,1",
      .assertions = "Meeple Barn options: {Field,NL.NR.EL.ER.SL.SR.WL.WR,[1,1]}"},
     NULL},
    {"barn-to-the-festival",
     {.sets = "`basic:1`: 1, `festival`: 1",
      .elements = "`barn`: 1, `festival`: true",
      .messages = TURN("BA/RFr 0 1,0")
          TURN("BA/L 0 1,1") "BA/L 0 0,1; 0.barn.1 Field NL.NR.EL.ER.SL.SR.WL.WR 1,1; COMMIT; " TURN(
              "BA/L 0 0,2") "FE/RC 180 0,3",
      .assertions = "ReturnMeeple FESTIVAL options: {0.barn.1,Field,NL.NR.EL.ER.SL.SR.WL.WR,[1,1]}"},
     NULL},
    {"question-that-we-do-not-ask",
     {.messages = CLOSE_CITY "; PASS; COMMIT; PASS; " TURN("BA/L 0 0,1"), .assertions = "Ana has 4 points"},
     NULL},
    {"windmill",
     {.elements = "`windmill`: 1",
      .extra = "`gameAnnotations`: {`endTurn`: 1},",
      .messages = "BA/L 0 0,1; 0.windmill.1 Field NL.NR.EL.ER.SL.SR.WL.WR 0,1; COMMIT",
      .assertions = "Ana scored windmill for 2 points"},
     NULL},
    {"well-of-abbey-and-mayor",
     {.sets = "`basic:1`: 1, `abbey-and-mayor:1`: 1",
      .elements = "`well`: true",
      .extra = "`gameAnnotations`: {`endTurn`: 1},",
      .messages = "AM/Rrr 0 1,0; 0.small.1 Road _S 1,0; COMMIT",
      .assertions = "Ana scored road for 3 points"},
     NULL},
    {"robber-is-paid-before-he-moves",
     {.elements = "`king`: true, `robber`: true",
      .rules = "`king-and-robber-scoring`: `continuously`",
      .messages = TURN("BA/RRRR 0 1,0") TURN("BA/RRR 0 2,0") TURN("BA/LR 270 -1,0"),
      .assertions = "Ben has 1 point\nAna has ROBBER token with size 3"},
     NULL},
    {"castle-wins-no-king",
     {.elements = "`king`: true, `castle`: 1",
      .extra = "`gameAnnotations`: {`endTurn`: 4},",
      .messages = CLOSE_CITY "; PLACE_TOKEN {`token`: `CASTLE`, `pointer`: {`feature`: `City`, `location`: "
                             "`S`, `position`: [0, -1]}}; COMMIT; " TURN("BA/L 0 0,1") TURN("BA/C 180 0,2")
                                 TURN("BA/C 0 0,3"),
      .assertions = "Ben has KING token with size 2\nBen scored king for 1 point"},
     NULL},
    {"building-by-a-garden",
     {.sets = "`basic:2`: 1",
      .elements = "`abbot`: 1, `garden`: true, `little-buildings`: true",
      .extra = "`gameAnnotations`: {`endTurn`: 2},",
      .messages = "BA/CG 180 0,-1; 0.abbot.1 Garden I 0,-1; COMMIT; BA/RFr 0 1,0; PLACE_TOKEN {`token`: "
                  "`LB_SHED`, `pointer`: [1, 0]}; COMMIT",
      .assertions = "Ana scored garden for 4 points"},
     NULL},
    {"weak-mayor",
     {.elements = "`mayor`: 1",
      .messages = "BA/C 180 0,-1; 0.mayor.1 City S 0,-1; COMMIT",
      .assertions = "Ana has 0 points\nAna scored city for 0 points"},
     NULL},
    {"adjacent-wagon",
     {.elements = "`wagon`: 1",
      .messages = SCORE_WAGON,
      .assertions = "Ben has 3 points\nPlayer can pass\nMeeple Wagon options: {City,N,[0,0]}; "
                    "{Road,E,[1,0]}; {Road,S,[1,0]}"},
     "value=\"adjacent\""},
    {"connected-wagon",
     {.elements = "`wagon`: 1",
      .rules = FIRST_EDITION,
      .messages = SCORE_WAGON,
      .assertions = "Meeple Wagon options: {Monastery,I,[-1,0]}; {Road,E,[1,0]}; {Road,S,[1,0]}"},
     NULL},
    {"connected-wagon-long-target",
     {.elements = "`wagon`: 1",
      .rules = FIRST_EDITION,
      .messages = TURN("BA/RRR 0 1,0") TURN("BA/RFr 0 2,0") "BA/LR 270 -1,0; 0.wagon.1 Road E -1,0; COMMIT",
      .assertions = "Meeple Wagon options: {Monastery,I,[-1,0]}; {Road,E,[1,0]}; {Road,S,[1,0]}"},
     NULL},
    {"wagon-unconfirmed",
     {.elements = "`wagon`: 1",
      .messages = SCORE_WAGON "; 1.wagon.1 City N 0,0",
      .assertions = "Ben has 3 points\nPlayer can't pass"},
     "to=\"0,0 city:N\""},
    {"wagon-goes-home",
     {.elements = "`wagon`: 1",
      .messages = SCORE_WAGON "; PASS; " TURN("BA/L 0 0,1") "BA/C 180 0,-1",
      .assertions = "Available action Meeple for Wagon"},
     NULL},
    {"second-wagon-moves",
     {.elements = "`wagon`: 2",
      .messages = SCORE_TWO_WAGONS "PASS; 0.wagon.2 Road N 1,0; COMMIT",
      .assertions = "Ana has 6 points"},
     "to=\"1,0 road:N\""},
    {"first-wagon-moves",
     {.elements = "`wagon`: 2",
      .messages = SCORE_TWO_WAGONS "0.wagon.2 Road N 1,0; PASS; COMMIT",
      .assertions = "Ana has 6 points"},
     "to=\"1,0 road:N\""},
    {"wagon-is-not-asked-to-leave-an-abbey",
     {.elements = "`wagon`: 1, `abbey`: 1",
      .rules = FIRST_EDITION,
      .messages = MAKE_HOLE "; AM/A 0 0,1; 1.wagon.1 Monastery I 0,1; COMMIT",
      .assertions = "Ben has 9 points\nAvailable action TilePlacement"},
     NULL},
};

static const Case refusals[] = {
    {"set",
     {.sets = "`basic:1`: 1, `moon`: 1", .messages = "moon/crater 0 0,1"},
     "1: warning: This game uses the tile set “moon”*2: error: The tile “moon/crater” is from a tile set"},
    {"rule-value",
     {.elements = "`wagon`: 1", .rules = "`wagon-move`: `C3`"},
     "1: error: This game sets the rule “wagon-move” to “C3”"},
    {"message", {.messages = "BA/L 0 0,1; THROW"}, "3: error: Message 2 is “THROW”"},
    {"figure",
     {.messages = "BA/L 0 0,1; 0.juggler.1 Monastery I 0,1"},
     "3: error: This game is played with “juggler”"},
    {"seven-players", {.players = "{}, {}, {}, {}, {}, {}, {}"}, "1: error: This game has 7 players"},
    {"no-players", {.players = ""}, "1: error: This saved game is damaged: “players”"},
    {"too-many-tiles", {.sets = "`basic:1`: 500, `basic:2`: 500"}, "1: error: A game can have at most"},
    {"tile", {.messages = "AM/R 0 0,1"}, "2: error: The tile “AM/R”"},
    {"rotation",
     {.messages = "BA/L 45 0,1"},
     "2: error: This saved game is damaged: “rotation” cannot be “R45”"},
    {"position", {.messages = "BA/L 0 0,1e9"}, "2: error: This saved game is damaged: “position”"},
    {"place",
     {.messages = "BA/L 0 0,1; 0.small.1 City N 0,1"},
     "3: error: Message 2 (DEPLOY_MEEPLE) cannot be played. There is no “City N” at 0,1."},
    {"wrong-player",
     {.messages = "BA/L 0 0,1; 1.small.1 Monastery I 0,1"},
     "3: error: Message 2 (DEPLOY_MEEPLE)"},
    {"absent-figure",
     {.messages = "BA/L 0 0,1; 0.wagon.1 Monastery I 0,1"},
     "3: error: Message 2 (DEPLOY_MEEPLE)"},
    {"other-tile", {.messages = "BA/L 0 0,1; 0.small.1 City N 0,0"}, "3: error: Message 2 (DEPLOY_MEEPLE)"},
    {"no-abbeys",
     {.sets = "`basic:1`: 1, `abbey-and-mayor:1`: 1", .messages = MAKE_HOLE "; AM/A 0 0,1"},
     "23: error: An abbey is played"},
    {"missing-commit", {.messages = "BA/L 0 0,1; PASS; BA/L 0 0,2"}, "4: error: Message 3 (PLACE_TILE)"},
    {"after-the-end",
     {.extra = "`gameAnnotations`: {`endTurn`: 1},", .messages = TURN("BA/L 0 0,1") "BA/L 0 0,2"},
     "5: error: Message 4 (PLACE_TILE) cannot be played. The game is already over."},
    {"undo", {.messages = "UNDO"}, "2: error: Message 1 undoes"},
    {"random",
     {.messages = "BA/L 0 0,1; PASS; COMMIT `n/a`"},
     "4: error: This saved game is damaged: “random”"},
    {"two-games", {.extra = "`name`: `one`} {"}, "1: error: This saved game is damaged"},
    {"not-json", {.messages = "PASS; PASS ]"}, "3: error: This saved game is damaged"},
};

/* These open, with a warning or an illegal move. */
static const Case illegal_moves[] = {
    {"idle-set",
     {.sets = "`basic:1`: 1, `moon`: 1",
      .extra = "`gameAnnotations`: {`drawOrder`: [`BA/L`, `moon/crater`]},",
      .messages = TURN("BA/L 0 0,1")},
     "1: warning: This game uses the tile set “moon”"},
    {"idle-element", {.elements = "`juggler`: false"}, "1: warning: This game is played with “juggler”"},
    {"idle-rule", {.rules = "`gravity`: `off`"}, "1: warning: This game sets the rule “gravity”"},
    {"edges", {.messages = TURN("BA/L 0 0,1") "BA/L 0 0,-1; PASS; COMMIT"}, "5: error: *tile.edge-mismatch"},
    {"occupied",
     {.messages = "BA/RFr 0 1,0; 0.small.1 Road WE 1,0; COMMIT; BA/RFr 0 2,0; 1.small.1 Road WE 2,0"},
     "6: error: *deploy.occupied"},
    {"abbey", {.elements = "`abbey`: 1", .messages = "AM/A 0 0,1"}, "2: error: *abbey.hole"},
    {"wagon",
     {.elements = "`wagon`: 1", .rules = FIRST_EDITION, .messages = SCORE_WAGON "; 1.wagon.1 City N 0,0"},
     "8: error: *wagon.out-of-reach"},
};

static guint count_outcomes(const GArray *assertions, TmOutcome outcome)
{
    guint count = 0;
    for (guint i = 0; i < assertions->len; i++)
        count += g_array_index(assertions, TmAssertion, i).outcome == outcome;
    return count;
}

/* All that is wrong in reading and playing a saved game or a scenario. */
static char *faults_of(TmScenario *scenario, TmProblems *problems)
{
    g_autoptr(TmTimeline) timeline = scenario ? tm_timeline_new(scenario) : NULL;
    if (timeline)
        tm_timeline_report(timeline, problems);
    return tm_problems_format(problems);
}

static void assert_plays_cleanly(TmScenario *scenario, TmProblems *problems)
{
    g_autofree char *faults = faults_of(scenario, problems);
    /* Some of JCloisterZone's own tests list draws that no shuffle would give. */
    g_autoptr(GRegex) odd_draws = g_regex_new(".*/tests/(classic/|acrobats-no|bigtop-bonus).*: warning: "
                                              ".*\\[(position\\.copies|pile\\.absent|river\\.order)\\]\n",
                                              0, 0, NULL);
    g_autofree char *others = g_regex_replace_literal(odd_draws, faults, -1, 0, "", 0, NULL);
    g_assert_cmpstr(others, ==, "");
    g_assert_nonnull(scenario);
}

/* Every assertion holds, and the scores' checks hold again in the converted file, which is returned. */
static char *assert_replays(const char *text, const char *file, GArray *assertions)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_jcz_read_text(text, file, assertions, problems);
    assert_plays_cleanly(scenario, problems);
    for (guint i = 0; i < assertions->len; i++)
        if (g_array_index(assertions, TmAssertion, i).outcome == TM_OUTCOME_FAILED)
            g_error("%s: %s: %s", file, g_array_index(assertions, TmAssertion, i).text,
                    g_array_index(assertions, TmAssertion, i).message);

    char *xml = tm_scenario_write(scenario);
    g_autoptr(TmScenario) converted = tm_scenario_read_text(xml, file, NULL, problems);
    assert_plays_cleanly(converted, problems);
    return xml;
}

static void test_replay(gconstpointer data)
{
    const Case *test = data;
    g_autofree char *text = tm_script_write(&test->script);
    g_autoptr(GArray) assertions = tm_assertions_new();
    g_autofree char *xml = assert_replays(text, test->name, assertions);
    g_assert_cmpuint(count_outcomes(assertions, TM_OUTCOME_SKIPPED), ==, 0);
    if (test->written && !strstr(xml, test->written))
        g_error("No %s in %s", test->written, xml);
}

static void assert_fault(const Case *test, gboolean readable)
{
    g_autofree char *text = tm_script_write(&test->script);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_jcz_read_text(text, "game.jcz", NULL, problems);
    g_autofree char *faults = faults_of(scenario, problems);
    g_autofree char *pattern = g_strconcat("game.jcz:", test->written, "*", NULL);
    if (!g_pattern_match_simple(pattern, faults))
        g_error("Wanted %s but got %s", pattern, faults);
    g_assert_cmpint(scenario != NULL, ==, readable);
}

static void test_refusal(gconstpointer data)
{
    assert_fault(data, FALSE);
}

static void test_illegal_move(gconstpointer data)
{
    assert_fault(data, TRUE);
}

static void test_false_assertions(void)
{
    g_autofree char *text = tm_script_write(&(TmScript){
        .extra = "`x-scores`: [0, 0],",
        .messages = CLOSE_CITY "; COMMIT; BA/L 0 0,1",
        .assertions =
            "Ana has 5 points\nCleo has 0 points\nAna scored road for 4 points\nBen scored city for 4 "
            "points\n"
            "Player can't pass\nAvailable action Meeple for Wagon\nAvailable action TilePlacement\n"
            "Available action TilePlacement for BA/L\nAvailable action ReturnMeeple for PRINCESS\n"
            "Meeple SmallFollower options: {Monastery,I,[0,1]}\nMeeple SmallFollower options: nonsense\n"
            "Meeple Wagon options: {City,N,[9,9]}\nTilePlacement BA/L options: [0,2] - [0]\n"
            "CaptureFollower options: {0.small.1,Monastery,I,[0,1]}\nAna is winning\n"
            "Phase is ActionPhase\nphase is TilePhase\nUndo is allowed\nUndo is not allowed.",
    });
    g_autoptr(GArray) assertions = tm_assertions_new();
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmScenario) scenario = tm_jcz_read_text(text, "game.jcz", assertions, problems);
    g_autofree char *faults = faults_of(scenario, problems);
    g_assert_true(g_str_has_prefix(faults, "game.jcz:6: error: "));
    g_assert_cmpint(g_array_index(assertions, TmAssertion, 0).line, ==, 7);
    g_assert_cmpuint(count_outcomes(assertions, TM_OUTCOME_PASSED), ==, 0);
    g_assert_cmpuint(count_outcomes(assertions, TM_OUTCOME_FAILED), ==, 14);
    g_assert_cmpuint(count_outcomes(assertions, TM_OUTCOME_SKIPPED), ==, 5);
}

static void test_other_files_are_named(void)
{
    static const char *const files[][2] = {
        {"{\"appVersion\": \"4.6.1\", \"slots\": [], \"setup\": {\"expansions\": {\"BASIC\": 1}}}",
         "JCloisterZone 4 or earlier"},
        {"<game app-version=\"3.4.3\"/>", "JCloisterZone 4 or earlier"},
        {"{\"appVersion\": \"5.12.1\", \"setup\": {\"sets\": {}, \"elements\": {}}}", "only a game’s set-up"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_assert_null(tm_open_scenario_text(files[i][0], "old.jcz", NULL, problems));
        g_assert_cmpuint(tm_problems_length(problems), ==, 1);
        g_assert_nonnull(strstr(tm_problems_get(problems, 0)->message, files[i][1]));
    }
}

static void test_deep_nesting(void)
{
    g_autofree char *brackets = g_strnfill(100000, '[');
    g_autofree char *text = g_strconcat("{\"replay\": ", brackets, NULL);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_assert_null(tm_jcz_read_text(text, NULL, NULL, problems));
    g_assert_nonnull(strstr(tm_problems_get(problems, 0)->message, "nested"));
}

static void test_too_many_tiles(void)
{
    g_autoptr(GString) text = g_string_new("{\"replay\": [");
    for (guint i = 0; i <= TM_MAX_BOARD_TILES; i++)
        g_string_append(text, "{\"type\": \"PLACE_TILE\"},");
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_assert_null(tm_jcz_read_text(text->str, NULL, NULL, problems));
    g_assert_cmpstr(tm_problems_get(problems, 0)->message, ==, "A board can have at most 50000 tiles.");
}

/* However a game is damaged, it either plays or says why not. */
static void test_damage(void)
{
    static const char replacements[] = "0123456789-NESW\"[]{},";
    TmRandom random = tm_random_new(1, 0);
    for (guint i = 0; i < 400; i++) {
        g_autofree char *text = tm_script_write(&replays[i % G_N_ELEMENTS(replays)].script);
        text[tm_random_below(&random, strlen(text))] =
            replacements[tm_random_below(&random, sizeof replacements)];
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        g_autoptr(TmScenario) scenario = tm_jcz_read_text(valid, NULL, NULL, problems);
        g_assert_cmpint(scenario == NULL, ==, tm_problems_has_errors(problems));
        g_free(faults_of(scenario, problems));
    }
}

/* The known differences of docs/reference/jcloisterzone.md, with just what each gets wrong. */
static const struct {
    const char *name, *faults;
    guint count;
} differences[] = {
    {"multiple-barns.jcz", "*: warning: *[barn.final]\n*: error: The score of red should be 4, but is 8.\n",
     2},
    {"tower-ransom-pay-during-confirmaction-phase.jcz", "*Player can pass*for Phantom*Phantom options*", 3},
};

static gboolean check_known_difference(const char *text, const char *file)
{
    for (guint i = 0; i < G_N_ELEMENTS(differences); i++) {
        if (!g_str_has_suffix(file, differences[i].name))
            continue;
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(GArray) assertions = tm_assertions_new();
        g_autoptr(TmScenario) scenario = tm_jcz_read_text(text, file, assertions, problems);
        for (guint j = 0; j < assertions->len; j++)
            if (g_array_index(assertions, TmAssertion, j).outcome == TM_OUTCOME_FAILED)
                tm_problems_add(problems, TM_SEVERITY_ERROR, file, 1, "%s",
                                g_array_index(assertions, TmAssertion, j).text);
        g_autofree char *faults = faults_of(scenario, problems);
        g_assert_true(g_pattern_match_simple(differences[i].faults, faults));
        g_assert_cmpuint(tm_problems_length(problems), ==, differences[i].count);
        return TRUE;
    }
    return FALSE;
}

/* A whole game reaches its end, and its random numbers alone give the same draws as its list. */
static void check_whole_game(const char *text, const char *file, const char *xml)
{
    g_assert_nonnull(strstr(xml, "<end/>"));
    /* Those were dealt from their lists: their random numbers give other tiles from the first turns on. */
    if (strstr(file, "jcloisterzone-more"))
        return;
    g_autoptr(GString) unlisted = g_string_new(text);
    g_assert_cmpuint(g_string_replace(unlisted, "drawOrder", "ignored", 0), ==, 1);
    g_autoptr(TmScenario) scenario = tm_jcz_read_text(unlisted->str, file, NULL, NULL);
    g_autofree char *same = tm_scenario_write(scenario);
    g_assert_cmpstr(same, ==, xml);
}

static void test_shared_folder(gconstpointer name)
{
    g_autofree char *folder = tm_test_shared_path(name);
    if (!folder)
        return;
    g_auto(GStrv) files = tm_test_list_files(folder, ".jcz");
    g_assert_nonnull(files[0]);
    for (GStrv file = files; *file; file++) {
        g_autofree char *text = tm_file_read_text(*file, NULL);
        if (check_known_difference(text, *file))
            continue;
        g_autoptr(GArray) assertions = tm_assertions_new();
        g_autofree char *xml = assert_replays(text, *file, assertions);
        if (strstr(text, "x-scores"))
            check_whole_game(text, *file, xml);
    }
}

static void add_cases(const char *group, const Case *cases, gsize count, GTestDataFunc test)
{
    for (gsize i = 0; i < count; i++) {
        g_autofree char *path = g_strdup_printf("/jcz/%s/%s", group, cases[i].name);
        g_test_add_data_func(path, &cases[i], test);
    }
}

static void test_shared_folders(gconstpointer name)
{
    g_autofree char *parent = tm_test_shared_path(name);
    g_auto(GStrv) folders = parent ? tm_test_list_files(parent, "") : NULL;
    for (GStrv folder = folders; folder && *folder; folder++) {
        g_autofree char *relative = g_strconcat(name, *folder + strlen(parent), NULL);
        test_shared_folder(relative);
    }
}

/* Otherwise a game that has only some of a set's elements could be saved but not opened again. */
static void test_elements_name_real_rules(void)
{
    for (const TmJczElement *row = tm_jcz_elements; row->name; row++) {
        if (!row->set || !row->rule || g_str_equal(row->rule, TM_JCZ_ALL))
            continue;
        g_auto(GStrv) known = tm_tile_set_rule_names(tm_builtin_tile_set(row->set));
        g_auto(GStrv) names = g_strsplit(row->rule, " ", -1);
        for (GStrv name = names; *name; name++)
            if (!g_strv_contains((const char *const *)known, *name)) {
                g_test_message("%s has no rule %s", row->set, *name);
                g_test_fail();
            }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_cases("replay", replays, G_N_ELEMENTS(replays), test_replay);
    add_cases("refused", refusals, G_N_ELEMENTS(refusals), test_refusal);
    add_cases("illegal", illegal_moves, G_N_ELEMENTS(illegal_moves), test_illegal_move);
    g_test_add_func("/jcz/false-assertions", test_false_assertions);
    g_test_add_func("/jcz/deep-nesting", test_deep_nesting);
    g_test_add_func("/jcz/too-many-tiles", test_too_many_tiles);
    g_test_add_func("/jcz/other-files-are-named", test_other_files_are_named);
    g_test_add_data_func("/jcz/shared/faults", "faults/jcz", test_shared_folder);
    g_test_add_func("/jcz/damage", test_damage);
    static const char *const folders[] = {
        "games/base",  "games/abbey-mayor", "games/inns-traders-abbey",   "games/river", "games/dragon",
        "games/tower", "games/castles",     "games/siege-mage-buildings", "tests/core",  "tests/classic",
        "tests/extra"};
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *name = g_strconcat("/jcz/shared/", folders[i], NULL);
        g_test_add_data_func_full(name, g_strconcat("jcloisterzone/", folders[i], NULL), test_shared_folder,
                                  g_free);
    }
    g_test_add_data_func("/jcz/shared/more/tests", "jcloisterzone-more/tests", test_shared_folder);
    g_test_add_data_func("/jcz/shared/more/games", "jcloisterzone-more/games", test_shared_folders);
    g_test_add_func("/jcz/elements-name-real-rules", test_elements_name_real_rules);
    return g_test_run();
}
