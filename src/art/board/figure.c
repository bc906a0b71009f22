#include "art/board/figure.h"

#include "art/board/colors.h"
#include "art/board/figure-shape.h"
#include "art/board/lettering.h"

/* Shapes are drawn about 0,0, a hundred units to a follower's height. */
#define HALO_WIDTH 12
#define LINE_WIDTH 3.4
#define LYING_SQUASH 0.92
/* Smaller than this on a screen, a figure is only its outline and colour. */
#define MIN_DETAILED_PIXELS 14

/* From a figure's face to its back: they are cut from a thick board. */
static const TmPoint depth = {5.5, 4};

typedef struct {
    TmRgb body;
    TmRgb trim;
    const char *emblem;
} Livery;

static const Livery liveries[TM_N_COLORS] = {
    [TM_COLOR_RED] = {0xD9421F, TM_RGB_WHITE, "O0 0 9.5 9.5"},
    [TM_COLOR_BLUE] = {0x1457D0, TM_RGB_WHITE, "M-8.5 -8.5H8.5V8.5H-8.5Z"},
    [TM_COLOR_GREEN] = {0x22AB84, TM_RGB_DARK, "M0 -11L11 8L-11 8Z"},
    [TM_COLOR_YELLOW] = {0xFFE03D, TM_RGB_DARK, "M0 -12L10 0L0 12L-10 0Z"},
    [TM_COLOR_BLACK] = {0x302D36, TM_RGB_WHITE,
                        "M0 -12.5L3.2 -4.4L11.9 -3.9L5.2 1.7L7.3 10.1L0 5.5L-7.3 10.1L-5.2 1.7L-11.9 "
                        "-3.9L-3.2 -4.4Z"},
    [TM_COLOR_PINK] = {0xF59EDA, TM_RGB_DARK, "M0 11C-20 -3 -8 -16 0 -5C8 -16 20 -3 0 11Z"},
};

const char *tm_figure_emblem(TmColor color)
{
    static const char *const signs[TM_N_COLORS] = {
        [TM_COLOR_RED] = "●",    [TM_COLOR_BLUE] = "■",  [TM_COLOR_GREEN] = "▲",
        [TM_COLOR_YELLOW] = "◆", [TM_COLOR_BLACK] = "★", [TM_COLOR_PINK] = "♥\uFE0E",
    };
    return signs[color];
}

TmRgb tm_figure_color(TmColor color)
{
    return liveries[color].body;
}

/* One figure being painted. */
typedef struct {
    cairo_t *cr;
    const TmFigureShape *shape;
    const Livery *livery;
    gboolean lying;
} Figure;

TmPoint tm_figure_extent(const char *type, gboolean lying)
{
    const TmFigureShape *shape = tm_figure_shape(type);
    TmPoint extent = shape->extent;
    return lying ? (TmPoint){extent.y, extent.x * LYING_SQUASH} : extent;
}

gboolean tm_figure_can_lie(const char *type)
{
    return tm_figure_shape(type)->can_lie;
}

/* Adds a part in the figure's pose, at a share of the way from its face to its back. */
static void add_part(const Figure *figure, const char *data, double back)
{
    cairo_save(figure->cr);
    cairo_translate(figure->cr, depth.x * back, depth.y * back);
    if (figure->lying) {
        cairo_scale(figure->cr, 1, LYING_SQUASH);
        cairo_rotate(figure->cr, -G_PI_2);
    }
    tm_path_data(figure->cr, data);
    cairo_restore(figure->cr);
}

static void draw_part(const Figure *figure, const char *data, double back, TmPen pen, double alpha)
{
    if (!data)
        return;
    add_part(figure, data, back);
    tm_draw_path_alpha(figure->cr, pen, alpha);
}

/* The emblem stays upright on a figure that lies down. */
static void draw_emblem(const Figure *figure, TmRgb color)
{
    TmPoint at = figure->shape->emblem;
    tm_draw_begin(figure->cr, figure->lying ? (TmPoint){at.y, -at.x} : at, 1);
    tm_draw_data(figure->cr, figure->livery->emblem, tm_pen_fill(color));
    cairo_restore(figure->cr);
}

