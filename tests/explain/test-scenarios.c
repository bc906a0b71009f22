/* The shipped scenarios: each plays cleanly, and between them they show every kind of highlight. */
#include "formats/catalog.h"
#include "formats/scenario/builtin.h"
#include "lookup.h"
#include "support/paths.h"
#include "support/scenarios.h"
#include "words/reference.h"

static void test_scenario(gconstpointer id)
{
    g_autoptr(TmTimeline) timeline = tm_test_play_shipped(id);
    const TmScenario *scenario = tm_timeline_scenario(timeline);
    g_assert_true(tm_timeline_is_ok(timeline));
    g_assert_cmpuint(tm_timeline_n_checks(timeline), >, 1);
    g_assert_nonnull(scenario->title);
    g_assert_nonnull(tm_scenario_summary(scenario));
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, step);
        g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, step);
        if (explanation->generic || (step->kind == TM_STEP_REFUSED && scene->marks->len == 0))
            g_test_fail_printf("Step %u (%s) is not explained and shown", i, explanation->rule);
    }
}

static void test_helpers_claim_nothing(void)
{
    static const char *const cases[][2] = {
        {"expansions/builder", "Ana’s builder joins a follower on the road"},
        {"expansions/pig-and-barn", "Ana’s pig joins a farmer"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TmTimeline) timeline = tm_test_play_shipped(cases[i][0]);
        const TmStep *step = tm_test_find_step(timeline, TM_STEP_EVENT, "deploy.figure");
        g_autoptr(TmExplanation) explanation = tm_explain_step(timeline, step);
        g_assert_true(g_str_has_prefix(tm_text_plain(explanation->text), cases[i][1]));
    }
}

static void test_gallery_lists_each_once(void)
{
    static const char *const folders[] = {"", "/workshop", "/expansions", "/compare"};
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    g_autoptr(GArray) lessons = tm_catalog_lessons("");
    guint n_files = 0;
    for (guint i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *relative = g_strconcat("scenarios", folders[i], NULL);
        g_autofree char *folder = tm_test_source_path(relative);
        g_auto(GStrv) files = tm_test_list_files(folder, ".xml");
        n_files += g_strv_length(files);
    }
    g_assert_cmpuint(n_files, ==, g_strv_length(ids));
    g_assert_cmpuint(lessons->len, ==, n_files);
    g_assert_cmpstr(g_array_index(lessons, TmShelvedLesson, 0).id, ==, "base-tiles");
    for (guint i = 0; i < tm_reference_n_expansions(); i++)
        for (const char *const *id = tm_reference_expansion(i)->scenarios; *id; id++)
            g_assert_true(g_strv_contains((const char *const *)ids, *id));
}

typedef struct {
    TmMarkKind kind;
    guint n_spots; /* 0 ends a list */
    const char *label;
} Shown;

/* What the first step under a rule shows. */
typedef struct {
    const char *scenario;
    TmStepKind kind;
    const char *rule;
    Shown marks[8];
} Picture;

#define EVENT TM_STEP_EVENT
#define REFUSED TM_STEP_REFUSED
#define MARK(kind, n_spots, label)     \
    {                                  \
        TM_MARK_##kind, n_spots, label \
    }

