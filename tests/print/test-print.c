/* Sheets, rule sheets and tile pictures, measured as Poppler and gdk-pixbuf read them. */
#include "formats/file.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/read.h"
#include "formats/xml/read.h"
#include "publish/print/paths.h"
#include "publish/print/pieces.h"
#include "publish/print/rule-sheet.h"
#include "publish/print/sheets.h"
#include "publish/print/tile-pictures.h"
#include "support/paths.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define PIXELS_PER_MM 10.0
#define TOLERANCE 0.21

static char *scratch(const char *name)
{
    return g_build_filename(tm_test_folder(), name, NULL);
}

static char *run(const char *const *words)
{
    char *output = NULL;
    int status = 0;
    g_assert_true(g_spawn_sync(NULL, (GStrv)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                               &status, NULL));
    g_assert_cmpint(status, ==, 0);
    return output;
}

/* The test's own folders have no database to tell a file's type from. */
static GdkPixbuf *read_png(const char *path)
{
    g_autoptr(GBytes) bytes = tm_file_read_bytes(path, NULL);
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
    g_assert_true(gdk_pixbuf_loader_write_bytes(loader, bytes, NULL) &&
                  gdk_pixbuf_loader_close(loader, NULL));
    return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
}

static GdkPixbuf *print_page_of(TmTileSet *set, TmSheetOptions options, const char *page)
{
    g_autoptr(TmPages) pages = tm_sheets_new(set, &options, NULL);
    g_autofree char *pdf = scratch("sheet.pdf");
    g_autofree char *stem = scratch("page");
    g_autofree char *png = scratch("page.png");
    g_assert_true(tm_pages_save_pdf(pages, pdf, NULL, NULL));
    g_free(run(TM_NAMES("pdftoppm", "-png", "-r", "254", "-f", page, "-singlefile", pdf, stem)));
    return read_png(png);
}

/* A page of the sheets for a set of one tile. */
static GdkPixbuf *print_page(TmSheetOptions options, const char *page)
{
    g_autoptr(TmTileSet) set =
        tm_tile_set_read_text("<tileset id='t'><tile id='A'><monastery/></tile></tileset>", NULL, NULL);
    return print_page_of(set, options, page);
}

typedef struct {
    double start, end;
} Extent;

/* From the first ink to the last along a line across the page, or else down it within `from` and `to`. */
static Extent ink(GdkPixbuf *page, gboolean across, double line, double from, double to)
{
    Extent extent = {INFINITY, 0};
    for (int i = (int)(from * PIXELS_PER_MM); i < (int)(to * PIXELS_PER_MM); i++) {
        gsize x = (gsize)(across ? i : line * PIXELS_PER_MM);
        gsize y = (gsize)(across ? line * PIXELS_PER_MM : i);
        if (gdk_pixbuf_read_pixels(
                page)[y * gdk_pixbuf_get_rowstride(page) + x * gdk_pixbuf_get_n_channels(page) + 2] < 235)
            extent = (Extent){fmin(extent.start, i / PIXELS_PER_MM), (i + 1) / PIXELS_PER_MM};
    }
    return extent;
}

static void assert_length(Extent extent, double length)
{
    g_assert_cmpfloat_with_epsilon(extent.end - extent.start, length, TOLERANCE);
}

static void test_tile_size(void)
{
    TmSheetOptions options = TM_SHEET_DEFAULTS;
    options.bleed = 0;
    g_autoptr(GdkPixbuf) a4 = print_page(options, "1");
    g_assert_cmpfloat_with_epsilon(gdk_pixbuf_get_width(a4), 2100, 1.5);
    assert_length(ink(a4, TRUE, 50, 0, 209), 45);
    assert_length(ink(a4, FALSE, 30, 14, 270), 45);
    assert_length(ink(a4, TRUE, 286.5, 0, 115), 100.1);

    options.paper = TM_PAPER_LETTER;
    options.tile_size = 38.5;
    g_autoptr(GdkPixbuf) letter = print_page(options, "1");
    g_assert_cmpfloat_with_epsilon(gdk_pixbuf_get_height(letter), 2794, 1.5);
    assert_length(ink(letter, TRUE, 45, 0, 209), 38.5);
}

