/* Where the painter puts pieces, ways and labels, and what it paints. */
#include "art-board/scenes.h"
#include "art/board/icon.h"
#include "art/board/motion.h"
#include "art/board/stage.h"
#include "art/board/way.h"
#include "explain/step.h"
#include "formats/open.h"
#include "formats/tileset/builtin.h"
#include "support/paths.h"

#define TILE_SIZE 48
#define WIDTH (7 * TILE_SIZE)
#define HEIGHT (4 * TILE_SIZE)

static const TmBox everywhere = {-1e6, -1e6, 1e6, 1e6};

static char *digest(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    char *sum = g_compute_checksum_for_data(G_CHECKSUM_MD5, cairo_image_surface_get_data(surface),
                                            (gsize)cairo_image_surface_get_stride(surface) *
                                                cairo_image_surface_get_height(surface));
    cairo_surface_destroy(surface);
    return sum;
}

static cairo_surface_t *paint(const TmStage *stage, TmTileCache *cache, TmTable table, double progress)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    tm_stage_paint(
        stage, cr,
        &(TmStageView){{TILE_SIZE / 2.0, TILE_SIZE / 2.0}, TILE_SIZE, table, progress, cache, NULL});
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    return surface;
}

static guint32 pixel_at(cairo_surface_t *surface, TmPoint point)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    return pixels[(int)((point.y + 0.5) * TILE_SIZE) * WIDTH + (int)((point.x + 0.5) * TILE_SIZE)];
}

static void assert_apart(const GArray *boxes)
{
    for (guint i = 0; i < boxes->len; i++)
        for (guint j = 0; j < i; j++)
            g_assert_cmpfloat(tm_box_overlap(g_array_index(boxes, TmBox, i), g_array_index(boxes, TmBox, j)),
                              <, 0.002);
}

static GArray *list_piece_boxes(const TmStage *stage)
{
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(TmBox));
    const GArray *lists[] = {stage->pieces, stage->marks[TM_STAGE_OWN_MARKS].highlights->ghosts};
    for (guint list = 0; list < G_N_ELEMENTS(lists); list++)
        for (guint i = 0; i < lists[list]->len; i++)
            g_array_append_val(boxes, g_array_index(lists[list], TmPlacedPiece, i).box);
    return boxes;
}

static void test_pieces_do_not_hide_each_other(void)
{
    static const char *const types[] = {"follower", "mayor", "wagon", "big-follower", "pig", "dragon-tamer"};
    g_autoptr(TmScene) board = tm_test_scene_new_square(6);
    for (guint i = 0; i < board->tiles->len; i++) {
        const TmLaidTile *laid = &g_array_index(board->tiles, TmLaidTile, i);
        g_autoptr(TmScene) scene = tm_scene_new();
        g_array_append_val(scene->tiles, *laid);
        g_array_append_vals(scene->tokens, &(TmSceneToken){laid->cell, "flea", .number = 0}, 1);
        for (guint n = 0; n <= i % G_N_ELEMENTS(types); n++)
            g_array_append_vals(
                scene->figures,
                &(TmSceneFigure){tm_spot_of_segment(laid->cell, i % laid->tile->n_segments), types[n], n}, 1);
        g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
        g_autoptr(GArray) boxes = list_piece_boxes(stage);
        assert_apart(boxes);
        for (guint n = 0; n < boxes->len; n++)
            g_assert_true(
                tm_cell_equal(tm_cell_at_point(tm_box_center(g_array_index(boxes, TmBox, n))), laid->cell));
    }
}

static TmBox box_of_piece(const TmStage *stage, guint index)
{
    return g_array_index(stage->pieces, TmPlacedPiece, index).box;
}

