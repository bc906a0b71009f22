/* What a designer places by hand, and the slicing of sheets. */
#include "art/tile/handles.h"
#include "art/tile/sheet.h"
#include "art/tile/tile-art.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/look.h"
#include "formats/tileset/read.h"
#include "formats/tileset/write.h"

#define SIZE 120
#define TOWN "<city sides='N W' symbols='pennant pennant'/><road sides='E S' symbols='well'/>"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static char *wrap(const char *attributes, const char *parts)
{
    return g_strdup_printf("<tileset id='x'><symbol id='well'/><tile id='A' %s>%s</tile></tileset>",
                           attributes, parts);
}

static TmTileSet *read_clean(const char *text)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmTileSet *set = tm_tile_set_read_text(text, NULL, problems);
    g_autofree char *report = tm_problems_format(problems);
    g_assert_cmpstr(report, ==, "");
    return set;
}

static TmTileSet *read_tile(const char *attributes, const char *parts)
{
    g_autofree char *text = wrap(attributes, parts);
    return read_clean(text);
}

static TmHandle find_handle(const TmTile *tile, TmPinKind kind, const char *part, guint rank)
{
    g_autoptr(GArray) handles = tm_tile_list_handles(tile);
    for (guint i = 0; i < handles->len; i++) {
        TmHandle handle = g_array_index(handles, TmHandle, i);
        if (handle.pin.kind == kind && g_strcmp0(handle.pin.part, part) == 0 && handle.rank == rank)
            return handle;
    }
    g_error("No handle for %s", part);
}

static void assert_at(TmHandle handle, double x, double y)
{
    g_assert_cmpfloat(tm_point_distance(tm_handle_point(&handle), (TmPoint){x, y}), <, .002);
}

static cairo_surface_t *paint(const TmTile *tile)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIZE, SIZE);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, SIZE, SIZE);
    tm_tile_art_paint(art, cr, TM_TILE_LAYER_ALL, SIZE, 0);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return surface;
}

/* How many pixels differ, farther than `reach` from both points. */
static guint count_changes(const TmTile *before, const TmTile *after, TmPoint a, TmPoint b, double reach)
{
    g_autoptr(cairo_surface_t) old = paint(before);
    g_autoptr(cairo_surface_t) new = paint(after);
    guint count = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        int row = i / SIZE;
        TmPoint point = {(double)(i % SIZE) / SIZE, (double)row / SIZE};
        /* Shadows are filled as one shape, so rounding may differ anywhere on their edges. */
        int change =
            cairo_image_surface_get_data(old)[4 * i + 1] - cairo_image_surface_get_data(new)[4 * i + 1];
        count += MIN(tm_point_distance(point, a), tm_point_distance(point, b)) >= reach && ABS(change) > 4;
    }
    return count;
}

static void test_pins_place(void)
{
    g_autoptr(TmTileSet) set = read_tile(
        "spots='City:W 20,45; field:SSE 90,90' bends='road:E 66,70' symbols-at='city:N pennant 60,14 150%'",
        TOWN);
    const TmTile *tile = set->tiles->pdata[0];
    assert_at(find_handle(tile, TM_PIN_SPOT, "city:N", 0), .2, .45);
    assert_at(find_handle(tile, TM_PIN_BEND, "road:E", 0), .66, .7);
    assert_at(find_handle(tile, TM_PIN_SYMBOL, "city:N", 0), .6, .14);
    g_assert_cmpfloat(find_handle(tile, TM_PIN_SYMBOL, "city:N", 0).radius, ==,
                      1.5 * find_handle(tile, TM_PIN_SYMBOL, "city:N", 1).radius);

    g_autoptr(TmTileSet) abbey = read_tile("buildings='monastery 40,60 70%'", "<monastery/>");
    TmHandle monastery = find_handle(abbey->tiles->pdata[0], TM_PIN_BUILDING, "monastery", 0);
    assert_at(monastery, .4, .6);
    g_assert_cmpfloat_with_epsilon(monastery.radius, .7 * .26, 1e-6);
}

