#include "exercise.h"

#include "art/board/picture.h"
#include "art/tile/tile-art.h"
#include "expansions/registry.h"
#include "explain/compare.h"
#include "formats/jcz-tiles/write.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "formats/tileset/write.h"
#include "player/random-bot.h"
#include "player/simulation.h"
#include "publish/lesson/export.h"
#include "publish/print/rule-sheet.h"
#include "publish/print/sheets.h"
#include "words/highlight.h"
#include "words/hover.h"
#include "words/preview.h"
#include "words/prompts.h"
#include "words/rule-words.h"

#define CANVAS_PIXELS 48
#define MAX_TILES_DRAWN 24
#define MAX_ACTIONS 60
#define STEPS_EXPLAINED 30
#define MAX_HANDOUT_STEPS 40
/* One input in so many is drawn as a whole, and one in so many is laid out on pages. */
#define DRAWN 6
#define PRINTED 60

static const TmCast cast = {.colors = {0, 1, 2, 3, 4, 5}, {"Ana"}};

static gboolean one_in(TmRandom *random, guint odds)
{
    return tm_random_below(random, MAX(odds, 1)) == 0;
}

static gboolean is_thorough;

void tm_exercise_set_thorough(gboolean thorough)
{
    is_thorough = thorough;
}

static gboolean is_sampled(TmRandom *random, guint odds)
{
    return one_in(random, odds) || is_thorough;
}

/* Words */

void tm_exercise_words(char *words)
{
    if (words && !g_utf8_validate(words, -1, NULL))
        g_error("This is not UTF-8: %s", words);
    g_free(words);
}

void tm_exercise_problems(const TmProblems *problems, const char *text)
{
    tm_exercise_words(tm_problems_format(problems));
    gsize length = text ? strlen(text) : 0;
    for (guint i = 0; text && i < tm_problems_length(problems); i++) {
        const TmProblem *problem = tm_problems_get(problems, i);
        g_assert_cmpuint(problem->start, <=, problem->end);
        g_assert_cmpuint(problem->end, <=, length);
        if (problem->fix_label)
            tm_exercise_words(tm_splice_apply(&problem->fix, text));
    }
}

static void narrate(TmExplanation *explanation, const TmCast *players)
{
    if (!explanation)
        return;
    tm_exercise_words(tm_explanation_narrate(explanation, players));
    tm_explanation_free(explanation);
}

/* Pictures */

/* All of a picture of this size lands on a few pixels. */
static cairo_t *begin_canvas(double size)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, CANVAS_PIXELS, CANVAS_PIXELS);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, CANVAS_PIXELS / size, CANVAS_PIXELS / size);
    return cr;
}

static void end_canvas(cairo_t *cr)
{
    g_assert_cmpstr(cairo_status_to_string(cairo_status(cr)), ==,
                    cairo_status_to_string(CAIRO_STATUS_SUCCESS));
    cairo_destroy(cr);
}

static void draw_picture(TmPicture *picture)
{
    cairo_t *cr = begin_canvas(MAX(tm_picture_get_width(picture), tm_picture_get_height(picture)));
    tm_picture_paint(picture, cr);
    end_canvas(cr);
    tm_picture_free(picture);
}

static void draw_scene(const TmScene *scene, const char *caption)
{
    draw_picture(tm_picture_new_for_scene(scene, &(TmPictureOptions){.tile_size = 40, .caption = caption}));
}

static void draw_tile(const TmTile *tile, TmRandom *random)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, (TmRotation)tm_random_below(random, TM_N_SIDES));
    cairo_t *cr = begin_canvas(1);
    tm_tile_art_paint(art, cr, TM_TILE_LAYER_ALL, one_in(random, 2) ? TM_TILE_PRINT_PIXELS : CANVAS_PIXELS,
                      0);
    for (guint segment = 0; segment < tile->n_segments; segment++) {
        g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(TmPoint));
        tm_tile_art_append_outline(art, cr, segment, 0);
        tm_tile_art_segment_at(art, tm_tile_art_anchor(art, segment));
        tm_tile_art_route(art, segment, TM_ROUTE_ANCHOR, TM_ROUTE_END, route);
    }
    end_canvas(cr);
}

static void draw_a_page(TmPages *pages, TmRandom *random)
{
    if (!pages)
        return;
    cairo_t *cr = begin_canvas(pages->size.y);
    pages->paint(pages, cr, tm_random_below(random, pages->count));
    end_canvas(cr);
    tm_pages_free(pages);
}

/* Games */

static void audit(const TmGame *game)
{
    g_autofree char *difference = tm_game_audit(game);
    g_assert_cmpstr(difference, ==, NULL);
}