static void test_figure_stands_on_tower(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:tower/C:1");
    tm_test_add_token(scene, "0,0", "dragon", 0);
    tm_test_add_token(scene, "0,0", "tower", 2);
    TmSceneFigure guard = tm_test_add_figure(scene, "0,0 tower", "follower", TM_COLOR_RED);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    TmPoint tower = tm_box_center(box_of_piece(stage, 1));
    g_assert_true(tm_map_spot_holds(stage->map, guard.spot, tower));
    g_assert_cmpfloat_with_epsilon(tm_box_center(box_of_piece(stage, 2)).x, tower.x, 1e-9);
    g_assert_cmpfloat(tm_box_center(box_of_piece(stage, 2)).y, <, tower.y - 0.2);
}

static void test_tokens_lie_on_their_segments(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/D:0 2,0:base/E:1");
    TmSpot road = tm_test_spot(scene, "0,0 road:E");
    TmSpot city = tm_test_spot(scene, "2,0 city:E");
    g_array_append_vals(scene->tokens, &(TmSceneToken){road.cell, "mage", .part = road.segment + 1U}, 1);
    g_array_append_vals(scene->tokens, &(TmSceneToken){city.cell, "castle", .part = city.segment + 1U}, 1);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    g_assert_true(tm_map_spot_holds(stage->map, road, tm_box_center(box_of_piece(stage, 0))));
    TmPoint east_side = tm_cell_point(city.cell, (TmPoint){1, 0.5});
    g_assert_cmpfloat(tm_point_distance(tm_box_center(box_of_piece(stage, 1)), east_side), <, 1e-9);
}

static void test_bridge_is_drawn_once(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/B:0 1,0:base/B:0");
    TmLaidTile *laid = &g_array_index(scene->tiles, TmLaidTile, 0);
    TmTile bridged;
    g_assert_true(tm_tile_add_bridge(laid->tile, TM_BIT(TM_SIDE_N) | TM_BIT(TM_SIDE_S), &bridged));
    laid->tile = &bridged;
    tm_test_add_token(scene, "0,0", "bridge-ns", 0);
    tm_test_add_token(scene, "1,0", "bridge-ns", 0);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    g_assert_true(g_array_index(stage->pieces, TmPlacedPiece, 0).is_hidden);
    g_assert_false(g_array_index(stage->pieces, TmPlacedPiece, 1).is_hidden);
}

static void test_like_tokens_stack(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_square(1);
    g_array_set_size(scene->figures, 0);
    for (guint i = 0; i < 10; i++) {
        TmSceneToken token = {.kind = g_intern_string(i < 9 ? "coin" : "pedlar"),
                              .face.icon = i < 9 ? "coin" : "flag"};
        g_array_append_val(scene->tokens, token);
    }
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    const TmPlacedPiece *pieces = (const TmPlacedPiece *)stage->pieces->data;
    g_assert_cmpint(tm_placed_piece_number(&pieces[0]), ==, 9);
    g_assert_cmpint(tm_placed_piece_number(&pieces[9]), ==, 0);
    for (guint i = 0; i < 10; i++) {
        g_assert_cmpint(pieces[i].is_hidden, ==, i > 0 && i < 9);
        g_assert_cmpfloat(pieces[i].scale, ==, 1);
    }
}

static void test_figures_stand_on_their_spots(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/D:0 2,0:base/B:0");
    TmSceneFigure knight = tm_test_add_figure(scene, "0,0 city:N", "follower", TM_COLOR_RED);
    TmSceneFigure farmer = tm_test_add_figure(scene, "0,0 field:S", "follower", TM_COLOR_BLUE);
    tm_test_add_figure(scene, "2,0 corner:SE", "barn", TM_COLOR_BLUE);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    const TmPlacedPiece *pieces = (const TmPlacedPiece *)stage->pieces->data;
    g_assert_true(tm_spot_equal(tm_map_pick(stage->map, tm_box_center(pieces[0].box)), knight.spot));
    g_assert_true(tm_spot_equal(tm_map_pick(stage->map, tm_box_center(pieces[1].box)), farmer.spot));
    g_assert_cmpfloat(tm_point_distance(tm_box_center(pieces[2].box), (TmPoint){3, 1}), <, 1e-9);
    g_assert_false(pieces[0].lying);
    g_assert_true(pieces[1].lying);
    g_assert_false(pieces[2].lying);
}

