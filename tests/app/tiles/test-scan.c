/* From a scanned sheet to printed tiles, in the real window. */
#include "app/file-dialog.h"
#include "app/print/output-dialog.h"
#include "app/tiles/driver.h"
#include "art/tile/tile-art.h"
#include "formats/picture/bitmap.h"
#include "formats/tileset/builtin.h"

#define TILE 400
#define GAP 40
#define MARGIN 70

/* Five tiles of the base game in three columns, as a JPEG. */
static char *make_scan(void)
{
    static const char *const ids[] = {"E", "U", "N", "B", "V"};
    const int width = 2 * MARGIN + 3 * TILE + 2 * GAP;
    const int height = 2 * MARGIN + 2 * TILE + GAP;
    cairo_surface_t *paper = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(paper);
    cairo_set_source_rgb(cr, .98, .97, .95);
    cairo_paint(cr);
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autoptr(TmTileArt) art = tm_tile_art_get(tm_tile_set_find(tm_builtin_tile_set("base"), ids[i]), 0);
        guint row = i / 3;
        cairo_set_matrix(cr, &(cairo_matrix_t){TILE, 0, 0, TILE, MARGIN + i % 3 * (TILE + GAP),
                                               MARGIN + row * (TILE + GAP)});
        tm_tile_art_print(art, cr, 0);
    }
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_get_from_surface(paper, 0, 0, width, height);
    g_autoptr(GBytes) jpeg = tm_bitmap_encode(pixels, TRUE);
    cairo_destroy(cr);
    cairo_surface_destroy(paper);
    char *path = tm_test_scratch_path("scan.jpg");
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(jpeg, NULL), (gssize)g_bytes_get_size(jpeg), NULL));
    return path;
}

static guint count_in_file(const char *path, const char *word)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;
    guint count = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    for (gsize i = 0; i + strlen(word) <= length; i++)
        count += memcmp(bytes + i, word, strlen(word)) == 0;
    return count;
}

static gboolean is_slicing(void)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (GList *window = windows; window; window = window->next)
        if (tm_test_lookup(window->data, "sheet_view"))
            return TRUE;
    return FALSE;
}

static void test_scan_to_print(void)
{
    g_autofree char *scan = make_scan();
    g_autofree char *path =
        tm_test_scratch_file("painted.xml", "<tileset id='painted'>\n  <tile id='A'/>\n</tileset>\n");
    GtkWindow *window = tm_test_window_new(1280, 800);
    tm_test_window_open(window, path);
    TmSetModel *model = tm_drive_model(window);

    tm_test_click(tm_test_find(window, "tiles.slice"));
    tm_test_choose_file(window, scan);
    TM_TEST_WAIT_UNTIL(is_slicing());
    GtkWindow *dialog = tm_test_wait_for_dialog(window);
    tm_drive_take_picture(dialog, "tiles-slice");
    tm_test_click(tm_test_find(dialog, "accept"));
    tm_test_take_keyboard(window);
    g_assert_cmpuint(tm_set_model_count(model), ==, 5);
    g_assert_cmpuint(tm_problems_length(tm_set_model_get_problems(model)), ==, 0);
    const TmFraming *fifth = &tm_set_model_get_tile(model, 4)->look.framing;
    g_assert_cmpfloat_with_epsilon(fifth->left / fifth->width * TILE, MARGIN + TILE + GAP, 5);
    g_assert_cmpfloat_with_epsilon(fifth->top / fifth->height * TILE, MARGIN + TILE + GAP, 5);

    tm_drive_choose_edge(window, TM_SIDE_N, "City");
    tm_drive_drag_within(window, tm_drive_find_part(window, "field:E"), (TmPoint){.3, .75});
    g_assert_cmpfloat(tm_point_distance(tm_drive_find_part(window, "field:E"), (TmPoint){.3, .75}), <, .015);
    tm_set_model_select(model, 1, TM_NO_PART);
    tm_drive_drag(window, TM_SIDE_W, tm_side_middle(TM_SIDE_E));
    g_assert_nonnull(strstr(tm_drive_text(window), "edges=\"CFFF\""));
    g_assert_nonnull(strstr(tm_drive_text(window), "edges=\"FRFR\""));

    g_autofree char *pdf = tm_test_scratch_path("two.pdf");
    tm_set_model_choose(model, (TmTileChoice){(const guint[]){0, 1}, 2});
    tm_test_key("<Control>p");
    dialog = tm_test_wait_for_dialog(window);
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    tm_output_dialog_save(TM_OUTPUT_DIALOG(dialog), pdf);
    TM_TEST_WAIT_UNTIL(!dialog);
    /* Each tile is a JPEG of its own, with eight slivers for the bleed. */
    g_assert_cmpuint(count_in_file(pdf, "/DCTDecode"), ==, 2 * 9);
    tm_drive_close(window);
}

int main(int argc, char **argv)
{
    tm_test_app_init(&argc, &argv);
    g_test_add_func("/scan/to-print", test_scan_to_print);
    return tm_test_app_run();
}
