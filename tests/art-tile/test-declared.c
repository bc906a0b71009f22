/* Declared terrains and symbols, and the designer's own pictures. */
#include "art/tile/symbols.h"
#include "art/tile/tile-art.h"
#include "formats/tileset/edit.h"
#include "formats/tileset/import-picture.h"
#include "formats/tileset/read.h"
#include "support/paths.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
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
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, MIN(width, 400));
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

static void test_texture(void)
{
    save_red_png("lava.png", 4);
    g_autoptr(TmTileSet) set =
        read_body("<terrain id='lava' picture='lava.png'/><tile id='A'><lava sides='N'/></tile>", NULL);
    g_assert_cmphex(color_at(set, 0, (TmPoint){.5, .1}), ==, RED);
    g_assert_cmphex(color_at(set, 2, (TmPoint){.5, .9}), ==, RED);
    g_assert_cmphex(color_at(set, 0, (TmPoint){.5, .9}), !=, RED);
    g_autoptr(TmTileSet) road =
        read_body("<terrain id='road' picture='lava.png'/><tile id='A'><road sides='N S'/></tile>", NULL);
    g_assert_cmphex(color_at(road, 0, (TmPoint){.5, .01}), ==, RED);
}

static guint32 printed_color_at(const TmTile *tile, int x, int y)
{
    guint32 pixel = 0;
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guchar *)&pixel, CAIRO_FORMAT_RGB24, 1, 1, sizeof pixel);
    cairo_t *cr = cairo_create(surface);
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    cairo_set_matrix(cr, &(cairo_matrix_t){200, 0, 0, 200, -x, -y});
    tm_tile_art_print(art, cr, .05);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return pixel & 0xFFFFFF;
}

static void test_mark_and_badge(void)
{
    save_red_png("seal.png", 4);
    save("sea.svg", SVG("<rect width='2' height='2' fill='blue'/>"));
    g_autofree char *path = path_of("x.xml");
    g_autoptr(TmTileSet) set =
        tm_tile_set_read_text("<tileset id='x' mark='seal'><symbol id='seal' picture='seal.png'/><symbol "
                              "id='well' badge='yes'/><symbol id='key'/>"
                              "<tile id='A'/><tile id='B' picture='sea.svg'/></tileset>",
                              path, NULL);
    g_assert_cmphex(printed_color_at(set->tiles->pdata[0], 154, 185), ==, RED);
    g_assert_cmphex(printed_color_at(set->tiles->pdata[1], 154, 185), ==, RED);
    /* An own picture runs on into the bleed. */
    g_assert_cmphex(printed_color_at(set->tiles->pdata[1], -5, -5), ==, BLUE);
    g_assert_cmphex(printed_color_at(set->tiles->pdata[1], 100, 205), ==, BLUE);
    g_auto(TmSymbolLook) well = tm_symbol_look(set, "well");
    g_auto(TmSymbolLook) key = tm_symbol_look(set, "key");
    g_assert_true(well.has_badge);
    g_assert_false(key.has_badge);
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
    save_red_png("wide.png", 16001);
    save_red_png("../outside.png", 4);
    save_red_png("inside.png", 400);
    save("text.png", "Not a picture");
    assert_falls_back("absent.png", "is missing");
    assert_falls_back("wide.png", "16000 pixels");
    assert_falls_back("text.png", "not a picture");
    if (!make_link("out.png", "../outside.png") || !make_link("up", "..") ||
        !make_link("in.png", "inside.png"))
        return;
    assert_falls_back("out.png", "outside the set’s folder");
    assert_falls_back("up/outside.png", "outside the set’s folder");
    g_autoptr(TmTileSet) set = read_body("<tile id='A' picture='in.png'/>", NULL);
    g_assert_cmphex(color_at(set, 0, (TmPoint){.5, .5}), ==, RED);
}