/* On a road, its verge will do. */
static gboolean stands_on(const TmStage *stage, TmSpot spot, TmPoint point)
{
    gboolean stands = tm_map_spot_holds(stage->map, spot, point);
    for (guint i = 0; i < 8 && tm_map_is_path(stage->map, spot); i++)
        stands |= tm_map_spot_holds(stage->map, spot,
                                    tm_point_move(point, (TmPoint){cos(i * G_PI_4), sin(i * G_PI_4)}, 0.06));
    return stands;
}

static void test_figures_leave_symbols_in_sight(void)
{
    const TmTileSet *sets[] = {tm_builtin_tile_set("inns-cathedrals"),
                               tm_builtin_tile_set("traders-builders")};
    for (guint i = 0; i < G_N_ELEMENTS(sets); i++)
        for (guint k = 0; k < TM_N_ROTATIONS * sets[i]->tiles->len; k++) {
            TmLaidTile laid = {.tile = sets[i]->tiles->pdata[k / TM_N_ROTATIONS],
                               .rotation = k % TM_N_ROTATIONS};
            for (guint segment = 0; segment < laid.tile->n_segments; segment++) {
                if (laid.tile->segments[segment].symbols.count == 0)
                    continue;
                TmSceneFigure figure = {tm_spot_of_segment(laid.cell, segment), "big-follower", TM_COLOR_RED};
                g_autoptr(TmScene) scene = tm_scene_new();
                g_array_append_val(scene->tiles, laid);
                g_array_append_val(scene->figures, figure);
                g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
                TmBox box = box_of_piece(stage, 0);
                double hidden =
                    tm_tile_art_count_hidden(tm_map_get_art(stage->map, laid.cell), tm_box_center(box),
                                             (TmPoint){tm_box_width(box), tm_box_height(box)});
                g_assert_true(stands_on(stage, figure.spot, tm_box_center(box)));
                if (g_str_equal(laid.tile->name, "inns-cathedrals/N")) /* Its junction must stay clear too */
                    g_assert_cmpfloat(tm_point_distance(tm_box_center(box), (TmPoint){0.5, 0.5}), >, 0.24);
                /* The box takes in the figure's empty corners, and a short road leaves it little choice. */
                TmSideSet sides = laid.tile->segments[segment].sides;
                gboolean is_short =
                    tm_map_is_path(stage->map, figure.spot) && sides != tm_side_set_rotate(sides, 2);
                if (hidden > (is_short ? 0.45 : 0.2))
                    g_test_fail_printf("%s hides %g", laid.tile->name, hidden);
            }
        }
}

static void test_sum_breaks_before_signs(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/D:0 1,0:base/D:0");
    tm_test_add_mark(scene, TM_MARK_SUM, "0,0 city:N", "6 tiles × 3 + 1 pennant × 3 = 21");
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    tm_stage_lay_out(stage, &(TmCalloutOptions){.tile_size = 100, everywhere, .sum_width = 2});
    const TmCallout *label = &g_array_index(stage->marks[TM_STAGE_OWN_MARKS].callouts, TmCallout, 0);
    g_auto(GStrv) terms = g_strsplit(label->item->label, " ", -1);
    g_assert_cmpuint(g_strv_length(terms), ==, 3);
    g_assert_true(*terms[1] == '+' && *terms[2] == '=');
    g_assert_cmpfloat(tm_box_width(label->box), <=, 2);
}

