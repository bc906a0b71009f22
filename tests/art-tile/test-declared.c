/* Declared terrains and symbols, and the designer's own pictures. */
#include "art/tile/symbol-table.h"
#include "art/tile/tile-art.h"
#include "formats/tileset/read.h"
#include "support/paths.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define SIZE 64
#define RED 0xFF0000
#define BLUE 0x0000FF
#define SVG(body)                                                                                            \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:x='http://www.w3.org/1999/xlink' viewBox='0 0 2 2'>" body \
    "</svg>"

static char *scratch;

/* The set has a folder of its own inside the test's. */
static char *path_of(const char *name)
{
    g_autofree char *folder = g_build_filename(scratch, "set", NULL);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    return g_canonicalize_filename(name, folder);
}

static void save(const char *name, const char *text)
{
    g_autofree char *path = path_of(name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void save_red_png(const char *name, int width)
{
    g_autofree char *path = path_of(name);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, 4);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 0, 0);
    cairo_paint(cr);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static TmTileSet *read_body(const char *body, const char *warning)
{
    g_autofree char *text = g_strconcat("<tileset id='x'>", body, "</tileset>", NULL);
    g_autofree char *path = path_of("x.xml");
    g_autoptr(TmProblems) problems = tm_problems_new();
    TmTileSet *set = tm_tile_set_read_text(text, path, problems);
    g_autofree char *report = tm_problems_format(problems);
    if (!set || (warning ? !strstr(report, warning) : *report))
        g_error("%s gave: %s", body, report);
    return set;
}

static guint32 color_at(const TmTileSet *set, TmRotation rotation, TmPoint point)
{
    guint32 pixels[SIZE][SIZE] = {0};
    cairo_surface_t *surface = cairo_image_surface_create_for_data((guchar *)pixels, CAIRO_FORMAT_RGB24, SIZE,
                                                                   SIZE, sizeof pixels[0]);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(TmTileArt) art = tm_tile_art_get(set->tiles->pdata[0], rotation);
    cairo_scale(cr, SIZE, SIZE);
    tm_tile_art_paint(art, cr, TM_TILE_LAYER_ALL, SIZE, 0);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return pixels[(int)(point.y * SIZE)][(int)(point.x * SIZE)] & 0xFFFFFF;
}

static void test_tile_picture(void)
{
    save("a.svg", SVG("<rect width='2' height='2' fill='blue'/><rect width='2' height='1' fill='red'/>"));
    g_autoptr(TmTileSet) set = read_body("<tile id='A' picture='a.svg'><city sides='N'/></tile>", NULL);
    g_assert_cmphex(color_at(set, 0, (TmPoint){.2, .2}), ==, RED);
    g_assert_cmphex(color_at(set, 1, (TmPoint){.2, .2}), ==, BLUE);
    g_assert_cmphex(color_at(set, 1, (TmPoint){.8, .8}), ==, RED);
    g_autoptr(TmTileArt) art = tm_tile_art_get(set->tiles->pdata[0], 0);
    g_assert_cmpuint(tm_tile_art_segment_at(art, (TmPoint){.5, .05}), ==, 0);
}

static void test_symbol_picture(void)
{
    save_red_png("own.png", 4);
    g_autoptr(TmTileSet) set =
        read_body("<symbol id='own' picture='own.png'/><tile id='A' symbols='own'/>", NULL);
    g_autoptr(TmTileArt) art = tm_tile_art_get(set->tiles->pdata[0], 0);
    g_assert_cmphex(color_at(set, 0, tm_tile_art_token_place(art)), ==, RED);
}

static void assert_falls_back(const char *name, const char *warning)
{
    g_autofree char *body = g_strdup_printf("<tile id='A' picture='%s'/>", name);
    g_autoptr(TmTileSet) set = read_body(body, warning);
    g_autoptr(TmTileSet) plain = read_body("<tile id='A'/>", NULL);
    g_assert_cmpuint(tm_tile_art_key(set->tiles->pdata[0]), ==, tm_tile_art_key(plain->tiles->pdata[0]));
}

static gboolean make_link(const char *name, const char *target)
{
    g_autofree char *path = path_of(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return g_file_make_symbolic_link(file, target, NULL, NULL);
}

static void test_fallbacks(void)
{
    save_red_png("wide.png", 5000);
    save_red_png("../outside.png", 4);
    save_red_png("inside.png", 4);
    save("text.png", "Not a picture");
    assert_falls_back("absent.png", "is missing");
    assert_falls_back("wide.png", "4096 pixels");
    assert_falls_back("text.png", "not an SVG or PNG");
    if (!make_link("out.png", "../outside.png") || !make_link("up", "..") ||
        !make_link("in.png", "inside.png"))
        return;
    assert_falls_back("out.png", "outside the set’s folder");
    assert_falls_back("up/outside.png", "outside the set’s folder");
    g_autoptr(TmTileSet) set = read_body("<tile id='A' picture='in.png'/>", NULL);
    g_assert_cmphex(color_at(set, 0, (TmPoint){.5, .5}), ==, RED);
}

static void test_svg_loads_nothing_else(void)
{
    save_red_png("red.png", 4);
    g_autofree char *path = path_of("red.png");
    g_autofree char *svg = g_markup_printf_escaped(
        SVG("<rect width='2' height='2' fill='blue'/><image width='2' height='2' x:href='red.png'/>"
            "<image width='2' height='2' x:href='file://%s'/>"),
        path);
    save("b.svg", svg);
    g_autoptr(TmTileSet) set = read_body("<tile id='A' picture='b.svg'/>", NULL);
    g_assert_cmphex(color_at(set, 0, (TmPoint){.5, .5}), ==, BLUE);
}

static void add_new_key(GHashTable *keys, const char *body)
{
    g_autoptr(TmTileSet) set = read_body(body, NULL);
    guint64 key = tm_tile_art_key(set->tiles->pdata[0]);
    g_assert_true(g_hash_table_add(keys, g_memdup2(&key, sizeof key)));
    g_assert_cmphex(color_at(set, 0, (TmPoint){.5, 0}), ==, 0x336699);
}

static void test_patterns_and_icons(void)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    for (guint i = 0; tm_icon_names[i]; i++) {
        g_autofree char *body =
            g_strdup_printf("<terrain id='t' color='#369' pattern='%s'/><symbol id='s' icon='%s'/>"
                            "<tile id='A' symbols='s'><t sides='N'/></tile>",
                            tm_pattern_names[i % TM_N_PATTERNS], tm_icon_names[i]);
        add_new_key(keys, body);
        g_auto(TmSymbolLook) look = tm_symbol_look(NULL, tm_icon_names[i]);
        g_assert_nonnull(look.art->sprite);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    scratch = g_dir_make_tmp("tilemoot-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    g_test_add_func("/declared/tile-picture", test_tile_picture);
    g_test_add_func("/declared/symbol-picture", test_symbol_picture);
    g_test_add_func("/declared/fallbacks", test_fallbacks);
    g_test_add_func("/declared/svg-loads-nothing-else", test_svg_loads_nothing_else);
    g_test_add_func("/declared/patterns-and-icons", test_patterns_and_icons);
    int status = g_test_run();
    tm_test_remove_tree(scratch);
    g_assert_false(g_file_test(scratch, G_FILE_TEST_EXISTS));
    g_free(scratch);
    return status;
}
