/* The painter's public face: pictures, shapes, routes and the cache. */
#include "art-tile/census.h"
#include "art/tile/draw.h"
#include "art/tile/plan.h"
#include "art/tile/symbols.h"
#include "art/tile/terrain-style.h"
#include "art/tile/tile-art.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "tiles/derive.h"
#include "tiles/notation.h"

#include <cairo-svg.h>

#define SIZE 128

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

static const TmTile *find_tile(const char *set, const char *id)
{
    return tm_tile_set_find(tm_builtin_tile_set(set), id);
}

static cairo_t *unit_square_new(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, SIZE, SIZE);
    return cr;
}

static cairo_t *paint(const TmTile *tile, TmRotation rotation, TmTileLayers layers, guint variant)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, rotation);
    cairo_t *cr = unit_square_new();
    tm_tile_art_paint(art, cr, layers, SIZE, variant);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    return cr;
}

static const guint32 *pixels_of(cairo_t *cr)
{
    cairo_surface_flush(cairo_get_target(cr));
    return (const guint32 *)cairo_image_surface_get_data(cairo_get_target(cr));
}

static gboolean look_the_same(cairo_t *a, cairo_t *b)
{
    return memcmp(pixels_of(a), pixels_of(b), sizeof(guint32) * SIZE * SIZE) == 0;
}

static TmRgb color_at(cairo_t *cr, TmPoint point)
{
    return pixels_of(cr)[(int)(point.y * SIZE) * SIZE + (int)(point.x * SIZE)] & 0xFFFFFF;
}

static void for_each_built_in(void (*check)(const TmTile *tile, TmRotation rotation))
{
    guint count = 0;
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        const GPtrArray *tiles = tm_builtin_tile_set(*id)->tiles;
        for (guint i = 0; i < tiles->len; i++)
            check(tiles->pdata[i], count++ % TM_N_ROTATIONS);
    }
    g_assert_cmpuint(count, >, 40);
}

/* Each side shows its terrain at the same places on every tile, so neighbours meet. */
static void check_rim_colors(const TmTile *tile, TmRotation rotation)
{
    g_autoptr(cairo_t) cr = paint(tile, rotation, TM_TILE_LAYER_GROUND, 0);
    for (guint side = 0; side < TM_N_SIDES; side++) {
        const TmTerrain *edge = tile->edges[side];
        const TmTerrain *flank = edge->shape == TM_SHAPE_PATH ? &tm_terrain_field : edge;
        for (int hand = -1; hand <= 1; hand += 2) {
            /* A stream is paler down its middle. */
            double middle = edge->shape == TM_SHAPE_PATH && edge != &tm_terrain_river ? .027 : .06;
            TmPoint near = tm_point_rotate((TmPoint){.5 + hand * middle, .002}, side + rotation);
            TmPoint far = tm_point_rotate((TmPoint){.5 + hand * .2, .002}, side + rotation);
            g_assert_cmphex(color_at(cr, near), ==, tm_terrain_color(edge));
            g_assert_cmphex(color_at(cr, far), ==, tm_terrain_color(flank));
        }
    }
}

static void test_rim_colors(void)
{
    for_each_built_in(check_rim_colors);
}

static void test_layers_and_variants(void)
{
    const TmTile *tile = find_tile("base", "O");
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 1);
    g_autoptr(cairo_t) whole = paint(tile, 1, TM_TILE_LAYER_ALL, 7);
    g_autoptr(cairo_t) other = paint(tile, 1, TM_TILE_LAYER_ALL, 8);
    g_autoptr(cairo_t) layered = paint(tile, 1, TM_TILE_LAYER_GROUND, 7);
    g_assert_false(look_the_same(whole, layered));
    tm_tile_art_paint(art, layered, TM_TILE_LAYER_UPRIGHT, SIZE, 7);
    g_assert_true(look_the_same(whole, layered));
    g_assert_false(look_the_same(whole, other));
}