static void test_svg_links(void)
{
    save_red_png("red dot.png", 4);
    save("b.svg", SVG("<image width='2' height='2' x:href='red%20dot.png'/>"));
    g_autoptr(TmTileSet) set = read_body("<tile id='A' picture='b.svg'/>", NULL);
    g_assert_cmphex(color_at(set, 0, (TmPoint){.5, .5}), ==, RED);
    g_auto(GStrv) files = tm_picture_files(set->folder, "b.svg");
    g_assert_cmpstrv(files, ((const char *[]){"b.svg", "red dot.png", NULL}));

    /* A copy in another folder keeps its look, though the image's name is taken there. */
    save("../red dot.png", "Another file");
    g_autofree char *name = tm_picture_copy(set->folder, "b.svg", scratch, "b.svg", NULL);
    g_autoptr(TmArtwork) copy = tm_artwork_get(scratch, name);
    g_assert_nonnull(copy);

    save_red_png("../private.png", 4);
    g_autofree char *path = path_of("../private.png");
    g_autofree char *svg =
        g_markup_printf_escaped(SVG("<image width='2' height='2' x:href='file://%s'/>"), path);
    save("c.svg", svg);
    save("d.svg", SVG("<image width='2' height='2' x:href='../private.png'/>"));
    save("e.svg", SVG("<image width='2' height='2' x:href='lost.png'/>"));
    assert_falls_back("c.svg", "outside the set’s folder");
    assert_falls_back("d.svg", "outside the set’s folder");
    assert_falls_back("e.svg", "“lost.png” is missing");
}

static void test_repainted_file(void)
{
    save("link.svg", SVG("<image width='2' height='2' x:href='later.png'/>"));
    assert_falls_back("link.svg", "is missing");
    guint before = tm_artworks_poll();
    save_red_png("later.png", 4);
    g_assert_cmpuint(tm_artworks_poll(), >, before);
    g_autoptr(TmTileSet) set = read_body("<tile id='A' picture='link.svg'/>", NULL);
    g_assert_cmphex(color_at(set, 0, (TmPoint){.5, .5}), ==, RED);
}

/* Red in the north-west quarter, and blue elsewhere. */
static GByteArray *encode_quarter(gboolean as_jpeg)
{
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 400, 400);
    g_autoptr(GdkPixbuf) quarter = gdk_pixbuf_new_subpixbuf(pixels, 0, 0, 200, 200);
    gdk_pixbuf_fill(pixels, BLUE << 8);
    gdk_pixbuf_fill(quarter, (guint32)RED << 8);
    return g_bytes_unref_to_array(tm_bitmap_encode(pixels, as_jpeg));
}

static void save_bytes(const char *name, const GByteArray *bytes, guint length)
{
    g_autofree char *path = path_of(name);
    g_assert_true(g_file_set_contents(path, (const char *)bytes->data, length, NULL));
}

static void assert_red_corner(const char *body, TmCorner red)
{
    g_autoptr(TmTileSet) set = read_body(body, NULL);
    for (TmCorner corner = 0; corner < TM_N_CORNERS; corner++)
        g_assert_cmpint(color_at(set, 0, tm_point_rotate((TmPoint){.2, .2}, corner)) > 0xF00000, ==,
                        corner == red);
}

/* Later versions of gdk-pixbuf leave the rarer formats out. */
static gboolean can_load(const char *format)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format, NULL);
    if (loader)
        gdk_pixbuf_loader_close(loader, NULL);
    return loader != NULL;
}

static void test_photographs(void)
{
    /* EXIF data that asks for a quarter turn clockwise. */
    static const guint8 start[] = "\xFF\xD8\xFF\xE1\0\x22"
                                  "Exif\0\0II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0\6\0\0\0\0\0\0\0";
    g_autoptr(GByteArray) jpeg = encode_quarter(TRUE);
    save_bytes("plain.jpg", jpeg, jpeg->len);
    assert_red_corner("<tile id='A' picture='plain.jpg'/>", TM_CORNER_NW);

    g_byte_array_prepend(g_byte_array_remove_range(jpeg, 0, 2), start, sizeof start - 1);
    save_bytes("exif.jpg", jpeg, jpeg->len);
    assert_red_corner("<tile id='A' picture='exif.jpg'/>", TM_CORNER_NE);
    g_autofree char *letters = g_base64_encode(jpeg->data, jpeg->len);
    g_autofree char *svg =
        g_strdup_printf(SVG("<image width='2' height='2' x:href='data:image/jpeg;base64,%s'/>"), letters);
    save("exif.svg", svg);
    assert_red_corner("<tile id='A' picture='exif.svg'/>", TM_CORNER_NE);

    g_autoptr(GByteArray) png = encode_quarter(FALSE);
    save_bytes("short.jpg", jpeg, jpeg->len - 400);
    save_bytes("short.png", png, png->len / 2);
    assert_falls_back("short.jpg", "is damaged");
    assert_falls_back("short.png", "is damaged");

    save("whole.pgm", "P5 2 3 255\naabbcc");
    save("short.pgm", "P5 2 3 255\naabb");
    gboolean has_loader = can_load("pnm");
    tm_tile_set_unref(read_body("<symbol id='s' picture='whole.pgm'/><tile id='A'/>",
                                has_loader ? NULL : "Save it as a PNG"));
    assert_falls_back("short.pgm", has_loader ? "is damaged" : "Save it as a PNG");
}

