#include "tiles/derive.h"
#include "tiles/filter.h"
#include "tiles/notation.h"

/* A city with a pennant in the north, and a road from east to west. */
static TmTile *new_start_tile(void)
{
    TmTile *tile = tm_tile_new();
    tile->id = g_strdup("start");
    tile->segments[0] = (TmSegment){.terrain = &tm_terrain_city, .sides = TM_BIT(TM_SIDE_N)};
    tile->segments[1] =
        (TmSegment){.terrain = &tm_terrain_road, .sides = TM_BIT(TM_SIDE_E) | TM_BIT(TM_SIDE_W)};
    tile->n_segments = 2;
    tm_symbols_add(&tile->segments[0].symbols, "pennant");
    tm_tile_derive(tile);
    return tile;
}

static void test_cells(void)
{
    const char *right[] = {"3,-2", " 3 , -2 ", "+3,\u00A0-2", "3,\u22122", "03,-02"};
    const char *wrong[] = {"",   "3", "3,", "3 -2", "3,-2,1", "3.5,2", "30001,0", "0,99999999999999999999",
                           "x,y"};
    TmCell cell = {0};
    for (gsize i = 0; i < G_N_ELEMENTS(right); i++) {
        g_assert_true(tm_cell_parse(right[i], &cell));
        g_autofree char *text = tm_cell_format(cell);
        g_assert_cmpstr(text, ==, "3,-2");
    }
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(tm_cell_parse(wrong[i], &cell));
    g_assert_true(tm_cell_equal(cell, (TmCell){3, -2}));
}

static void test_values(void)
{
    double number = 0;
    g_assert_true(tm_number_parse(" -2,5 ", &number));
    g_assert_cmpfloat(number, ==, -2.5);
    const char *wrong[] = {"", "nan", "1e999", "0x10", "1,234.5", "--1"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(tm_number_parse(wrong[i], &number));

    TmRotation rotation = 0;
    g_assert_true(tm_rotation_parse("270", &rotation));
    g_assert_false(tm_rotation_parse("45", &rotation));
    g_assert_cmpuint(rotation, ==, 3);
    TmColor color = TM_COLOR_RED;
    g_assert_true(tm_color_parse(" Yellow", &color));
    g_assert_cmpint(color, ==, TM_COLOR_YELLOW);
    g_autofree char *half_edges = tm_half_edge_set_format(0x8D);
    g_assert_cmpstr(half_edges, ==, "NNW E WNW");
}

static void test_segment_names(void)
{
    g_autoptr(TmTile) tile = new_start_tile();
    g_auto(GStrv) turned = tm_tile_segment_names(tile, 1);
    g_assert_cmpstrv(turned, ((const char *[]){"city:E", "road:N", "field:NNE", "field:W", NULL}));
    for (TmRotation rotation = 0; rotation < TM_N_ROTATIONS; rotation++)
        for (guint i = 0; i < tile->n_segments; i++) {
            g_autofree char *name = tm_tile_segment_name(tile, rotation, i);
            g_assert_cmpuint(tm_tile_find_segment(tile, rotation, name), ==, i);
        }
    g_assert_cmpuint(tm_tile_find_segment(tile, 0, "field:E"), ==, 2);
    g_assert_cmpuint(tm_tile_find_segment(tile, 0, "field:W"), ==, 3);
    g_assert_cmpuint(tm_tile_find_segment(tile, 0, " ROAD : w"), ==, 1);
    g_assert_cmpuint(tm_tile_find_segment(tile, 0, "city"), ==, 0);
    const char *absent[] = {"field", "city:S", "road:N", "monastery", "field:N", "corner:NE", "city:", ""};
    for (gsize i = 0; i < G_N_ELEMENTS(absent); i++)
        g_assert_cmpuint(tm_tile_find_segment(tile, 0, absent[i]), ==, TM_NO_PART);
}

static void test_spots(void)
{
    g_autoptr(TmTile) tile = new_start_tile();
    TmSpotName name;
    const char *rest = NULL;
    g_assert_false(tm_spot_name_parse("3,-2 city:N blue", &name, NULL));
    g_assert_false(tm_spot_name_parse("3,-2", &name, NULL));
    g_assert_true(tm_spot_name_parse("3, -2  Corner:sw blue barn", &name, &rest));
    g_assert_cmpstr(rest, ==, "blue barn");
    TmSpot spot;
    g_assert_true(tm_spot_resolve(&name, tile, 1, &spot));
    g_assert_cmpuint(spot.segment, ==, 3);
    g_autofree char *text = tm_spot_format(spot, tile, 1);
    g_assert_cmpstr(text, ==, "3,-2 corner:SW");
}

static void test_filter(void)
{
    g_autoptr(TmTile) tile = new_start_tile();
    const TmTileFilter fitting[] = {{0},
                                    {.edges = "frcr"},
                                    {.edges = "R?R"},
                                    {.feature = &tm_terrain_road, .symbol = "pennant"},
                                    {.search = "RC pen City sta"}};
    const TmTileFilter others[] = {{.edges = "CRRF"},
                                   {.edges = "CRFRC"},
                                   {.feature = &tm_terrain_monastery},
                                   {.symbol = "inn"},
                                   {.search = "road river"}};
    for (gsize i = 0; i < G_N_ELEMENTS(fitting); i++) {
        g_assert_true(tm_tile_filter_matches(&fitting[i], tile));
        g_assert_false(tm_tile_filter_matches(&others[i], tile));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/notation/cells", test_cells);
    g_test_add_func("/notation/values", test_values);
    g_test_add_func("/notation/segment-names", test_segment_names);
    g_test_add_func("/notation/spots", test_spots);
    g_test_add_func("/notation/filter", test_filter);
    return g_test_run();
}