static cairo_status_t append_bytes(void *text, const unsigned char *data, unsigned length)
{
    g_string_append_len(text, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static GString *write_svg(const TmTile *tile, double pixels)
{
    GString *text = g_string_new(NULL);
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(append_bytes, text, SIZE, SIZE);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, SIZE, SIZE);
    tm_tile_art_paint(art, cr, TM_TILE_LAYER_ALL, pixels, 0);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return text;
}

static void test_vectors_and_detail(void)
{
    const TmTile *tile = find_tile("plague", "A");
    g_autoptr(GString) small = write_svg(tile, 63);
    g_autoptr(GString) medium = write_svg(tile, 64);
    g_autoptr(GString) print = write_svg(tile, TM_TILE_PRINT_PIXELS);
    g_assert_null(strstr(print->str, "<image"));
    g_assert_cmpuint(small->len, <, medium->len);
    g_assert_cmpuint(medium->len, <, print->len);
}

static void check_shapes(const TmTile *tile, TmRotation rotation)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, rotation);
    g_autoptr(cairo_t) cr = unit_square_new();
    for (guint segment = 0; segment < tile->n_segments; segment++) {
        cairo_new_path(cr);
        tm_tile_art_append_shape(art, cr, segment);
        for (guint other = 0; other < tile->n_segments; other++) {
            TmPoint anchor = tm_tile_art_anchor(art, other);
            g_assert_cmpint(cairo_in_fill(cr, anchor.x, anchor.y), ==, other == segment);
            g_assert_cmpuint(tm_tile_art_segment_at(art, anchor), ==, other);
        }
    }
    g_assert_cmpuint(tm_tile_art_segment_at(art, (TmPoint){1.01, .5}), ==, TM_NO_PART);
}

static void test_shapes(void)
{
    for_each_built_in(check_shapes);
}

static gboolean outline_passes(const TmTileArt *art, guint segment, TmSideSet closed, TmPoint point)
{
    g_autoptr(cairo_t) cr = unit_square_new();
    cairo_set_line_width(cr, .008);
    tm_tile_art_append_outline(art, cr, segment, closed);
    return cairo_in_stroke(cr, point.x, point.y);
}

static void test_outlines(void)
{
    const TmTile *tile = find_tile("base", "E");
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 1);
    guint city = tm_tile_find_segment(tile, 1, "city:E");
    guint field = tm_tile_find_segment(tile, 1, "field:W");
    TmPoint wall = {.674, .5};
    g_assert_true(outline_passes(art, city, 0, wall));
    g_assert_true(outline_passes(art, field, 0, wall));
    g_assert_false(outline_passes(art, city, 0, (TmPoint){1, .5}));
    g_assert_true(outline_passes(art, city, TM_BIT(TM_SIDE_E), (TmPoint){1, .5}));
    g_assert_false(outline_passes(art, field, TM_BIT(TM_SIDE_N), (TmPoint){0, .02}));
    g_assert_true(outline_passes(art, field, TM_BIT(TM_SIDE_N), (TmPoint){.02, 0}));
}

static void check_route(const TmTileArt *art, guint segment, guint from, guint to)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    tm_tile_art_route(art, segment, from, to, points);
    const TmPoint *route = (const TmPoint *)points->data;
    g_assert_cmpfloat(tm_point_distance(route[0], tm_point_rotate((TmPoint){.5, 0}, from)), <, 1e-9);
    for (guint i = 1; i < points->len; i++)
        g_assert_cmpfloat(tm_point_distance(route[i - 1], route[i]), <, .05);
    TmPoint goal =
        to == TM_ROUTE_ANCHOR ? tm_tile_art_anchor(art, segment) : tm_point_rotate((TmPoint){.5, 0}, to);
    if (to != TM_ROUTE_END)
        g_assert_cmpfloat(tm_point_distance(route[points->len - 1], goal), <, 1e-9);
}

