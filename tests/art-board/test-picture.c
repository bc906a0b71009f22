/* Pictures as files. */
#include "art-board/scenes.h"
#include "art/board/picture.h"
#include "formats/tileset/builtin.h"

#include <libxml/parser.h>
#include <string.h>

static GBytes *export(const TmPicture *picture, TmPictureFormat format)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = tm_picture_export(picture, format, &error);
    g_assert_no_error(error);
    return bytes;
}

static gboolean contains(GBytes *bytes, const char *text)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i + strlen(text) <= size; i++)
        if (data[i] == text[0] && memcmp(data + i, text, strlen(text)) == 0)
            return TRUE;
    return FALSE;
}

static void assert_png_of(const TmPicture *picture)
{
    g_autoptr(GBytes) png = export(picture, TM_PICTURE_PNG);
    const guint32 *header = g_bytes_get_data(png, NULL);
    g_assert_cmpmem(header, 4, "\x89PNG", 4);
    g_assert_cmpuint(GUINT32_FROM_BE(header[4]), ==, tm_picture_get_width(picture));
    g_assert_cmpuint(GUINT32_FROM_BE(header[5]), ==, tm_picture_get_height(picture));
}

static void assert_vectors_of(const TmPicture *picture)
{
    g_autoptr(GBytes) svg = export(picture, TM_PICTURE_SVG);
    g_autoptr(GBytes) pdf = export(picture, TM_PICTURE_PDF);
    xmlDoc *document =
        xmlReadMemory(g_bytes_get_data(svg, NULL), (int)g_bytes_get_size(svg), NULL, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlFreeDoc(document);
    g_assert_true(contains(svg, "<path"));
    g_assert_false(contains(svg, "<image"));
    g_assert_false(contains(svg, "<pattern"));
    g_assert_true(contains(pdf, "%PDF-"));
    g_assert_false(contains(pdf, "/Subtype /Image"));
}

static void test_format_from_path(void)
{
    g_autoptr(GError) error = NULL;
    TmPictureFormat format = TM_PICTURE_PNG;
    g_assert_true(tm_picture_format_from_path("a.png/Board.PDF", &format, NULL));
    g_assert_cmpint(format, ==, TM_PICTURE_PDF);
    g_assert_false(tm_picture_format_from_path("board.jpg", &format, &error));
    g_assert_error(error, TM_PICTURE_ERROR, TM_PICTURE_ERROR_FORMAT);
}

static void test_scene(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_busy();
    g_autoptr(TmPicture) picture = tm_picture_new_for_scene(
        scene, &(TmPictureOptions){.tile_size = 60, .title = "</svg> <b>", .caption = "Fish & chips \xFF"});
    assert_png_of(picture);
    assert_vectors_of(picture);
}

static void test_tile_set(void)
{
    g_autoptr(TmPicture) picture = tm_picture_new_for_tile_set(tm_builtin_tile_set("plague"), NULL);
    assert_png_of(picture);
    assert_vectors_of(picture);
}

static void test_options(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new_with_mark(TM_MARK_GHOST_TILE);
    TmPictureOptions options = {.tile_size = 100, .hide_marks = TRUE, .hide_coordinates = TRUE};
    g_autoptr(TmPicture) bare = tm_picture_new_for_scene(scene, &options);
    options.caption = "A caption";
    g_autoptr(TmPicture) captioned = tm_picture_new_for_scene(scene, &options);
    options.hide_marks = FALSE;
    g_autoptr(TmPicture) marked = tm_picture_new_for_scene(scene, &options);
    g_assert_cmpint(tm_picture_get_width(bare), ==, 540);
    g_assert_cmpint(tm_picture_get_height(bare), ==, 340);
    g_assert_cmpint(tm_picture_get_height(captioned), >, 360);
    g_assert_cmpint(tm_picture_get_width(marked), >=, 640);
}

static void test_size_is_bounded(void)
{
    static const char *const boards[] = {"", "0,0:base/D:0", "-30000,0:base/D:0 30000,0:base/D:0",
                                         "-30000,-30000:base/D:0 30000,30000:base/D:0"};
    g_autofree char *essay = g_strnfill(100000, '\n');
    for (guint i = 0; i < G_N_ELEMENTS(boards); i++) {
        g_autoptr(TmScene) scene = tm_test_scene_new(boards[i]);
        g_autoptr(TmPicture) picture =
            tm_picture_new_for_scene(scene, &(TmPictureOptions){.tile_size = 1e9, .caption = essay});
        g_assert_cmpint(tm_picture_get_width(picture), <=, TM_PICTURE_MAX_SIDE);
        g_assert_cmpint(tm_picture_get_height(picture), <=, TM_PICTURE_MAX_SIDE);
        g_assert_cmpint(tm_picture_get_width(picture) * tm_picture_get_height(picture), <=,
                        TM_PICTURE_MAX_PIXELS);
        g_autoptr(GBytes) pdf = export(picture, TM_PICTURE_PDF);
    }
}

static void test_thumbnail_keeps_to_its_rectangle(void)
{
    enum {
        SIDE = 120
    };
    g_autoptr(TmScene) scene = tm_test_scene_new_busy();
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    tm_thumbnail_paint(cr, scene, TM_TABLE_DARK, 100, 60);
    cairo_destroy(cr);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < SIDE * SIDE; i++)
        g_assert_cmpuint(pixels[i] >> 24, ==, i % SIDE < 100 && i / SIDE < 60 ? 255 : 0);
    g_assert_cmphex(pixels[30 * SIDE + 50], !=, pixels[0]);
    cairo_surface_destroy(surface);
}

static guint count_blue_pixels(const TmScene *scene, TmTileImages *images)
{
    g_autoptr(TmPicture) picture =
        tm_picture_new_for_scene(scene, &(TmPictureOptions){.tile_size = 128, .images = images});
    int width = tm_picture_get_width(picture), height = tm_picture_get_height(picture);
    cairo_t *cr = tm_encode_begin_image(CAIRO_FORMAT_RGB24, width, height);
    tm_picture_paint(picture, cr);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(cairo_get_target(cr));
    guint count = 0;
    for (int i = 0; i < width * height; i++)
        count += (pixels[i] & 0xFF) > (pixels[i] >> 16 & 0xFF) + 60;
    cairo_destroy(cr);
    return count;
}

static void test_wash_spares_symbols_of_flat_tiles(void)
{
    g_autoptr(TmScene) scene = tm_test_scene_new("0,0:base/C:0");
    g_autoptr(TmTileImages) images = tm_tile_images_new(128, 128, 75);
    guint pennant = count_blue_pixels(scene, images);
    tm_test_add_mark(scene, TM_MARK_SCORED, "0,0 city:N", NULL);
    g_assert_cmpuint(pennant, >, 50);
    g_assert_cmpuint(count_blue_pixels(scene, images), >, pennant * 3 / 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture/format-from-path", test_format_from_path);
    g_test_add_func("/picture/scene", test_scene);
    g_test_add_func("/picture/tile-set", test_tile_set);
    g_test_add_func("/picture/options", test_options);
    g_test_add_func("/picture/bounded", test_size_is_bounded);
    g_test_add_func("/picture/thumbnail", test_thumbnail_keeps_to_its_rectangle);
    g_test_add_func("/picture/wash-spares-symbols", test_wash_spares_symbols_of_flat_tiles);
    return g_test_run();
}
