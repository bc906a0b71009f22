/* Diagrams and animations. librsvg draws each SVG, to be compared with our own PNG. */
#include "art/board/picture-private.h"
#include "formats/open.h"
#include "publish/diagram.h"

#include <librsvg/rsvg.h>

static TmTimeline *play(const char *id)
{
    g_autoptr(TmOpened) opened = tm_open(id, NULL);
    return tm_timeline_new(opened->scenario);
}

static cairo_surface_t *new_canvas(const TmPicture *picture)
{
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, tm_picture_get_width(picture),
                                      tm_picture_get_height(picture));
}

/* The mean difference of a colour channel, from 0 to 255. */
static double differ(const TmPicture *picture, GBytes *svg)
{
    RsvgHandle *handle = rsvg_handle_new_from_data(g_bytes_get_data(svg, NULL), g_bytes_get_size(svg), NULL);
    RsvgRectangle all = {0};
    g_assert_true(rsvg_handle_get_intrinsic_size_in_pixels(handle, &all.width, &all.height));
    cairo_t *cr[2];
    for (guint i = 0; i < 2; i++) {
        cairo_surface_t *surface = new_canvas(picture);
        cr[i] = cairo_create(surface);
        cairo_surface_destroy(surface);
    }
    tm_picture_paint(picture, cr[0]);
    g_assert_true(rsvg_handle_render_document(handle, cr[1], &all, NULL));
    g_object_unref(handle);
    gsize count = (gsize)4 * tm_picture_get_width(picture) * tm_picture_get_height(picture);
    const guchar *ours = cairo_image_surface_get_data(cairo_get_target(cr[0]));
    const guchar *theirs = cairo_image_surface_get_data(cairo_get_target(cr[1]));
    double sum = 0;
    for (gsize i = 0; i < count; i++)
        sum += abs(ours[i] - theirs[i]);
    cairo_destroy(cr[0]);
    cairo_destroy(cr[1]);
    return sum / (0.75 * (double)count);
}

static void test_svg_looks_the_same(void)
{
    g_autoptr(TmTimeline) timeline = play("barn");
    /* Below 64 pixels, all copies of a tile look alike in both. */
    TmDiagramOptions options = {.picture = {.tile_size = 60, .caption = "Fish & <chips>"}, .scores = TRUE};
    g_autoptr(GBytes) first = NULL;
    for (guint i = 0; i < tm_timeline_n_steps(timeline); i += 3) {
        g_autoptr(TmDiagram) diagram = tm_diagram_new(timeline, tm_timeline_step(timeline, i), &options);
        g_autoptr(GBytes) svg = tm_picture_export(diagram->picture, TM_PICTURE_SVG, NULL);
        g_assert_cmpfloat(differ(diagram->picture, svg), <, 2);
        first = first ? first : g_bytes_ref(svg);
        if (i == 6)
            g_assert_cmpfloat(differ(diagram->picture, first), >, 4);
    }
}

static void test_crop(void)
{
    g_autoptr(TmTimeline) timeline = play("barn");
    TmDiagramOptions options = {.picture = {.tile_size = 100, .hide_coordinates = TRUE},
                                .crop = TM_CROP_CELLS,
                                .corners = {{1, 0}, {0, 0}}};
    g_autoptr(TmDiagram) diagram = tm_diagram_new(timeline, tm_timeline_step(timeline, 0), &options);
    g_assert_cmpint(tm_picture_get_width(diagram->picture), ==, 260);
    g_assert_cmpint(tm_picture_get_height(diagram->picture), ==, 160);
}

static void test_animation(void)
{
    g_autoptr(TmTimeline) timeline = play("first-turns");
    const TmLine *line = tm_timeline_main_line(timeline);
    TmDiagramOptions options = {
        .picture.tile_size = 60, .crop = TM_CROP_CELLS, .corners = {{-2, -2}, {2, 2}}};
    g_autoptr(GBytes) svg = tm_diagram_animate(timeline, line->first, line->last, &options, 2, NULL);
    g_assert_nonnull(g_strstr_len(g_bytes_get_data(svg, NULL), (gssize)g_bytes_get_size(svg), "<animate "));
    g_autoptr(TmDiagram) last = tm_diagram_new(timeline, line->last, &options);
    g_assert_cmpfloat(differ(last->picture, svg), <, 2);
    g_autoptr(GError) error = NULL;
    g_assert_null(tm_diagram_animate(timeline, line->last, line->first, &options, 2, &error));
    g_assert_nonnull(strstr(error->message, "does not lead"));
}

static void test_puzzle_for_print(void)
{
    g_autoptr(TmTimeline) timeline = play("puzzles/two-stops");
    const TmStep *step = tm_timeline_step(timeline, 0);
    g_autofree char *task = tm_diagram_get_task(timeline, step);
    g_assert_cmpstr(task, ==, tm_timeline_scenario(timeline)->puzzle.prompt);
    TmDiagramOptions options = {.picture = {.tile_size = 40, .for_print = TRUE}, .scores = TRUE};
    g_autoptr(TmDiagram) diagram = tm_diagram_new(timeline, step, &options);
    g_assert_cmpuint(diagram->picture->coming.count, ==, tm_game_pile_size(tm_timeline_game(timeline, step)));
    g_assert_nonnull(strstr(diagram->picture->caption, "followers"));
    g_autoptr(GBytes) png = tm_picture_export(diagram->picture, TM_PICTURE_PNG, NULL);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(png);
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream(stream, NULL, NULL);
    g_assert_cmpint(MAX(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf)), >=, 2000);
    g_assert_cmpstr(gdk_pixbuf_get_option(pixbuf, "x-dpi"), ==, "300");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/diagram/svg-looks-the-same", test_svg_looks_the_same);
    g_test_add_func("/diagram/crop", test_crop);
    g_test_add_func("/diagram/animation", test_animation);
    g_test_add_func("/diagram/puzzle-for-print", test_puzzle_for_print);
    return g_test_run();
}