static void test_faults(void)
{
    static const char *const cases[][2] = {
        {"spots='city:N'", "is not a name and a place"},
        {"spots='city:N 120,3'", "is not a name and a place"},
        {"spots='city:N 1,3 nan'", "is not a name and a place"},
        {"bends='city:N 10,10'", "nothing that"},
        {"symbols-at='pennant 10,10'", "nothing that"},
        {"crop='50 0 60 100'", "A crop is"},
        {"turn='1e300'", "turn"},
        {"scenery='-1'", "scenery"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = wrap(cases[i][0], TOWN);
        g_autoptr(TmProblems) problems = tm_problems_new();
        g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, problems);
        g_autofree char *report = tm_problems_format(problems);
        if (!strstr(report, cases[i][1]))
            g_error("%s gave: %s", cases[i][0], report);
    }
}

static void test_one_thing_moves(void)
{
    g_autoptr(TmTileSet) set = read_tile("", TOWN);
    const TmTile *tile = set->tiles->pdata[0];
    TmTile moved = *tile;
    TmHandle second = find_handle(tile, TM_PIN_SYMBOL, "city:N", 1);
    TmHandle first = find_handle(tile, TM_PIN_SYMBOL, "city:N", 0);
    g_assert_false(tm_tile_move_handle(&moved, &second, (TmPoint){.9, .9}, 1));
    g_assert_true(tm_tile_move_handle(&moved, &second, (TmPoint){.14, .6}, 1));
    assert_at(find_handle(&moved, TM_PIN_SYMBOL, "city:N", 0), first.pin.x, first.pin.y);
    g_assert_cmpuint(count_changes(tile, &moved, tm_handle_point(&second), (TmPoint){.14, .6}, 0), >, 100);
    g_assert_cmpuint(count_changes(tile, &moved, tm_handle_point(&second), (TmPoint){.14, .6}, .33), ==, 0);
    tm_tile_release_handle(&moved, &first);
    g_assert_cmpuint(tm_tile_art_key(&moved), ==, tm_tile_art_key(tile));

    TmTile bare = *tile;
    tm_symbols_remove(&bare.segments[0].symbols, g_intern_string("pennant"));
    g_assert_cmpuint(count_changes(tile, &bare, tm_handle_point(&second), tm_handle_point(&second), .33), ==,
                     0);

    TmTile rolled = *tile;
    rolled.look.scenery++;
    g_assert_cmpuint(count_changes(tile, &rolled, (TmPoint){0, 0}, (TmPoint){0, 0}, 0), >, 2000);
    assert_at(find_handle(&rolled, TM_PIN_SYMBOL, "city:N", 0), first.pin.x, first.pin.y);
}

static void test_turning(void)
{
    g_autofree char *text = wrap("spots='city:N 20,45' symbols-at='road:E well 85,80 80%'", TOWN);
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
    g_autofree char *turned = TM_RESHAPE(document, 0, tm_draft_rotate, 2);
    g_assert_nonnull(strstr(turned, "spots='city:E 80,55' symbols-at='road:N well 15,20 80%'"));
    g_autofree char *mirrored = TM_RESHAPE(document, 0, tm_draft_mirror);
    g_assert_nonnull(strstr(mirrored, "spots='city:N 80,45' symbols-at='road:S well 15,80 80%'"));
    g_autofree char *without = TM_RESHAPE(document, 0, tm_draft_remove_symbol, 1, "well");
    g_assert_null(strstr(without, "symbols-at"));
}

static void test_symbol_on_picture(void)
{
    for (guint has_symbols = 0; has_symbols < 2; has_symbols++) {
        g_autofree char *text = wrap("picture='a.jpg'", has_symbols ? TOWN : "<monastery/>");
        g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
        g_autofree char *added = tm_edit_add_symbol(document, 0, TM_NO_PART, "well");
        g_assert_cmpint(strstr(added, "symbols-on-top") == NULL, ==, has_symbols);
    }
}

/* However things are dragged, the file reads back without a problem, and no segment strays onto another's
 * side or spot. */