static void test_route_follows_the_road(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_with_mark(TM_MARK_ROUTE);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    const GArray *way = g_array_index(stage->marks[TM_STAGE_OWN_MARKS].highlights->items, TmHighlight, 0).way;
    g_assert_cmpfloat(tm_way_length(way), >, 2);
    for (guint i = 0; i < way->len; i++) {
        TmSpot spot = tm_map_pick(stage->map, g_array_index(way, TmPoint, i));
        g_assert_true(tm_map_get_segment(stage->map, spot)->terrain == &tm_terrain_road);
    }
}

static void test_blocked_route_stops_at_the_rim(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/U:0 1,0:base/U:0");
    tm_test_add_mark(scene, TM_MARK_BLOCKED_ROUTE, "0,0 road:E;1,0 road:E", NULL);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    TmBox cross = g_array_index(stage->marks[TM_STAGE_OWN_MARKS].highlights->items, TmHighlight, 0).subject;
    g_assert_cmpfloat(tm_point_distance(tm_box_center(cross), (TmPoint){1, 0.5}), <, 0.01);
}

static void test_labels_are_clear_and_in_frame(void)
{
    static const TmMarkKind kinds[] = {TM_MARK_LEGAL, TM_MARK_REFUSED, TM_MARK_COUNTED, TM_MARK_SUM,
                                       TM_MARK_LABEL};
    const TmBox frame = {0, 0, 5, 5};
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (guint round = 0; round < 20; round++) {
        g_autoptr(TmScene) scene = tm_test_scene_new_square(5);
        for (guint i = 0; i < 10; i++) {
            TmMark *mark = tm_scene_add_mark(scene, kinds[g_rand_int(random) % G_N_ELEMENTS(kinds)]);
            TmSpot spot =
                tm_spot_of_segment(g_array_index(scene->tiles, TmLaidTile, (round + i * 7) % 25).cell, 0);
            g_array_append_val(mark->spots, spot);
            mark->label = g_strnfill(g_rand_int_range(random, 2, 24), 'n');
        }
        g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
        tm_stage_lay_out(stage,
                         &(TmCalloutOptions){.tile_size = g_rand_int_range(random, 90, 200), frame, FALSE});
        g_autoptr(GArray) boxes = list_piece_boxes(stage);
        const GArray *callouts = stage->marks[TM_STAGE_OWN_MARKS].callouts;
        guint n_labels = 0;
        for (guint i = 0; i < callouts->len; i++) {
            const TmCallout *callout = &g_array_index(callouts, TmCallout, i);
            g_array_append_val(boxes, callout->box);
            g_assert_true(!callout->is_label || tm_box_holds(frame, callout->box));
            n_labels += callout->is_label;
        }
        g_assert_cmpuint(n_labels, ==, 10);
        assert_apart(boxes);
    }
}

static void assert_step_is_clear(TmTimeline *timeline, guint index)
{
    g_autoptr(TmScene) scene = tm_scene_new_for_step(timeline, tm_timeline_step(timeline, index));
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    tm_stage_lay_out(stage, &(TmCalloutOptions){.tile_size = 100, tm_box_grow(stage->bounds, 0.15), FALSE});
    g_autoptr(GArray) boxes = list_piece_boxes(stage);
    const GArray *callouts = stage->marks[TM_STAGE_OWN_MARKS].callouts;
    for (guint i = 0; i < callouts->len; i++)
        if (g_array_index(callouts, TmCallout, i).is_label)
            g_array_append_val(boxes, g_array_index(callouts, TmCallout, i).box);
    assert_apart(boxes);
}

static void test_shipped_steps_are_clear(void)
{
    g_autofree char *folder = tm_test_source_path("scenarios");
    g_auto(GStrv) paths = tm_test_list_files(folder, ".xml");
    g_assert_nonnull(paths[0]);
    for (GStrv path = paths; *path; path++) {
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmOpened) opened = tm_open(*path, problems);
        g_assert_nonnull(opened);
        if (!opened->scenario)
            continue;
        g_test_message("%s", *path);
        g_autoptr(TmTimeline) timeline = tm_timeline_new(opened->scenario);
        for (guint i = 0; i < tm_timeline_n_steps(timeline); i++)
            assert_step_is_clear(timeline, i);
    }
}