static const Picture pictures[] = {
    {"plague-outbreak", EVENT, "plague.outbreak", {MARK(REGION, 1, NULL)}},
    {"plague-outbreak",
     EVENT,
     "plague.spread",
     {MARK(REGION, 1, NULL), MARK(OPTION, 2, NULL), MARK(TOKEN_ARROW, 2, NULL)}},
    {"plague-outbreak", EVENT, "plague.infect", {MARK(REGION, 3, NULL), MARK(REMOVED_FIGURE, 1, "Removed")}},
    {"plague-split",
     EVENT,
     "plague.split",
     {MARK(REGION, 3, NULL), MARK(LATENT_REGION, 2, NULL), MARK(RING, 1, "Now latent")}},
    {"plague-split", EVENT, "plague.reactivate", {MARK(REGION, 5, NULL), MARK(RING, 1, "Active again")}},
    {"plague-merge",
     EVENT,
     "plague.merge",
     {MARK(REGION, 3, NULL), MARK(CROSS, 1, "Lower number: eradicated"), MARK(LABEL, 1, "Stays active")}},
    {"plague-eradication",
     EVENT,
     "plague.eradicate",
     {MARK(REGION, 2, NULL), MARK(LATENT_REGION, 2, NULL), MARK(CROSS, 1, "Lowest number: eradicated")}},
    {"plague-flight",
     EVENT,
     "plague.flight",
     {MARK(ROUTE, 4, NULL), MARK(LEGAL, 3, "In reach"), MARK(BLOCKED_ROUTE, 2, "Blocked"),
      MARK(GHOST_FIGURE, 1, NULL)}},
    {"barn",
     EVENT,
     "barn.placed",
     {MARK(SCORED, 14, NULL), MARK(COUNTED, 2, "+3"), MARK(REFUSED, 1, "Incomplete: not counted"),
      MARK(GHOST_FIGURE, 1, NULL), MARK(SUM, 1, "2 cities × 3 = 6")}},
    {"barn",
     EVENT,
     "barn.joined",
     {MARK(COUNTED, 2, "+1"), MARK(GHOST_FIGURE, 1, NULL), MARK(SUM, 1, "2 cities = 2 points")}},
    {"barn", EVENT, "barn.final", {MARK(COUNTED, 2, "+4"), MARK(SUM, 1, "2 cities × 4 = 8")}},
    {"wagon",
     EVENT,
     "wagon.move",
     {MARK(SCORED, 4, NULL), MARK(LEGAL, 3, "Open road"), MARK(REFUSED, 4, "Occupied"),
      MARK(REFUSED, 2, "Completed"), MARK(ROUTE, 3, NULL), MARK(GHOST_FIGURE, 1, NULL)}},
    {"wagon-adjacent", EVENT, "wagon.move", {MARK(LEGAL, 1, "Open monastery"), MARK(REFUSED, 4, "Occupied")}},
    {"mayor",
     EVENT,
     "score.city",
     {MARK(SCORED, 6, NULL), MARK(LABEL, 1, "Ana: strength 3"), MARK(LABEL, 1, "Ben: strength 2"),
      MARK(SUM, 1, "6 tiles × 2 + 3 pennants × 2 = 18")}},
    {"farmers", EVENT, "score.field", {MARK(COUNTED, 2, "+3"), MARK(SUM, 1, "3 cities × 3 = 9")}},
    {"abbey",
     EVENT,
     "tile.place",
     {MARK(CLOSED_EDGE, 1, NULL), MARK(OUTLINE, 3, "Now complete"), MARK(OUTLINE, 1, "Still open")}},
    {"porxada-swap", EVENT, "porxada.swap", {MARK(ARROW, 2, "Swap?")}},
    {"porxada-token",
     EVENT,
     "porxada.bubble",
     {MARK(SCORED, 2, NULL), MARK(LABEL, 1, "Scored as completed"),
      MARK(SUM, 1, "2 tiles × 2 + 1 pennant × 2 = 6")}},
    {"europe-isolation",
     EVENT,
     "europe.isolate",
     {MARK(QUARANTINED, 5, "Quarantined"), MARK(REMOVED_FIGURE, 1, "Must leave")}},
    {"europe-penalty",
     EVENT,
     "europe.penalty",
     {MARK(QUARANTINED, 5, NULL), MARK(SUM, 1, "5 tiles × −1 = −5")}},
    {"first-turns",
     REFUSED,
     "tile.edge-mismatch",
     {MARK(GHOST_TILE, 1, NULL), MARK(CLASHING_EDGE, 1, "Edges differ")}},
    {"first-turns",
     REFUSED,
     "deploy.occupied",
     {MARK(GHOST_FIGURE, 1, NULL), MARK(REFUSED, 4, "Occupied"), MARK(RING, 1, NULL)}},
    {"plague-outbreak",
     REFUSED,
     "plague.not-adjacent",
     {MARK(GHOST_TOKEN, 1, NULL), MARK(REFUSED, 1, "Not beside the plague")}},
    {"plague-flight",
     REFUSED,
     "plague.flight-blocked",
     {MARK(GHOST_FIGURE, 1, NULL), MARK(BLOCKED_ROUTE, 2, "Blocked")}},
};

static void test_picture(gconstpointer data)
{
    const Picture *picture = data;
    g_autoptr(TmTimeline) timeline = tm_test_play_shipped(picture->scenario);
    g_autoptr(TmScene) scene =
        tm_scene_new_for_step(timeline, tm_test_find_step(timeline, picture->kind, picture->rule));
    g_assert_true(scene->veiled);
    for (const Shown *shown = picture->marks; shown->n_spots; shown++) {
        const TmMark *mark = tm_test_find_mark(scene, shown->kind, shown->label);
        guint n_spots = mark ? mark->spots->len : 0;
        if (n_spots != shown->n_spots)
            g_test_fail_printf("Mark %d has %u spots, not %u", (int)(shown - picture->marks), n_spots,
                               shown->n_spots);
    }
}

/* A pig makes the same cities worth more to one of two farmers. */
static void test_unequal_pay(void)
{
    g_autofree char *path = tm_test_source_path("tests/handouts/pig.xml");
    g_autoptr(TmScenario) scenario = tm_test_read_scenario(path, NULL);
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_autoptr(TmScene) scene =
        tm_scene_new_for_step(timeline, tm_test_find_step(timeline, EVENT, "score.field"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_SUM, "Red: 2 cities × 4 = 8"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_SUM, "Blue: 2 cities × 3 = 6"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_LABEL, "Red: strength 1"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_LABEL, "Blue: strength 1"));
    g_assert_nonnull(tm_test_find_mark(scene, TM_MARK_COUNTED, NULL));
    g_assert_null(tm_test_find_mark(scene, TM_MARK_COUNTED, "+4"));
    g_assert_null(tm_test_find_mark(scene, TM_MARK_COUNTED, "+3"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) ids = tm_builtin_scenario_ids();
    for (GStrv id = ids; *id; id++) {
        g_autofree char *path = g_strconcat("/scenarios/plays/", *id, NULL);
        g_test_add_data_func(path, *id, test_scenario);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(pictures); i++) {
        g_autofree char *path =
            g_strdup_printf("/scenarios/shows/%s/%s", pictures[i].scenario, pictures[i].rule);
        g_test_add_data_func(path, &pictures[i], test_picture);
    }
    g_test_add_func("/scenarios/unequal-pay", test_unequal_pay);
    g_test_add_func("/scenarios/gallery", test_gallery_lists_each_once);
    g_test_add_func("/scenarios/helpers-claim-nothing", test_helpers_claim_nothing);
    return g_test_run();
}