static void explain_event(const TmGame *game, TmEvent *event, gpointer random)
{
    g_autoptr(TmScene) scene = tm_scene_new_for_game(game, &cast);
    narrate(tm_explain_event(game, &cast, event), &cast);
    tm_scene_mark_event(scene, game, &cast, event);
    if (one_in(random, DRAWN * MAX_ACTIONS))
        draw_scene(scene, NULL);
}

static void hover(const TmGame *game, const TmScene *scene, TmRandom *random)
{
    if (scene->tiles->len == 0)
        return;
    TmLaidTile laid = g_array_index(scene->tiles, TmLaidTile, tm_random_below(random, scene->tiles->len));
    TmSpot spot = tm_spot_of_segment(laid.cell, tm_random_below(random, laid.tile->n_segments));
    g_autoptr(TmHover) shown = tm_hover_new(game, &cast, spot);
    if (shown)
        tm_exercise_words(g_strjoinv("\n", shown->lines));
}

/* The pile mostly gives tiles of `favorite`, which may be NULL. */
static TmAction choose(const TmGame *game, const TmTileSet *favorite, TmRandom *random, TmActionList *scratch)
{
    if (favorite && favorite->tiles->len > 0 && tm_game_decider(game) == TM_NO_PLAYER && !one_in(random, 4)) {
        const TmTile *tile = favorite->tiles->pdata[tm_random_below(random, favorite->tiles->len)];
        TmTileKind kind = tm_ruleset_find_tile(tm_game_rules(game), tile->name);
        TmAction draw = tm_game_take_tile(game, kind);
        if (tm_game_pile_count(game, kind) > 0 && tm_game_check(game, &draw, NULL))
            return draw;
    }
    return tm_random_bot_choose(game, random, scratch);
}

static void play_on(TmGame *game, const TmTileSet *favorite, guint n_actions, TmRandom *random)
{
    g_auto(TmActionList) scratch = {0};
    tm_game_listen(game, explain_event, random);
    for (guint i = 0; i < n_actions && !tm_game_is_over(game); i++) {
        TmAction action = choose(game, favorite, random, &scratch);
        tm_exercise_words(tm_prompt_for_step(game, &cast));
        if (!tm_game_check(game, &action, NULL))
            g_error("The bot was offered an illegal “%s”", action.verb->name);
        tm_game_apply(game, &action);
    }
    g_autoptr(TmScene) scene = tm_scene_new_for_game(game, &cast);
    hover(game, scene, random);
    tm_tally_free(tm_tally_new(game, &cast));
    audit(game);
}

/* Sets */

void tm_exercise_draft_set(const TmTileSet *set, TmRandom *random)
{
    g_autoptr(GArray) rules = tm_tile_set_describe_rules(set);
    for (guint i = 0; i < rules->len; i++)
        tm_exercise_words(g_strdup(g_array_index(rules, TmRuleWords, i).text));

    /* A mutation changes one tile of many, and that is the one that has not been seen. */
    static GHashTable *seen;
    if (!seen)
        seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0, drawn = 0; i < set->tiles->len && drawn < MAX_TILES_DRAWN; i++) {
        if (g_hash_table_add(seen, GSIZE_TO_POINTER(tm_tile_art_key(set->tiles->pdata[i])))) {
            TmRandom own = tm_random_new(random->state, i);
            draw_tile(set->tiles->pdata[i], &own);
            drawn++;
        }
    }
}

/* A few turns with the set's tiles, and the final scoring. */
static void exercise_play(TmTileSet *set, TmRandom *random)
{
    g_autoptr(TmSetup) setup = tm_setup_new(1 + tm_random_below(random, TM_MAX_PLAYERS));
    tm_rules_use(setup, set, NULL);
    const char *const *ids = tm_builtin_tile_set_ids();
    const char *other = ids[tm_random_below(random, g_strv_length((GStrv)ids))];
    if (!g_str_equal(set->id, ids[0]))
        tm_rules_use(setup, tm_builtin_tile_set(ids[0]), NULL);
    if (other != ids[0] && !g_str_equal(set->id, other))
        tm_rules_use(setup, tm_builtin_tile_set(other), NULL);
    g_autoptr(TmRuleset) rules = tm_ruleset_new(setup);
    g_autofree char *obstacle = tm_simulation_obstacle(rules);
    if (obstacle)
        return;
    g_autoptr(TmGame) game = tm_game_new_start(rules);
    play_on(game, set, MAX_ACTIONS, random);
}