static void test_every_mark_looks_different(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(TmTileCache) cache = tm_tile_cache_new(TM_TILE_CACHE_PIXELS);
    for (TmMarkKind kind = 0; kind <= TM_MARK_LABEL; kind++) {
        g_autoptr(TmScene) scene = tm_test_scene_new_with_mark(kind);
        g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
        tm_stage_lay_out(stage, &(TmCalloutOptions){.tile_size = TILE_SIZE, everywhere, FALSE});
        g_assert_true(g_hash_table_add(seen, digest(paint(stage, cache, TM_TABLE_LIGHT, 1))));
    }
}

static void test_veil_and_table(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_with_mark(TM_MARK_FOCUS);
    g_autoptr(TmStage) marked = tm_stage_new(scene, TRUE);
    g_autoptr(TmStage) plain = tm_stage_new(scene, FALSE);
    cairo_surface_t *light = paint(plain, NULL, TM_TABLE_LIGHT, 1);
    cairo_surface_t *dark = paint(marked, NULL, TM_TABLE_DARK, 1);
    TmPoint in_focus = {3.5, 1.02};
    TmPoint veiled = {1.5, 1.2};
    g_assert_cmphex(pixel_at(light, in_focus), ==, pixel_at(dark, in_focus));
    g_assert_cmphex(pixel_at(light, veiled) & 0xFF, <, pixel_at(dark, veiled) & 0xFF);
    g_assert_cmphex(pixel_at(dark, (TmPoint){6, 1}), ==, 0xFF000000 | tm_table_color(TM_TABLE_DARK));
    cairo_surface_t *stark = paint(marked, NULL, TM_TABLE_WHITE, 1);
    g_assert_cmphex(pixel_at(stark, veiled), ==, pixel_at(light, veiled));
    g_assert_cmphex(pixel_at(stark, (TmPoint){6, 1}), ==, 0xFFFFFFFF);
    cairo_surface_destroy(stark);
    cairo_surface_destroy(light);
    cairo_surface_destroy(dark);
}

static void test_motions_stay_in_their_bounds(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_busy();
    g_autoptr(TmStage) stage = tm_stage_new(scene, FALSE);
    g_autoptr(TmTileCache) cache = tm_tile_cache_new(TM_TILE_CACHE_PIXELS);
    cairo_surface_t *moving = paint(stage, cache, TM_TABLE_LIGHT, 0.2);
    cairo_surface_t *arrived = paint(stage, cache, TM_TABLE_LIGHT, 1);
    guint n_changed[3] = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            TmPoint point = {(x + 0.5) / TILE_SIZE - 0.5, (y + 0.5) / TILE_SIZE - 0.5};
            gboolean explained = pixel_at(moving, point) == pixel_at(arrived, point);
            for (guint i = 0; i < G_N_ELEMENTS(n_changed) && !explained; i++) {
                explained =
                    tm_box_holds(g_array_index(stage->movers, TmMover, i).bounds, tm_box_around(point, 0, 0));
                n_changed[i] += explained;
            }
            g_assert_true(explained);
        }
    for (guint i = 0; i < G_N_ELEMENTS(n_changed); i++)
        g_assert_cmpuint(n_changed[i], >, 50);
    cairo_surface_destroy(moving);
    cairo_surface_destroy(arrived);
}