static void check_routes(const TmTile *tile, TmRotation rotation)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, rotation);
    TM_FOREACH_BIT (path, tm_tile_segments_shaped(tile, TM_SHAPE_PATH)) {
        TmSideSet sides = tm_side_set_rotate(tile->segments[path].sides, rotation);
        TM_FOREACH_BIT (from, sides) {
            TM_FOREACH_BIT (to, sides | TM_BIT(TM_ROUTE_ANCHOR) | TM_BIT(TM_ROUTE_END))
                check_route(art, path, from, to);
        }
    }
}

static void test_routes(void)
{
    for_each_built_in(check_routes);

    g_autoptr(TmTileArt) crossroads = tm_tile_art_get(find_tile("base", "X"), 0);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    tm_tile_art_route(crossroads, 0, TM_ROUTE_END, TM_SIDE_N, points);
    g_assert_cmpfloat(tm_point_distance(g_array_index(points, TmPoint, 0), (TmPoint){.5, .5}), <, 1e-9);
}

static void test_token_covers_roundel(void)
{
    const TmTile *tile = find_tile("europe", "A");
    for (guint rotation = 0; rotation < TM_N_ROTATIONS; rotation++) {
        g_autoptr(TmTileArt) art = tm_tile_art_get(tile, rotation);
        g_autoptr(cairo_t) cr = paint(tile, rotation, TM_TILE_LAYER_ALL, 0);
        TmPoint between_stars = tm_point_move(tm_tile_art_token_place(art), (TmPoint){1, 1}, .03);
        g_assert_cmphex(color_at(cr, between_stars), ==, 0x27448F);
    }
}

static void test_token_leaves_junction(void)
{
    for (const char *id = "LWX"; *id; id++) {
        g_autoptr(TmTileArt) art = tm_tile_art_get(find_tile("base", (char[]){*id, 0}), 0);
        g_assert_cmpfloat(tm_point_distance(tm_tile_art_token_place(art), art->plan->layout.nodes[0].center),
                          >, .28);
    }
}

static void test_token_stands_on_foundation(void)
{
    const GPtrArray *tiles = tm_builtin_tile_set("tower")->tiles;
    for (guint i = 0; i < tiles->len; i++) {
        g_autoptr(TmTileArt) art = tm_tile_art_get(tiles->pdata[i], i % TM_N_ROTATIONS);
        g_assert_cmpuint(tm_tile_art_segment_at(art, tm_tile_art_token_place(art)), ==,
                         tm_first_bit(tm_tile_segments_of(tiles->pdata[i], &tm_terrain_tower)));
    }
}

static void check_bridge(const TmTile *tile, TmRotation rotation)
{
    TmTile bridged;
    TmSide side = tile->edges[TM_SIDE_N] == &tm_terrain_field ? TM_SIDE_N : TM_SIDE_E;
    if (!tm_tile_add_bridge(tile, TM_BIT(side) | TM_BIT(tm_side_opposite(side)), &bridged))
        return;
    g_autoptr(cairo_t) plain_ground = paint(tile, rotation, TM_TILE_LAYER_GROUND, 0);
    g_autoptr(cairo_t) ground = paint(&bridged, rotation, TM_TILE_LAYER_GROUND, 0);
    g_autoptr(cairo_t) plain = paint(tile, rotation, TM_TILE_LAYER_ALL, 0);
    g_autoptr(cairo_t) whole = paint(&bridged, rotation, TM_TILE_LAYER_ALL, 0);
    g_assert_true(look_the_same(ground, plain_ground));
    g_assert_false(look_the_same(whole, plain));

    g_autoptr(TmTileArt) art = tm_tile_art_get(&bridged, rotation);
    for (guint i = 0; i < bridged.n_segments; i++)
        g_assert_cmpuint(tm_tile_art_segment_at(art, tm_tile_art_anchor(art, i)), ==, i);
    TmSide start = tm_side_rotate(side, rotation);
    g_assert_true(outline_passes(art, tile->n_segments, 0, tm_point_rotate((TmPoint){.4, .3}, start)));
    check_route(art, tile->n_segments, start, tm_side_opposite(start));
}

