#include "art/board/figure.h"

#include "art/board/colors.h"
#include "art/board/lettering.h"

/* Shapes are drawn about 0,0, a hundred units to a follower's height. */
#define UNIT 0.0036
#define HALO_WIDTH 12
#define LINE_WIDTH 3.4
#define LYING_SQUASH 0.92
/* Smaller than this on a screen, a figure is only its outline and colour. */
#define MIN_DETAILED_PIXELS 14

/* From a figure's face to its back: they are cut from a thick board. */
static const TmPoint depth = {5.5, 4};

typedef struct {
    const char *type;
    const char *outline;
    const char *parts;   /* Drawn over the body in its own colour, or NULL */
    const char *details; /* Lines in the emblem's colour, or NULL */
    TmPoint emblem;
    TmPoint extent;
    double scale;
    gboolean can_lie;
} Shape;

#define FOLLOWER_OUTLINE                                                                                    \
    "M-12 -16C-24 -14 -40 -8 -43 2C-44 10 -34 12 -22 9C-25 20 -34 32 -35 42Q-35 46 -31 46L-11 46Q-8 46 -7 " \
    "43L0 26L7 43Q8 46 11 46L31 46Q35 46 35 42C34 32 25 20 22 9C34 12 44 10 43 2C40 -8 24 -14 12 -16C24 "   \
    "-27 18 -48 0 -48C-18 -48 -24 -27 -12 -16Z"

static const Shape shapes[] = {
    {"follower", FOLLOWER_OUTLINE, NULL, NULL, {0, 6}, {92, 100}, 1, TRUE},
    {"big-follower", FOLLOWER_OUTLINE, NULL, "M-19 22L19 22", {0, 3}, {92, 100}, 1.28, TRUE},
    {"mayor",
     "M-11 -8C-28 -5 -34 20 -40 48Q-40 52 -36 52L36 52Q40 52 40 48C34 20 28 -5 11 -8Q19 -15 17 -27L30 -27L30 "
     "-34L17 -34L20 -54L-20 -54L-17 -34L-30 -34L-30 -27L-17 -27Q-19 -15 -11 -8Z",
     NULL,
     "M-15 -1Q0 22 15 -1M-13 -35L13 -35",
     {0, 27},
     {86, 112},
     1,
     FALSE},
    {"wagon",
     "M-44 20L-44 0L-39 -2C-49 -44 -22 -37 0 -36C22 -37 49 -44 39 -2L44 0L44 20L39 22C45 50 3 50 9 "
     "22L-9 22C-3 50 -45 50 -39 22Z",
     "O-24 28 15.5 15.5O24 28 15.5 15.5",
     "M-36 2L36 2M-22 -29Q-25 -16 -22 -5M22 -29Q25 -16 22 -5M-32 28L-16 28M-24 20L-24 36M16 28L32 28M24 "
     "20L24 36",
     {0, -16},
     {94, 88},
     1.08,
     FALSE},
    {"barn",
     "M-40 42L-40 0L-48 0L-33 -27L0 -44L33 -27L48 0L40 0L40 42Z",
     NULL,
     "M-17 37L-17 6L17 6L17 37ZM-17 6L17 37M17 6L-17 37",
     {0, -16},
     {100, 92},
     1.22,
     FALSE},
    {"pig",
     "M-38 -6C-36 -28 0 -31 16 -23L27 -33L30 -17Q36 -12 38 -7L47 -6L47 8L36 10Q32 17 25 20L25 34L12 34L10 "
     "23L-14 23L-16 34L-29 34L-30 17Q-39 8 -38 -1Q-52 -4 -47 -16Q-43 -8 -38 -6Z",
     NULL,
     "O27 -8 1 1",
     {-6, -2},
     {102, 74},
     1,
     FALSE},
    {"builder",
     "M-36 46L-36 37L-28 33L-29 4Q-29 -8 -20 -12Q-27 -18 -26 -27L-32 -27L-32 -32L-26 -33C-24 -52 4 -52 6 "
     "-33L12 -32L12 -27L6 -27Q7 -18 0 -12L24 -6L24 -24L16 -24L16 -41L44 -41L44 -24L34 -24L34 14L24 14L24 "
     "7L9 6L8 33L16 37L16 46Z",
     "M16 -24L16 -41L44 -41L44 -24Z",
     "M-21 -30L1 -30M-23 32L3 32",
     {-10, 11},
     {90, 100},
     1,
     FALSE},
};

/* Bears the first letter of its type in place of a face. */
static const Shape pawn = {
    NULL,
    "M-12 -5C-34 -20 -22 -48 0 -48C22 -48 34 -20 12 -5C14 14 30 26 32 42Q32 46 28 46L-28 46Q-32 46 -32 "
    "42C-30 26 -14 14 -12 -5Z",
    NULL,
    NULL,
    {0, 26},
    {72, 100},
    1,
    FALSE,
};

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

/* One figure being painted. */
typedef struct {
    cairo_t *cr;
    const Shape *shape;
    const Livery *livery;
    gboolean lying;
} Figure;

static const Shape *find_shape(const char *type)
{
    for (guint i = 0; i < G_N_ELEMENTS(shapes); i++)
        if (g_strcmp0(shapes[i].type, type) == 0)
            return &shapes[i];
    return &pawn;
}

TmPoint tm_figure_extent(const char *type, gboolean lying)
{
    const Shape *shape = find_shape(type);
    TmPoint extent = {shape->extent.x * shape->scale * UNIT, shape->extent.y * shape->scale * UNIT};
    return lying ? (TmPoint){extent.y, extent.x * LYING_SQUASH} : extent;
}

gboolean tm_figure_can_lie(const char *type)
{
    return find_shape(type)->can_lie;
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
    const Shape *shape = figure->shape;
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
    Figure figure = {cr, find_shape(type), &liveries[color % TM_N_COLORS], lying};
    tm_draw_begin(cr, (TmPoint){0, 0}, UNIT * figure.shape->scale);
    if (look == TM_FIGURE_ABSENT) {
        draw_part(&figure, figure.shape->outline, 0, tm_pen_line(0x8E8A90, 5), 0.8);
    } else if (look == TM_FIGURE_GHOST) {
        draw_ghost(&figure);
    } else {
        cairo_translate(cr, -depth.x / 2, -depth.y / 2);
        (is_tiny(cr) ? draw_tiny : draw_solid)(&figure);
    }
    if (figure.shape == &pawn && look != TM_FIGURE_ABSENT)
        tm_letter_initials(cr, (TmPoint){0, -26}, type, 1, 30,
                           look == TM_FIGURE_SOLID ? figure.livery->trim : TM_RGB_GREY);
    cairo_restore(cr);
}