/* A position in the editor may point at what is not there. */
static void test_stray_spots(void)
{
    const TmSpot strays[] = {tm_spot_of_segment((TmCell){0, 0}, 15),
                             tm_spot_of_segment((TmCell){2, 1}, 0),
                             {{1, 1}, TM_NO_PART, TM_CORNER_SE}};
    for (guint n_spots = 0; n_spots <= G_N_ELEMENTS(strays); n_spots++) {
        g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/D:0");
        for (TmMarkKind kind = 0; kind <= TM_MARK_LABEL; kind++)
            g_array_append_vals(tm_test_add_mark(scene, kind, "", "Stray")->spots, strays, n_spots);
        g_array_append_vals(scene->figures, &(TmSceneFigure){strays[1], "follower", TM_COLOR_PINK}, 1);
        tm_scene_add_motion(scene, TM_MOTION_TILE, 9);
        g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
        tm_stage_lay_out(stage, &(TmCalloutOptions){.tile_size = TILE_SIZE, everywhere, FALSE});
        g_assert_cmpuint(stage->movers->len, ==, 0);
        cairo_surface_destroy(paint(stage, NULL, TM_TABLE_NONE, 0.5));
    }
}

static void test_cache_catches_up(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_with_mark(TM_MARK_SCORED);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    g_autoptr(TmTileCache) unhurried = tm_tile_cache_new(TM_TILE_CACHE_PIXELS);
    g_autoptr(TmTileCache) hurried = tm_tile_cache_new(TM_TILE_CACHE_PIXELS);
    g_autofree char *expected = digest(paint(stage, unhurried, TM_TABLE_LIGHT, 1));
    g_autofree char *actual = NULL;
    guint n_frames = 0;
    do {
        tm_tile_cache_begin_frame(hurried, 1, 1);
        g_free(actual);
        actual = digest(paint(stage, hurried, TM_TABLE_LIGHT, 1));
        g_assert_cmpuint(++n_frames, <=, scene->tiles->len);
    } while (tm_tile_cache_take_rough(hurried));
    g_assert_cmpuint(n_frames, >, 1);
    g_assert_cmpstr(actual, ==, expected);
}

static void test_cache_follows_what_is_visible(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_square(140);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    g_autoptr(TmTileCache) cache = tm_tile_cache_new(TM_TILE_CACHE_PIXELS);
    cairo_surface_destroy(paint(stage, cache, TM_TABLE_LIGHT, 1));
    g_assert_cmpuint(tm_tile_cache_get_bytes(cache), <, 7 * 4 * TILE_SIZE * TILE_SIZE * 9);
}

static void test_cache_is_bounded(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_square(4);
    g_autoptr(TmTileCache) cache = tm_tile_cache_new(TM_TILE_CACHE_PIXELS);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    TmBrush brush = {.cr = cairo_create(surface), .tile_size = 32, .visible = everywhere};
    for (guint i = 0; i < scene->tiles->len; i++) {
        tm_tile_cache_begin_frame(cache, 32, TM_UNLIMITED_TIME);
        g_assert_cmpuint(tm_tile_cache_get_bytes(cache), <=, TM_TILE_CACHE_MAX_BYTES);
        tm_tile_cache_paint(cache, &brush, &g_array_index(scene->tiles, TmLaidTile, i), TM_TILE_LAYER_GROUND);
    }
    g_assert_cmpuint(tm_tile_cache_get_bytes(cache), >, TM_TILE_CACHE_MAX_BYTES / 2);
    cairo_destroy(brush.cr);
    cairo_surface_destroy(surface);
}

/* With `as_vectors` it is first drawn where there are no pixels, as in a PDF. */
static cairo_surface_t *paint_piece(TmPieceCache *cache, const TmPlacedPiece *piece, gboolean as_vectors)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 100, 100);
    cairo_surface_t *drawing = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(as_vectors ? drawing : image);
    cairo_translate(cr, 50, 50);
    cairo_scale(cr, 128, 128);
    cairo_translate(cr, -tm_box_center(piece->box).x, -tm_box_center(piece->box).y);
    tm_piece_cache_paint(cache, cr, piece);
    cairo_destroy(cr);
    cr = cairo_create(image);
    cairo_set_source_surface(cr, drawing, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(drawing);
    return image;
}

