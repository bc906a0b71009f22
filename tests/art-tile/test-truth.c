/* The painted picture says what the rules say. */
#include "art-tile/census.h"
#include "art/tile/plan.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "formats/tileset/write.h"
#include "tiles/derive.h"

#define SIZE 48
#define EDGE_MARGIN .045 /* Walls and verges lie over the edges of regions */
#define BLEED_SIZE 200
#define BLEED_PIXELS 10

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

static cairo_t *paper_new(int size, int margin)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size + 2 * margin, size + 2 * margin);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_translate(cr, margin, margin);
    cairo_scale(cr, size, size);
    return cr;
}

static guint32 pixel_at(cairo_t *cr, int x, int y)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);
    return ((const guint32 *)cairo_image_surface_get_data(
        surface))[y * cairo_image_surface_get_width(surface) + x];
}

static int color_distance(guint32 a, guint32 b)
{
    int most = 0;
    for (guint shift = 0; shift <= 16; shift += 8)
        most = MAX(most, ABS((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF)));
    return most;
}

static void check_meadow(const TmTile *tile)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    g_autoptr(cairo_t) cr = paper_new(SIZE, 0);
    tm_tile_art_paint(art, cr, TM_TILE_LAYER_GROUND, SIZE, 0);
    TmSegmentSet green = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        int row = i / SIZE;
        TmPoint point = {(i % SIZE + .5) / SIZE, (row + .5) / SIZE};
        guint owner = tm_tile_art_segment_at(art, point);
        gboolean is_field = tm_owner_is_in(owner, tm_tile_segments_shaped(tile, TM_SHAPE_FIELD));
        gboolean is_meadow = color_distance(pixel_at(cr, i % SIZE, row), TM_RGB_GRASS) < 8;
        green |= is_meadow && is_field ? TM_BIT(owner) : 0;
        if (is_meadow != is_field &&
            tm_tile_plan_room(art->plan, point) > (is_field ? 1.3 * EDGE_MARGIN : .015)) {
            g_autofree char *xml = tm_tile_write(tile);
            g_error("%s at %g,%g of %s", is_field ? "No meadow" : "Meadow", point.x, point.y, xml);
        }
    }
    g_assert_cmphex(green, ==, tm_tile_segments_shaped(tile, TM_SHAPE_FIELD));
}

/* The same tile, with declared terrains for its second city and its streams. */
static gboolean declare_terrains(TmTile *tile, guint number)
{
    const TmTerrain *area = tm_terrain_intern(&(TmTerrain){
        "wild", 'W', TM_SHAPE_AREA, .title = "Wild", .color = 0x4F8A4B, .pattern = number % TM_N_PATTERNS});
    const TmTerrain *path =
        tm_terrain_intern(&(TmTerrain){"trail", 'T', TM_SHAPE_PATH, .title = "Trail", .color = 0xB9A58C,
                                       .pattern = number / 2 % TM_N_PATTERNS});
    TmSegmentSet cities = tm_tile_segments_of(tile, &tm_terrain_city);
    TmSegmentSet changed =
        (number % 2 ? cities : cities & (cities - 1)) | tm_tile_segments_of(tile, &tm_terrain_river);
    TM_FOREACH_BIT (i, changed)
        tile->segments[i].terrain = cities & TM_BIT(i) ? area : path;
    tm_tile_derive(tile);
    return changed != 0;
}

static void test_meadow(void)
{
    g_autoptr(GPtrArray) tiles = tm_census_plain();
    for (guint i = 0; i < tiles->len; i++) {
        TmTile tile = *(const TmTile *)tiles->pdata[i];
        check_meadow(&tile);
        if ((g_test_thorough() || i % 5 == 0) && declare_terrains(&tile, i / 5))
            check_meadow(&tile);
    }
}

static TmTileSet *read_tiles(const char *body)
{
    g_autofree char *text = g_strconcat(
        "<tileset id='x'><terrain id='sea' pattern='water'/><symbol id='well'/>", body, "</tileset>", NULL);
    TmTileSet *set = tm_tile_set_read_text(text, NULL, NULL);
    g_assert_nonnull(set);
    return set;
}

static void test_no_field(void)
{
    g_autoptr(TmTileSet) set = read_tiles(
        "<tile id='B'><sea sides='N W'/><city sides='S E' touches='sea:N'/></tile>"
        "<tile id='O'><city sides='N'/><city sides='E'/><city sides='S'/><city sides='W'/><monastery/></tile>"
        "<tile id='P'><city sides='N S'/><city sides='E W' touches='city:N'/></tile>");
    for (guint i = 0; i < set->tiles->len; i++) {
        g_assert_cmphex(tm_tile_segments_shaped(set->tiles->pdata[i], TM_SHAPE_FIELD), ==, 0);
        check_meadow(set->tiles->pdata[i]);
    }
}