static void test_bleed_marks_and_backs(void)
{
    TmSheetOptions options = TM_SHEET_DEFAULTS;
    options.backs = TRUE;
    g_autoptr(GdkPixbuf) front = print_page(options, "1");
    g_autoptr(GdkPixbuf) back = print_page(options, "2");
    Extent across = ink(front, TRUE, 50, 0, 209);
    Extent down = ink(front, FALSE, 30, 14, 270);
    Extent marks = ink(front, TRUE, down.start - 2, 0, 209);
    assert_length(across, 48);
    assert_length(marks, 45.1);
    g_assert_cmpfloat_with_epsilon(marks.start, across.start + 1.5, TOLERANCE);
    g_assert_cmpfloat_with_epsilon(ink(back, TRUE, 50, 0, 209).end, 210 - across.start, TOLERANCE);
    g_assert_cmpfloat_with_epsilon(ink(back, FALSE, 180, 14, 270).start, down.start, TOLERANCE);
}

static void test_counts(void)
{
    g_autoptr(TmPages) base = tm_sheets_new(tm_builtin_tile_set("base"), &TM_SHEET_DEFAULTS, NULL);
    g_autoptr(TmPages) plague = tm_sheets_new(tm_builtin_tile_set("plague"), &TM_SHEET_DEFAULTS, NULL);
    g_assert_cmpuint(base->count, ==, 4);
    g_assert_cmpuint(plague->count, ==, 2);
    g_autofree char *pdf = scratch("plague.pdf");
    g_assert_true(tm_pages_save_pdf(plague, pdf, NULL, NULL));
    g_autofree char *bitmaps = run(TM_NAMES("pdfimages", "-list", pdf));
    g_assert_null(strstr(bitmaps, " image "));
    g_autoptr(TmTileSet) empty = tm_tile_set_new("none", "None");
    g_assert_null(tm_sheets_new(empty, &TM_SHEET_DEFAULTS, NULL));
}

static void assert_rule_sheet(const char *id, const char *example, const char *pattern)
{
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_autoptr(TmPages) pages =
        tm_rule_sheet_new(tm_builtin_tile_set(id), NULL, TM_NAMES(example), TM_PAPER_A4, problems);
    g_autofree char *pdf = scratch("rules.pdf");
    g_assert_true(tm_pages_save_pdf(pages, pdf, NULL, NULL));
    g_autofree char *text = run(TM_NAMES("pdftotext", "-raw", pdf, "-"));
    if (!g_pattern_match_simple(pattern, text))
        g_test_fail_printf("%s does not match %s", text, pattern);
}

static void test_rule_sheet(void)
{
    assert_rule_sheet("wells", "workshop/wells", "Wells*Tiles*A*×*Symbols*Well*Rules*each*Example*Three*");
    assert_rule_sheet("wells", "workshop/wells",
                      "*Example*The road is complete\nThe road at*“Wells”?adds?*points.*");
    assert_rule_sheet("mage-witch", "expansions/mage-witch", "*Rules*witch*Example*");
    assert_rule_sheet("king-robber", "expansions/king-robber",
                      "*Example*Ana has completed the city. The rule*");
    assert_rule_sheet("bazaars", NULL, "*Rules*auction*");
    assert_rule_sheet("wanderers", "workshop/wanderers", "*Symbols*Pennant*Rules*");
    assert_rule_sheet("gifts", "workshop/gifts", "*Components*Road sweeper*Rules*Example*Credits*");
    assert_rule_sheet("dirt-roads", "workshop/dirt-roads", "*never pays*Tiles*Example*Edges differ*");
    g_autoptr(TmProblems) problems = tm_problems_new();
    g_assert_null(
        tm_rule_sheet_new(tm_builtin_tile_set("wells"), NULL, TM_NAMES("base"), TM_PAPER_A4, problems));
}