static void draw_face(const Figure *figure)
{
    cairo_t *cr = figure->cr;
    TmRgb body = figure->livery->body;
    cairo_pattern_t *light = cairo_pattern_create_linear(-25, -45, 25, 45);
    TmRgb stops[] = {tm_rgb_mix(body, TM_RGB_WHITE, 0.3), body, tm_rgb_mix(body, TM_RGB_BLACK, 0.1)};
    for (guint i = 0; i < G_N_ELEMENTS(stops); i++)
        cairo_pattern_add_color_stop_rgb(light, i / 2.0, (stops[i] >> 16 & 0xFF) / 255.0,
                                         (stops[i] >> 8 & 0xFF) / 255.0, (stops[i] & 0xFF) / 255.0);
    add_part(figure, figure->shape->outline, 0);
    cairo_set_source(cr, light);
    cairo_fill_preserve(cr);
    cairo_pattern_destroy(light);
    tm_draw_path(cr, tm_pen_line(TM_RGB_DARK, LINE_WIDTH));
}

static void draw_solid(const Figure *figure)
{
    const TmFigureShape *shape = figure->shape;
    const Livery *livery = figure->livery;
    draw_part(figure, shape->outline, 1.8, tm_pen_line(TM_RGB_BLACK, HALO_WIDTH + 2), 0.22);
    add_part(figure, shape->outline, 1);
    draw_part(figure, shape->outline, 0, tm_pen_line(TM_RGB_WHITE, HALO_WIDTH), 1);
    draw_part(figure, shape->outline, 1,
              tm_pen(tm_rgb_mix(livery->body, TM_RGB_BLACK, 0.38), TM_RGB_DARK, LINE_WIDTH), 1);
    draw_face(figure);
    draw_part(figure, shape->parts, 0, tm_pen(livery->body, TM_RGB_DARK, LINE_WIDTH), 1);
    draw_part(figure, shape->details, 0, tm_pen_line(livery->trim, LINE_WIDTH), 1);
    draw_emblem(figure, livery->trim);
}

static void draw_tiny(const Figure *figure)
{
    draw_part(figure, figure->shape->outline, 0, tm_pen_line(TM_RGB_WHITE, 2.5 * HALO_WIDTH), 1);
    draw_part(figure, figure->shape->outline, 0, tm_pen_fill(figure->livery->body), 1);
}

static void draw_ghost(const Figure *figure)
{
    static const double dashes[] = {7, 9};
    TmRgb pale = tm_rgb_mix(figure->livery->body, TM_RGB_WHITE, 0.64);
    /* A light colour needs darkening to show as a line. */
    TmRgb line =
        tm_rgb_mix(figure->livery->body, TM_RGB_DARK, figure->livery->trim == TM_RGB_DARK ? 0.45 : 0.15);
    draw_part(figure, figure->shape->outline, 0, tm_pen_line(TM_RGB_WHITE, HALO_WIDTH + 2), 0.92);
    draw_part(figure, figure->shape->outline, 0, tm_pen_fill(pale), 0.92);
    draw_part(figure, figure->shape->details, 0, tm_pen_line(line, LINE_WIDTH), 0.55);
    draw_emblem(figure, line);
    cairo_set_dash(figure->cr, dashes, G_N_ELEMENTS(dashes), 0);
    draw_part(figure, figure->shape->outline, 0, tm_pen_line(line, 4.6), 1);
}

static gboolean is_tiny(cairo_t *cr)
{
    TmPoint height = {0, 100};
    cairo_user_to_device_distance(cr, &height.x, &height.y);
    gboolean is_paper = cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_PDF;
    return !is_paper && hypot(height.x, height.y) < MIN_DETAILED_PIXELS;
}

void tm_figure_paint(cairo_t *cr, const char *type, TmColor color, TmFigureLook look, gboolean lying)
{
    Figure figure = {cr, tm_figure_shape(type), &liveries[color % TM_N_COLORS], lying};
    tm_draw_begin(cr, (TmPoint){0, 0}, figure.shape->unit);
    if (look == TM_FIGURE_ABSENT) {
        draw_part(&figure, figure.shape->outline, 0, tm_pen_line(0x8E8A90, 5), 0.8);
    } else if (look == TM_FIGURE_GHOST) {
        draw_ghost(&figure);
    } else {
        cairo_translate(cr, -depth.x / 2, -depth.y / 2);
        (is_tiny(cr) ? draw_tiny : draw_solid)(&figure);
    }
    if (figure.shape->is_lettered && look != TM_FIGURE_ABSENT)
        tm_letter_initials(cr, (TmPoint){0, -26}, type, 1, 30,
                           look == TM_FIGURE_SOLID ? figure.livery->trim : TM_RGB_GREY);
    cairo_restore(cr);
}