static void test_random_drags(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    const GPtrArray *tiles = tm_builtin_tile_set(g_test_thorough() ? "tower" : "base")->tiles;
    for (guint i = 0; i < tiles->len; i++) {
        TmTile tile = *(const TmTile *)tiles->pdata[i];
        for (guint drag = 0; drag < 3; drag++) {
            g_autoptr(GArray) handles = tm_tile_list_handles(&tile);
            guint index = handles->len - 1 - (guint)g_rand_int_range(random, 0, (int)MIN(handles->len, 3));
            TmPoint to = {g_rand_double(random), 0};
            to.y = g_rand_double(random);
            tm_tile_move_handle(&tile, &g_array_index(handles, TmHandle, index), to,
                                g_rand_double_range(random, .2, 2));
        }
        g_autofree char *xml = tm_tile_write(&tile);
        g_autofree char *text = g_strconcat("<tileset id='x'>", xml, "</tileset>", NULL);
        g_autoptr(TmTileSet) set = read_clean(text);
        g_assert_cmpuint(((TmTile *)set->tiles->pdata[0])->look.n_pins, ==, tile.look.n_pins);
        g_autoptr(TmTileArt) art = tm_tile_art_get(set->tiles->pdata[0], 0);
        for (guint segment = 0; segment < tile.n_segments; segment++) {
            g_assert_cmpuint(tm_tile_art_segment_at(art, tm_tile_art_anchor(art, segment)), ==, segment);
            TM_FOREACH_BIT (side, tile.segments[segment].sides)
                g_assert_cmpuint(tm_tile_art_segment_at(art, tm_point_rotate((TmPoint){.5, 0}, side)), ==,
                                 segment);
        }
    }
}

/* Five tiles in three columns, on white paper. */
static void check_sheet(int gap)
{
    g_autoptr(GdkPixbuf) paper = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 800, 1000);
    gdk_pixbuf_fill(paper, 0xFAFAF6FF);
    for (int i = 0; i < 5; i++) {
        g_autoptr(GdkPixbuf) tile =
            gdk_pixbuf_new_subpixbuf(paper, 60 + i % 3 * (200 + gap), 100 + i / 3 * (200 + gap), 200, 200);
        gdk_pixbuf_fill(tile, 0x70A040FF);
    }
    TmArtwork scan = {.width = 800, .height = 1000, .bitmap.pixels = paper};
    TmSheet sheet = tm_sheet_guess(&scan);
    g_assert_cmpuint(sheet.columns, ==, 3);
    g_assert_cmpuint(sheet.rows, ==, 2);
    TmFraming fifth = tm_sheet_frame(&sheet, &scan, 1, 1);
    TmFraming sixth = tm_sheet_frame(&sheet, &scan, 2, 1);
    g_assert_cmpfloat_with_epsilon(800 * fifth.left, 260 + gap, 2);
    g_assert_cmpfloat_with_epsilon(1000 * fifth.top, 300 + gap, 2);
    g_assert_cmpfloat_with_epsilon(800 * fifth.width, 200, 2);
    g_assert_false(tm_artwork_is_blank(&scan, &fifth));
    g_assert_true(tm_artwork_is_blank(&scan, &sixth));

    sheet.slant = 3;
    fifth = tm_sheet_frame(&sheet, &scan, 0, 0);
    TmSheet again = tm_sheet_of_framing(&scan, &fifth);
    g_assert_cmpfloat_with_epsilon(again.slant, 3, 1e-6);
    g_assert_cmpfloat(tm_point_distance(again.origin, sheet.origin), <, 1e-6);
}

static void test_sheets(void)
{
    check_sheet(0);
    check_sheet(24);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/look/pins-place", test_pins_place);
    g_test_add_func("/look/faults", test_faults);
    g_test_add_func("/look/one-thing-moves", test_one_thing_moves);
    g_test_add_func("/look/turning", test_turning);
    g_test_add_func("/look/random-drags", test_random_drags);
    g_test_add_func("/look/symbol-on-picture", test_symbol_on_picture);
    g_test_add_func("/look/sheets", test_sheets);
    return g_test_run();
}