static void test_cached_pieces_keep_their_looks(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/D:0");
    tm_test_add_figure(scene, "0,0 road:E", "follower", TM_COLOR_RED);
    tm_test_add_figure(scene, "0,0 road:E", "follower", TM_COLOR_BLUE);
    tm_test_add_figure(scene, "0,0 field:S", "follower", TM_COLOR_BLUE);
    tm_test_add_figure(scene, "1,0", "barn", TM_COLOR_BLUE);
    tm_test_add_token(scene, "2,0", "outbreak", 1);
    tm_test_add_token(scene, "3,0", "outbreak", 2);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    g_autoptr(TmPieceCache) cache = tm_piece_cache_new();
    for (guint i = 0; i < 4 * stage->pieces->len; i++) {
        const TmPlacedPiece *piece = &g_array_index(stage->pieces, TmPlacedPiece, i % stage->pieces->len);
        gboolean as_vectors = i >= 2 * stage->pieces->len;
        cairo_surface_t *surfaces[] = {paint_piece(NULL, piece, as_vectors),
                                       paint_piece(cache, piece, as_vectors)};
        for (int byte = 0; byte < 100 * 100 * 4; byte++)
            g_assert_cmpint(ABS(cairo_image_surface_get_data(surfaces[0])[byte] -
                                cairo_image_surface_get_data(surfaces[1])[byte]),
                            <, 24);
        cairo_surface_destroy(surfaces[0]);
        cairo_surface_destroy(surfaces[1]);
    }
}

/* With a margin that it must leave almost clear. */
static char *digest_icon(const char *name, gboolean is_figure, int variety)
{
    enum {
        SIZE = 40,
        MARGIN = 2,
        SIDE = SIZE + 2 * MARGIN
    };
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, MARGIN, MARGIN);
    if (is_figure)
        tm_icon_paint_figure(cr, name, variety % TM_N_COLORS, variety / TM_N_COLORS, SIZE);
    else
        tm_icon_paint_token(cr, name, variety, (TmTokenFace){0}, SIZE);
    cairo_destroy(cr);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < SIDE * SIDE; i++)
        if (MIN(i % SIDE, i / SIDE) < MARGIN || MAX(i % SIDE, i / SIDE) >= SIDE - MARGIN)
            g_assert_cmpuint(pixels[i] >> 24, <, 64);
    return digest(surface);
}

static void test_icons_differ_and_fit(void)
{
    static const char *const figures[] = {"follower", "farmer", "big-follower", "mayor", "wagon",
                                          "barn",     "pig",    "builder",      "ox",    "émir"};
    static const char *const tokens[] = {
        "flea",    "flea-latent", "fleas-supply", "outbreak", "outbreak-eradicated",
        "porxada", "abbey",       "well",         "gold"};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(figures); i++)
        for (int variety = 0; variety < 2 * TM_N_COLORS; variety++)
            g_assert_true(g_hash_table_add(seen, digest_icon(figures[i], TRUE, variety)));
    for (guint i = 0; i < G_N_ELEMENTS(tokens); i++)
        g_assert_true(g_hash_table_add(seen, digest_icon(tokens[i], FALSE, 3)));
    g_assert_true(g_hash_table_add(seen, digest_icon("outbreak", FALSE, 12345)));
}

static void test_ring_goes_round_a_symbol(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/M:1");
    tm_test_add_figure(scene, "0,0 city:N", "follower", TM_COLOR_RED);
    TmMark *ring = tm_test_add_mark(scene, TM_MARK_RING, "0,0 city:N", NULL);
    ring->drawn = TRUE;
    ring->aimed_at[0] = "pennant";
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    const GArray *items = stage->marks[TM_STAGE_OWN_MARKS].highlights->items;
    TmPoint middle = tm_box_center(g_array_index(items, TmHighlight, 0).subject);
    g_assert_cmpstr(tm_map_pick_symbol(stage->map, middle), ==, "pennant");
    g_assert_cmpfloat(
        tm_tile_art_count_hidden(tm_map_get_art(stage->map, (TmCell){0, 0}), middle, (TmPoint){0.3, 0.3}), >,
        0.9);
}