static void test_bridges(void)
{
    for_each_built_in(check_bridge);
}

static void test_unseen_symbol(void)
{
    TmTile marked = *find_tile("base", "E");
    tm_symbols_add(&marked.segments[0].symbols, g_intern_static_string("no-castle"));
    g_autoptr(TmTileArt) art = tm_tile_art_get(&marked, 0);
    g_assert_cmpuint(art->plan->symbols->len, ==, 0);
}

static cairo_t *paint_symbol(const char *name)
{
    cairo_t *cr = unit_square_new();
    tm_symbol_paint(cr, name, (TmPoint){.5, .5}, .9);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    return cr;
}

static void test_symbols(void)
{
    g_autoptr(cairo_t) mill = paint_symbol("miller");
    g_autoptr(cairo_t) mine = paint_symbol("MINE");
    g_autoptr(cairo_t) markup = paint_symbol("<é");
    g_assert_true(look_the_same(mill, mine));
    g_assert_false(look_the_same(mill, markup));
    for (guint i = 0; tm_symbol_nth_name(i); i++) {
        g_autofree char *letters = g_strndup(tm_symbol_nth_name(i), 2);
        g_autoptr(cairo_t) picture = paint_symbol(tm_symbol_nth_name(i));
        g_autoptr(cairo_t) roundel = paint_symbol(letters);
        g_assert_false(look_the_same(picture, roundel));
    }
}

static void test_new_terrains(void)
{
    const TmTerrain forest = {
        .name = "forest", .letter = 'W', .shape = TM_SHAPE_AREA, .title = "Forest", .color = 0x4F8A4B};
    const TmTerrain trail = {
        .name = "trail", .letter = 'T', .shape = TM_SHAPE_PATH, .title = "Trail", .color = 0xB9A58C};
    TmTile tile = {.n_segments = 2,
                   .segments = {{.terrain = &forest, .sides = TM_BIT(TM_SIDE_N)},
                                {.terrain = &trail, .sides = TM_BIT(TM_SIDE_S), .to = TM_BIT(0)}}};
    tm_tile_derive(&tile);
    check_rim_colors(&tile, 0);
    check_shapes(&tile, 0);
}

static void test_key(void)
{
    TmTile copy = *find_tile("base", "N");
    copy.id = copy.name = NULL;
    copy.count = 99;
    g_autoptr(TmTileArt) original = tm_tile_art_get(find_tile("base", "N"), 2);
    g_autoptr(TmTileArt) same = tm_tile_art_get(&copy, 2);
    g_assert_true(same == original);

    tm_symbols_add(&copy.segments[0].symbols, g_intern_static_string("pennant"));
    g_assert_cmpuint(tm_tile_art_key(&copy), !=, tm_tile_art_key(find_tile("base", "N")));
    g_assert_cmpuint(tm_tile_art_key(&copy), ==, tm_tile_art_key(find_tile("base", "M")));

    g_autoptr(GPtrArray) tiles = tm_census_plain();
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; i < tiles->len; i++)
        g_assert_true(
            g_hash_table_add(keys, g_memdup2(&(guint64){tm_tile_art_key(tiles->pdata[i])}, sizeof(guint64))));
}

static gpointer churn_cache(gpointer unused)
{
    TmTile tile = {.symbols.count = 1};
    tm_tile_derive(&tile);
    for (guint i = 0; i < TM_TILE_ART_CACHE_SIZE; i++) {
        g_autofree char *name = g_strdup_printf("symbol%u", i);
        tile.symbols.names[0] = g_intern_string(name);
        g_autoptr(TmTileArt) art = tm_tile_art_get(&tile, 0);
        g_assert_cmpuint(tm_tile_art_segment_at(art, (TmPoint){.5, .5}), ==, 0);
    }
    return NULL;
}