/* What we write, we can read. */
static void write_set(const TmTileSet *set)
{
    g_autofree char *text = tm_tile_set_write(set);
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmTileSet) again = tm_tile_set_read_text(text, NULL, problems);
    if (!again)
        g_error("A written set cannot be read:\n%s\n%s", text, tm_problems_format(problems));
    char *theirs = tm_jcz_tiles_write(set, NULL, FALSE, problems);
    if (theirs)
        tm_exercise_words(theirs);
    tm_exercise_problems(problems, NULL);
}

void tm_exercise_set(TmTileSet *set, TmRandom *random)
{
    tm_exercise_draft_set(set, random);
    exercise_play(set, random);
    if (is_sampled(random, DRAWN))
        write_set(set);
    if (set->tiles->len > MAX_TILES_DRAWN || !is_sampled(random, PRINTED))
        return;
    draw_picture(tm_picture_new_for_tile_set(set, NULL));
    draw_a_page(tm_sheets_new(set, &TM_SHEET_DEFAULTS, NULL), random);
    draw_a_page(tm_rule_sheet_new(set, NULL, (const char *const[]){NULL}, TM_PAPER_A4, NULL), random);
}

/* Scenarios */

static void answer_quiz(TmTimeline *timeline, const TmStep *step, TmRandom *random)
{
    g_autoptr(TmQuiz) quiz = tm_quiz_new(timeline, step);
    tm_exercise_words(tm_quiz_prompt(quiz));
    tm_exercise_words(tm_quiz_hint(quiz));
    g_autoptr(TmQuizReply) solution = tm_quiz_solution(quiz);
    tm_exercise_words(g_strdup(solution->text));
    if (quiz->choices->len > 0)
        tm_exercise_words(tm_quiz_choice_title(quiz, tm_random_below(random, quiz->choices->len)));
}

static void explain_steps(TmTimeline *timeline, TmRandom *random)
{
    TmCast players = tm_cast_of_scenario(tm_timeline_scenario(timeline));
    guint count = tm_timeline_n_steps(timeline);
    guint drawn = is_sampled(random, DRAWN) ? tm_random_below(random, count) : count;
    for (guint i = 0; i < count; i++) {
        const TmStep *step = tm_timeline_step(timeline, i);
        if (step->kind == TM_STEP_EVENT && i != drawn && !one_in(random, count / STEPS_EXPLAINED))
            continue;
        narrate(tm_explain_step(timeline, step), &players);
        tm_exercise_words(tm_step_heading(timeline, step));
        g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, step);
        g_autofree char *notes = tm_step_notes(step);
        if (i == drawn)
            draw_scene(scene, notes);
        if (i == count - 1)
            hover(tm_timeline_game(timeline, step), scene, random);
        if (step->kind == TM_STEP_QUIZ)
            answer_quiz(timeline, step, random);
    }
}

static void compare_rulings(TmScenario *scenario)
{
    TmOptionValue value;
    if (!tm_comparison_suggest(scenario, &value, NULL, NULL))
        return;
    g_autoptr(GArray) options = g_array_new(FALSE, FALSE, sizeof value);
    g_array_append_val(options, value);
    g_autoptr(TmComparison) comparison = tm_comparison_new(scenario, NULL, options);
    int index = tm_comparison_find_difference(comparison, 0);
    if (index < 0)
        return;
    narrate(tm_explain_difference(comparison, (guint)index), &cast);
    g_autoptr(TmScene) scene = tm_scene_new_for_comparison(comparison, (guint)index, 1);
    draw_scene(scene, NULL);
}

static void hand_out(TmScenario *scenario, TmRandom *random)
{
    g_autoptr(TmHandout) handout = tm_handout_new(TM_HANDOUT_PDF);
    if (tm_handout_add_scenario(handout, scenario, NULL, NULL))
        draw_a_page(tm_handout_lay_out(handout, &(TmHandoutOptions){0}, NULL), random);
}

void tm_exercise_scenario(TmScenario *scenario, TmRandom *random)
{
    g_autoptr(TmTimeline) timeline = tm_timeline_new(scenario);
    g_autoptr(TmProblems) problems = tm_problems_new();
    tm_timeline_report(timeline, problems);
    tm_timeline_report_quizzes(timeline, problems);
    tm_exercise_problems(problems, NULL);
    explain_steps(timeline, random);
    if (!tm_timeline_is_playable(timeline))
        return;

    g_autoptr(TmGame) game = tm_timeline_resume(timeline, tm_timeline_main_line(timeline)->end);
    play_on(game, NULL, MAX_ACTIONS / 4, random);
    if (tm_timeline_n_steps(timeline) > MAX_HANDOUT_STEPS || !is_sampled(random, PRINTED))
        return;
    compare_rulings(scenario);
    /* A puzzle is solved first, which may rightly take hours. */
    if (!scenario->puzzle.given)
        hand_out(scenario, random);
}