#define OWN_SET(bonus)                                                                          \
    "<tileset id='own'><symbol id='toll' icon='coin'/>"                                         \
    "<select id='a' name='Toll gate' what='tiles' symbol='toll'/>"                              \
    "<select id='b' name='Road' what='tiles'/>"                                                 \
    "<value id='tolls' name='Tolls' on='road' if='count(toll) and size(a)' bonus='" bonus "'/>" \
    "<tile id='A' edges='FRFF' count='1'><road sides='E' symbols='toll'/></tile>"               \
    "<tile id='B' edges='FRFR' count='20'><road sides='E'/><road sides='W'/></tile></tileset>"

/* Seven ordinary roads are scored before the one with a toll, under a rule that is not saved yet. */
static void test_example_shows_the_rule_as_seen(void)
{
    g_autofree char *file = scratch("own.xml");
    g_assert_true(g_file_set_contents(file, OWN_SET("10"), -1, NULL));
    g_autoptr(GString) game = g_string_new("<scenario><use file='own.xml'/><player color='red'/>"
                                           "<position><tile at='0,0' type='own/B'/></position><play>");
    for (guint i = 1; i <= 8; i++)
        g_string_append_printf(
            game, "<turn tile='own/%c'><place at='%u,0' rotate='180'/><deploy on='road:W'/></turn>",
            i < 8 ? 'B' : 'A', i);
    g_autofree char *example = scratch("game.xml");
    g_assert_true(g_file_set_contents(example, g_string_append(game, "</play></scenario>")->str, -1, NULL));
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(OWN_SET("40"), file, NULL);
    g_autoptr(TmPages) pages = tm_rule_sheet_new(set, file, TM_NAMES(example), TM_PAPER_A4, NULL);
    g_autofree char *pdf = scratch("own.pdf");
    g_assert_true(tm_pages_save_pdf(pages, pdf, NULL, NULL));
    g_autofree char *text = run(TM_NAMES("pdftotext", "-raw", pdf, "-"));
    g_assert_true(g_pattern_match_simple("*Terms\nToll gate*Example*scores 42*", text));
    g_assert_null(strstr(text, "\nRoad\n"));
    g_assert_null(strstr(text, "scores 2"));
    g_assert_null(strstr(text, "Strength"));
}

static void test_equal_awards_share_a_picture(void)
{
    g_autofree char *file = scratch("gift.xml");
    g_autofree char *example = scratch("gift-game.xml");
    g_autofree char *pdf = scratch("gift.pdf");
    g_assert_true(g_file_set_contents(file,
                                      "<tileset id='gift'><trigger id='gift' name='Alms' when='end'>"
                                      "<points amount='6'/></trigger></tileset>",
                                      -1, NULL));
    g_assert_true(
        g_file_set_contents(example,
                            "<scenario><use tileset='base'/><use file='gift.xml'/><player color='red'/>"
                            "<player color='blue'/><play><end/></play></scenario>",
                            -1, NULL));
    g_autoptr(TmTileSet) set = tm_tile_set_read_file(file, NULL);
    g_autoptr(TmPages) pages = tm_rule_sheet_new(set, file, TM_NAMES(example), TM_PAPER_A4, NULL);
    g_assert_true(tm_pages_save_pdf(pages, pdf, NULL, NULL));
    g_autofree char *text = run(TM_NAMES("pdftotext", "-raw", pdf, "-"));
    g_assert_true(g_pattern_match_simple("*Example*Alms\nRed scores 6*“Alms”.\nBlue scores 6*", text));
}