static void test_water(void)
{
    g_autoptr(TmTileSet) set =
        read_tiles("<tile id='M'><river sides='E' to='junction'/><river sides='W' to='junction'/><river "
                   "sides='S' to='junction'/></tile>"
                   "<tile id='D'><sea sides='N'/><river sides='S' to='sea:N'/></tile>");
    for (guint i = 0; i < set->tiles->len; i++) {
        g_autoptr(TmTileArt) art = tm_tile_art_get(set->tiles->pdata[i], 0);
        g_autoptr(cairo_t) cr = paper_new(BLEED_SIZE, 0);
        tm_tile_art_paint(art, cr, TM_TILE_LAYER_ALL, BLEED_SIZE, 0);
        /* From the south edge, through the fork or the mouth, there is only blue. */
        for (int y = BLEED_SIZE - 1; y > (i == 0 ? .45 : .1) * BLEED_SIZE; y--) {
            guint32 color = pixel_at(cr, BLEED_SIZE / 2, y);
            g_assert_cmpuint(color & 0xFF, >, (color >> 16 & 0xFF) + 16);
        }
    }
}

static double distance_to_path(const TmArtLayout *layout, guint path, TmPoint point)
{
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < layout->n_strands; i++)
        if (layout->strands[i].segment == path)
            least = fmin(least, fabs(tm_curve_offset(&layout->strands[i].curve, point)));
    return least;
}

static void check_symbols(const TmTile *tile)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    const TmArtLayout *layout = &art->plan->layout;
    for (guint i = 0; i < art->plan->symbols->len; i++) {
        const TmPlacedSymbol *symbol = &g_array_index(art->plan->symbols, TmPlacedSymbol, i);
        if (!symbol->look.is_landmark)
            g_assert_cmpfloat(symbol->disc.radius, ==, symbol->look.radius * symbol->size);
        if (tm_owner_is_in(symbol->segment, layout->areas | layout->fields))
            g_assert_cmpuint(tm_tile_art_segment_at(art, symbol->disc.center), ==, symbol->segment);
        /* Nothing but open ground lies between a symbol and what it belongs to. */
        for (guint step = 0; step <= 20 && symbol->segment != TM_NO_PART; step++) {
            guint owner =
                tm_tile_art_segment_at(art, tm_point_mix(symbol->root, symbol->disc.center, step / 20.));
            g_assert_true(owner == symbol->segment || !tm_owner_is_in(owner, layout->paths));
        }
        if (symbol->segment >= TM_MAX_SEGMENTS || !(layout->paths & TM_BIT(symbol->segment)))
            continue;
        double own = distance_to_path(layout, symbol->segment, symbol->disc.center);
        TM_FOREACH_BIT (other, layout->paths & ~TM_BIT(symbol->segment))
            if (layout->styles[other].is_water == layout->styles[symbol->segment].is_water)
                g_assert_cmpfloat(distance_to_path(layout, other, symbol->disc.center), >, own + .05);
    }
}

static void test_symbols_belong(void)
{
    g_autoptr(TmTileSet) set = read_tiles("<tile id='L'><road sides='N' symbols='well'/><road sides='E'/>"
                                          "<road sides='S' symbols='well well'/><road sides='W'/></tile>");
    check_symbols(set->tiles->pdata[0]);
    for (const char *const *id = tm_builtin_tile_set_ids(); *id; id++) {
        const GPtrArray *tiles = tm_builtin_tile_set(*id)->tiles;
        for (guint i = 0; i < tiles->len; i++)
            check_symbols(tiles->pdata[i]);
    }
}

/* Inside the cut the picture is the same as without a bleed, and just outside it goes on as it was. */
static void test_bleed(void)
{
    static const char *const ids[] = {"D", "I", "O", "S"};
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autoptr(TmTileArt) art = tm_tile_art_get(tm_tile_set_find(tm_builtin_tile_set("base"), ids[i]), 0);
        g_autoptr(cairo_t) plain = paper_new(BLEED_SIZE, 0);
        g_autoptr(cairo_t) bled = paper_new(BLEED_SIZE, BLEED_PIXELS);
        tm_tile_art_print(art, plain, 0);
        tm_tile_art_print(art, bled, (double)BLEED_PIXELS / BLEED_SIZE);
        guint n_jumps = 0;
        for (int along = 0; along < BLEED_SIZE; along++) {
            int at = along + BLEED_PIXELS;
            g_assert_cmpint(color_distance(pixel_at(plain, along, 0), pixel_at(bled, at, BLEED_PIXELS)), <,
                            24);
            g_assert_cmphex(pixel_at(bled, at, 0) >> 24, ==, 0xFF);
            n_jumps +=
                color_distance(pixel_at(bled, at, BLEED_PIXELS), pixel_at(bled, at, BLEED_PIXELS - 1)) > 48;
            n_jumps +=
                color_distance(pixel_at(bled, BLEED_PIXELS, at), pixel_at(bled, BLEED_PIXELS - 1, at)) > 48;
        }
        /* The outlines of up to four walls cross these two sides at a slant. */
        g_assert_cmpuint(n_jumps, <=, 12);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/truth/no-field", test_no_field);
    g_test_add_func("/truth/water", test_water);
    g_test_add_func("/truth/symbols-belong", test_symbols_belong);
    g_test_add_func("/truth/bleed", test_bleed);
    g_test_add_func("/truth/meadow", test_meadow);
    return g_test_run();
}