static void test_cautions(void)
{
    save("a4.svg",
         "<svg xmlns='http://www.w3.org/2000/svg' width='210mm' height='297mm' viewBox='0 0 210 297'>"
         "<rect width='44' height='44' fill='blue'/><rect width='22' height='22' fill='red'/></svg>");
    assert_red_corner("<tile id='A' picture='a4.svg'/>", TM_CORNER_NW);
    save("blank.svg", SVG("<rect x='5' width='1' height='1'/>"));
    save("flow.svg", SVG("<rect width='2' height='2'/><flowRoot/>"));
    save_red_png("small.png", 100);
    save_red_png("oblong.png", 800);
    static const char *const cases[][2] = {
        {"<tile id='A' picture='blank.svg'/>", "nothing on its page"},
        {"<tile id='A' picture='flow.svg'/>", "<flowRoot>"},
        {"<tile id='A' picture='small.png'/>", "too coarse"},
        {"<tile id='A' picture='oblong.png'/>", "only its middle"},
        {"<tile id='A' picture='oblong.png' crop='0 0 100 100'/>", "stretched"},
        {"<tile id='A' picture='oblong.png' crop='50 0 50 100'/>", NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        tm_tile_set_unref(read_body(cases[i][0], cases[i][1]));
}

/* Whatever turns and mirrorings come, the red corner stays with the corner city. */
static void test_picture_follows_tile(void)
{
    g_autoptr(GByteArray) png = encode_quarter(FALSE);
    save_bytes("quarter.png", png, png->len);
    g_autofree char *text =
        g_strdup("<tileset><tile id='A' picture='quarter.png'><city sides='N W'/></tile></tileset>");
    TmCorner red = TM_CORNER_NW;
    for (const char *step = "rmrrmrmmrrr"; *step; step++) {
        g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
        g_free(text);
        text = *step == 'r' ? TM_RESHAPE(document, 0, tm_draft_rotate, 1)
                            : TM_RESHAPE(document, 0, tm_draft_mirror);
        g_assert(text);
        red = *step == 'r' ? (red + 1) % TM_N_CORNERS : red ^ 1;
        g_autofree char *body =
            g_strndup(strstr(text, "<tile "), strlen(text) - strlen("<tileset></tileset>"));
        assert_red_corner(body, red);
    }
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
        g_assert_nonnull(look.artwork);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    scratch = g_dir_make_tmp("tilemoot-XXXXXX", NULL);
    g_assert_nonnull(scratch);
    g_test_add_func("/declared/tile-picture", test_tile_picture);
    g_test_add_func("/declared/symbol-picture", test_symbol_picture);
    g_test_add_func("/declared/texture", test_texture);
    g_test_add_func("/declared/mark-and-badge", test_mark_and_badge);
    g_test_add_func("/declared/fallbacks", test_fallbacks);
    g_test_add_func("/declared/svg-links", test_svg_links);
    g_test_add_func("/declared/repainted-file", test_repainted_file);
    g_test_add_func("/declared/photographs", test_photographs);
    g_test_add_func("/declared/cautions", test_cautions);
    g_test_add_func("/declared/picture-follows-tile", test_picture_follows_tile);
    g_test_add_func("/declared/patterns-and-icons", test_patterns_and_icons);
    int status = g_test_run();
    tm_test_remove_tree(scratch);
    g_assert_false(g_file_test(scratch, G_FILE_TEST_EXISTS));
    g_free(scratch);
    return status;
}