static void test_pictures(void)
{
    g_autoptr(TmPages) pictures = tm_tile_pictures_new(tm_builtin_tile_set("porxada"), 45, NULL);
    g_autofree char *folder = scratch("art");
    g_autofree char *png = scratch("art/porxada-A.png");
    g_assert_true(tm_tile_pictures_save(pictures, folder, 600, NULL, NULL));
    g_autoptr(GdkPixbuf) pixbuf = read_png(png);
    g_assert_cmpint(gdk_pixbuf_get_width(pixbuf), ==, 1063);
    g_assert_cmpstr(gdk_pixbuf_get_option(pixbuf, "x-dpi"), ==, "600");
    g_assert_false(tm_tile_pictures_save(pictures, folder, 300, NULL, NULL));

    g_autofree char *svg = scratch("art/porxada-A.svg");
    g_autofree char *text = NULL;
    g_assert_true(tm_tile_pictures_save(pictures, folder, TM_DPI_VECTORS, NULL, NULL));
    g_assert_true(g_file_get_contents(svg, &text, NULL, NULL));
    g_assert_true(g_pattern_match_simple("*width=\"45mm\"*", text));
}

static void test_pieces(void)
{
    static const struct {
        const char *set, *piece;
        guint count;
    } rows[] = {{"plague", "flea", 18},
                {"plague", "outbreak", 6},
                {"tower", "floors", 30},
                {"bridges-castles", "bridges", 12},
                {"bridges-castles", "bridge-ns", 0},
                {"princess-dragon", "dragon", 1},
                {"porxada", "porxada-token", 6},
                {"abbey-mayor", "barn", 6},
                {"robbers", "robber-space", 6},
                {"abbey-mayor", "abbeys", 0}};
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GArray) pieces = tm_print_list_tokens(tm_builtin_tile_set(rows[i].set));
        guint count = 0;
        for (guint k = 0; k < pieces->len; k++) {
            const TmPrintPiece *piece = &g_array_index(pieces, TmPrintPiece, k);
            count += g_strcmp0(piece->figure ? piece->figure : piece->front, rows[i].piece) == 0
                         ? piece->count
                         : 0;
        }
        g_assert_cmpuint(count, ==, rows[i].count);
    }
}

static void test_tokens_for_symbols(void)
{
    static const struct {
        const char *amount;
        guint count;
    } rows[] = {{"count(bell)", 14}, {"2 * count(bell)", 28}, {"min(count(bell), 1)", 12}, {"1", 12}};
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = g_strdup_printf(
            "<tileset id='x'><symbol id='bell'/><token id='chime'/>"
            "<trigger id='cast' when='completed'><give token='chime' amount='%s'/></trigger>"
            "<tile id='A' edges='CFFF' count='7'><city sides='N' symbols='bell bell'/></tile></tileset>",
            rows[i].amount);
        g_autoptr(TmTileSet) set = tm_tile_set_read_text(text, NULL, NULL);
        g_autoptr(GArray) pieces = tm_print_list_tokens(set);
        g_assert_cmpuint(g_array_index(pieces, TmPrintPiece, 0).count, ==, rows[i].count);
    }
}

static void test_chosen_tiles(void)
{
    const TmTileSet *base = tm_builtin_tile_set("base");
    g_autoptr(TmPrintRun) run = tm_print_run_new(base, &(TmSheetOptions){.chosen = "B, C:3"}, NULL);
    g_assert_cmpuint(run->tiles->len, ==, 2);
    g_assert_cmpuint(g_array_index(run->tiles, TmPrintPiece, 0).count, ==, 4);
    g_assert_cmpuint(g_array_index(run->tiles, TmPrintPiece, 1).count, ==, 3);
    g_autoptr(GError) error = NULL;
    g_assert_null(tm_print_run_new(base, &(TmSheetOptions){.chosen = "B nope"}, &error));
    g_assert_nonnull(strstr(error->message, "“nope”"));
}