static void test_labels_leave_few_tiles_in_sight(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/D:0 1,0:base/U:0 0,-1:base/E:2 1,-1:base/B:0");
    TmLaidTile in_hand = {g_array_index(scene->tiles, TmLaidTile, 0).tile, {3, -1}, 0};
    tm_test_add_mark(scene, TM_MARK_SUM, "0,0 city:N", "2 tiles × 2 = 4");
    tm_test_add_mark(scene, TM_MARK_GHOST_TILE, "3,-1", "Drawn")->tile = in_hand;
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    tm_stage_lay_out(stage, &(TmCalloutOptions){56, .frame = {-1, -2, 4, 2}});
    const GArray *labels = stage->marks[TM_STAGE_OWN_MARKS].callouts;
    g_assert_cmpuint(labels->len, ==, 2);
    for (guint i = 0; i < labels->len; i++) {
        TmBox box = g_array_index(labels, TmCallout, i).box;
        g_assert_cmpfloat(tm_box_overlap(box, (TmBox){0, -1, 2, 1}), ==, 0);
        g_assert_cmpfloat(tm_box_overlap(box, tm_box_of_cell(in_hand.cell)), ==, 0);
    }
}

static void test_dragon_keeps_to_its_tile(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/U:0");
    tm_test_add_token(scene, "0,0", "dragon", 0);
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    g_assert_true(
        tm_box_holds(tm_box_of_cell((TmCell){0, 0}), g_array_index(stage->pieces, TmPlacedPiece, 0).box));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/stage/pieces/apart", test_pieces_do_not_hide_each_other);
    g_test_add_func("/stage/pieces/stack", test_like_tokens_stack);
    g_test_add_func("/stage/pieces/on-their-spots", test_figures_stand_on_their_spots);
    g_test_add_func("/stage/pieces/off-symbols", test_figures_leave_symbols_in_sight);
    g_test_add_func("/stage/labels-of-sums", test_sum_breaks_before_signs);
    g_test_add_func("/stage/route/follows-the-road", test_route_follows_the_road);
    g_test_add_func("/stage/route/blocked", test_blocked_route_stops_at_the_rim);
    g_test_add_func("/stage/labels", test_labels_are_clear_and_in_frame);
    g_test_add_func("/stage/shipped-steps", test_shipped_steps_are_clear);
    g_test_add_func("/stage/marks/differ", test_every_mark_looks_different);
    g_test_add_func("/stage/marks/stray-spots", test_stray_spots);
    g_test_add_func("/stage/veil-and-table", test_veil_and_table);
    g_test_add_func("/stage/motions", test_motions_stay_in_their_bounds);
    g_test_add_func("/stage/cache/catches-up", test_cache_catches_up);
    g_test_add_func("/stage/cache/visible", test_cache_follows_what_is_visible);
    g_test_add_func("/stage/cache/bounded", test_cache_is_bounded);
    g_test_add_func("/stage/cache/pieces", test_cached_pieces_keep_their_looks);
    g_test_add_func("/stage/icons", test_icons_differ_and_fit);
    g_test_add_func("/stage/figure-stands-on-tower", test_figure_stands_on_tower);
    g_test_add_func("/stage/tokens-lie-on-their-segments", test_tokens_lie_on_their_segments);
    g_test_add_func("/stage/bridge-is-drawn-once", test_bridge_is_drawn_once);
    g_test_add_func("/stage/ring-round-a-symbol", test_ring_goes_round_a_symbol);
    g_test_add_func("/stage/labels-on-a-small-board", test_labels_leave_few_tiles_in_sight);
    g_test_add_func("/stage/dragon-keeps-to-its-tile", test_dragon_keeps_to_its_tile);
    return g_test_run();
}