/* Art that is held outlives its place in the cache, and is made again just the same. */
static void test_cache_is_bounded(void)
{
    const TmTile *tile = find_tile("base", "D");
    g_autoptr(TmTileArt) held = tm_tile_art_get(tile, 0);
    GThread *thread = g_thread_new("churn", churn_cache, NULL);
    churn_cache(NULL);
    g_thread_join(thread);

    g_autoptr(TmTileArt) fresh = tm_tile_art_get(tile, 0);
    g_assert_true(fresh != held);
    g_autoptr(cairo_t) before = unit_square_new();
    tm_tile_art_paint(held, before, TM_TILE_LAYER_ALL, SIZE, 0);
    g_autoptr(cairo_t) after = paint(tile, 0, TM_TILE_LAYER_ALL, 0);
    g_assert_true(look_the_same(before, after));
}

/* The editor shows tiles while they are still wrong. */
static void test_faulty_tiles(void)
{
    static const char text[] =
        "<tileset format='1' id='faulty' name='Faulty'>"
        "<tile id='A'><city/><road/><road sides='N' to='city:S'/></tile>"
        "<tile id='B'><city sides='N E'/><city sides='N'/><road sides='E W'/></tile>"
        "<tile id='C'><city sides='N E S W'/><road sides='N' to='city:E'/><field sides='N'/></tile>"
        "<tile id='D' edges='AFRC'><road sides='S'/><city sides='W'/><field sides='E'/><field "
        "sides='E'/></tile>"
        "<tile id='E'><monastery/><road sides='N' to='junction monastery field city:W'/>"
        "<road sides='E' to='junction monastery field city:W'/><river sides='S' to='junction field city:W'/>"
        "<city sides='W' corners='NE SE' symbols='a b c d e f g h'/></tile>"
        "</tileset>";
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
    g_autoptr(TmTileSet) set = tm_tile_set_read_document(document);
    g_assert_cmpuint(set->tiles->len, ==, 5);
    for (guint i = 0; i < set->tiles->len; i++) {
        g_autoptr(cairo_t) cr = paint(set->tiles->pdata[i], 0, TM_TILE_LAYER_ALL, 0);
        g_assert_cmphex(pixels_of(cr)[0] >> 24, ==, 0xFF);
    }
}

static void test_path_data(void)
{
    g_autoptr(cairo_t) cr = unit_square_new();
    double box[4];
    tm_path_data(cr, "M1-.5 2.25,0H3V4Q2 4 2 3Z O0 1 2 1");
    cairo_path_extents(cr, &box[0], &box[1], &box[2], &box[3]);
    const double expected[] = {-2, -.5, 3, 4};
    for (guint i = 0; i < G_N_ELEMENTS(box); i++)
        g_assert_cmpfloat_with_epsilon(box[i], expected[i], .001);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/art/rim-colors", test_rim_colors);
    g_test_add_func("/art/layers-and-variants", test_layers_and_variants);
    g_test_add_func("/art/vectors-and-detail", test_vectors_and_detail);
    g_test_add_func("/art/shapes", test_shapes);
    g_test_add_func("/art/outlines", test_outlines);
    g_test_add_func("/art/routes", test_routes);
    g_test_add_func("/art/token-covers-roundel", test_token_covers_roundel);
    g_test_add_func("/art/token-stands-on-foundation", test_token_stands_on_foundation);
    g_test_add_func("/art/token-leaves-junction", test_token_leaves_junction);
    g_test_add_func("/art/bridges", test_bridges);
    g_test_add_func("/art/unseen-symbol", test_unseen_symbol);
    g_test_add_func("/art/symbols", test_symbols);
    g_test_add_func("/art/new-terrains", test_new_terrains);
    g_test_add_func("/art/key", test_key);
    g_test_add_func("/art/cache-is-bounded", test_cache_is_bounded);
    g_test_add_func("/art/faulty-tiles", test_faulty_tiles);
    g_test_add_func("/art/path-data", test_path_data);
    return g_test_run();
}