static void test_parts(void)
{
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(
        "<tileset id='long' name='Long'><tile id='A' count='3'/><tile id='B' part-of='A'/></tileset>", NULL,
        NULL);
    g_autoptr(GArray) pieces = tm_print_list_tiles(set);
    g_assert_cmpuint(pieces->len, ==, 2);
    g_assert_cmpuint(g_array_index(pieces, TmPrintPiece, 1).count, ==, 3);

    /* Each is in one piece, with a bleed only around it. Two fill the first row. */
    TmSheetOptions options = TM_SHEET_DEFAULTS;
    options.backs = TRUE;
    g_autoptr(GdkPixbuf) front = print_page_of(set, options, "1");
    g_autoptr(GdkPixbuf) back = print_page_of(set, options, "2");
    Extent third = ink(front, TRUE, 100, 0, 209);
    assert_length(third, 93);
    g_assert_cmpfloat_with_epsilon(ink(back, TRUE, 100, 0, 209).end, 210 - third.start, TOLERANCE);
}

static void test_die_and_unlimited_token(void)
{
    g_autoptr(TmTileSet) set = tm_tile_set_read_text(
        "<tileset id='luck' name='Luck'><token id='coin' name='Coin'/><die id='die' name='Die'/></tileset>",
        NULL, NULL);
    g_autoptr(TmPages) pages = tm_rule_sheet_new(set, NULL, (const char *const[]){NULL}, TM_PAPER_A4, NULL);
    g_autofree char *pdf = scratch("luck.pdf");
    g_assert_true(tm_pages_save_pdf(pages, pdf, NULL, NULL));
    g_autofree char *text = run(TM_NAMES("pdftotext", "-raw", pdf, "-"));
    g_assert_nonnull(strstr(text, "Coin, as many"));
    g_assert_null(strstr(text, "×"));
}

static void test_own_back(void)
{
    g_autofree char *back = scratch("back.svg");
    TmSheetOptions options = TM_SHEET_DEFAULTS;
    options.backs = TRUE;
    options.back = back;
    g_assert_null(tm_print_run_new(tm_builtin_tile_set("base"), &options, NULL));
    g_assert_true(g_file_set_contents(back,
                                      "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><path "
                                      "d='M0 0h9v9H0' fill='#00f'/></svg>",
                                      -1, NULL));
    g_autoptr(GdkPixbuf) page = print_page(options, "2");
    const guchar *pixels = gdk_pixbuf_read_pixels(page);
    guint blue = 0;
    for (gsize y = 0; y < (gsize)gdk_pixbuf_get_height(page); y++) {
        for (gsize x = 0; x < (gsize)gdk_pixbuf_get_width(page); x++) {
            const guchar *pixel =
                pixels + y * gdk_pixbuf_get_rowstride(page) + x * gdk_pixbuf_get_n_channels(page);
            blue += pixel[0] < 50 && pixel[2] > 200;
        }
    }
    g_assert_cmpfloat_with_epsilon(sqrt(blue) / PIXELS_PER_MM, TM_PRINT_TILE_SIZE + 2 * TM_PRINT_BLEED,
                                   2 * TOLERANCE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/print/tile-size", test_tile_size);
    g_test_add_func("/print/bleed-marks-and-backs", test_bleed_marks_and_backs);
    g_test_add_func("/print/counts", test_counts);
    g_test_add_func("/print/chosen-tiles", test_chosen_tiles);
    g_test_add_func("/print/parts", test_parts);
    g_test_add_func("/print/die-and-unlimited-token", test_die_and_unlimited_token);
    g_test_add_func("/print/own-back", test_own_back);
    g_test_add_func("/print/rule-sheet", test_rule_sheet);
    g_test_add_func("/print/equal-awards", test_equal_awards_share_a_picture);
    g_test_add_func("/print/pictures", test_pictures);
    g_test_add_func("/print/pieces", test_pieces);
    g_test_add_func("/print/example-shows-the-rule-as-seen", test_example_shows_the_rule_as_seen);
    g_test_add_func("/print/tokens-for-symbols", test_tokens_for_symbols);
    return g_test_run();
}
