/* Trees, mountains and crops, no two alike. A prop's tint is its main colour. */
#include "art/tile/solids.h"

#define BARK 0x5E4128
#define DEEP 0x16301C
#define SUNLIT 0xE8F08C

static void cast_round_shadow(const TmCanvas *canvas, const TmProp *prop, double height, double radius)
{
    tm_path_ellipse(canvas->cr, tm_shadow_of(prop->foot, height * prop->scale), radius * prop->scale * 1.1,
                    radius * prop->scale * .6);
}

/* Coats of ever lighter leaves, each nearer to the light. */
static void paint_crown(const TmCanvas *canvas, const TmProp *prop, double height, TmPoint radii)
{
    cairo_t *cr = canvas->cr;
    gboolean is_rich = canvas->detail == TM_DETAIL_RICH;
    TmPoint center = {prop->foot.x, prop->foot.y - height * prop->scale};
    radii = (TmPoint){radii.x * prop->scale, radii.y * prop->scale};
    tm_path_blob(cr, center, radii, is_rich ? 11 : 7, .5, prop->seed);
    tm_draw_path(cr, tm_pen(tm_rgb_mix(prop->tint, DEEP, .36), tm_rgb_mix(prop->tint, DEEP, .72),
                            is_rich ? .0022 : .004));
    tm_path_blob(cr, tm_point_move(center, radii, -.14), (TmPoint){radii.x * .78, radii.y * .76},
                 is_rich ? 10 : 6, .5, ~prop->seed);
    tm_draw_path(cr, tm_pen_fill(prop->tint));
    guint n_tufts = is_rich ? 4 : canvas->detail == TM_DETAIL_FULL;
    for (guint i = 0; i < n_tufts; i++) {
        static const TmPoint places[] = {{-.3, -.4}, {.16, -.42}, {-.48, .02}, {.02, .04}};
        double size = radii.x * (i == 0 ? .36 : .24);
        tm_path_blob(cr, (TmPoint){center.x + places[i].x * radii.x, center.y + places[i].y * radii.y},
                     (TmPoint){size, size * .8}, 5, .5, tm_seed(prop->seed, i));
    }
    tm_draw_path(cr, tm_pen_fill(tm_rgb_mix(prop->tint, SUNLIT, .36)));
}

static void paint_trunk(const TmCanvas *canvas, const TmProp *prop)
{
    tm_path_polyline(canvas->cr, (TmPoint[]){prop->foot, {prop->foot.x, prop->foot.y - .035 * prop->scale}},
                     2);
    tm_draw_path(canvas->cr, tm_pen_line(BARK, .0095 * prop->scale));
}

void tm_paint_tree(const TmCanvas *canvas, const TmProp *prop)
{
    if (canvas->casts_shadows) {
        cast_round_shadow(canvas, prop, .04, .042);
        return;
    }
    paint_trunk(canvas, prop);
    paint_crown(canvas, prop, .056, (TmPoint){.048, .044});
}

void tm_paint_poplar(const TmCanvas *canvas, const TmProp *prop)
{
    if (canvas->casts_shadows) {
        cast_round_shadow(canvas, prop, .045, .027);
        return;
    }
    paint_trunk(canvas, prop);
    paint_crown(canvas, prop, .062, (TmPoint){.022, .057});
}

void tm_paint_bush(const TmCanvas *canvas, const TmProp *prop)
{
    if (canvas->casts_shadows)
        cast_round_shadow(canvas, prop, .018, .023);
    else
        paint_crown(canvas, prop, .008, (TmPoint){.026, .021});
}

void tm_paint_fir(const TmCanvas *canvas, const TmProp *prop)
{
    static const TmStroke fir[] = {
        {"M0 0V-3", TM_LINE(BARK, .9), TM_DETAIL_LOW},
        {"M0 -12.4Q1 -10 2.2 -8.4L1.2 -8.4Q2 -6.4 3.3 -5L2.1 -5Q3 -3 4.3 -1.9Q0 -.2 -4.3 -1.9Q-3 -3 -2.1 "
         "-5L-3.3 -5"
         "Q-2 -6.4 -1.2 -8.4L-2.2 -8.4Q-1 -10 0 -12.4Z",
         {TM_PAINT_TINT_SHADE, TM_PAINT_TINT_DARK, .3},
         TM_DETAIL_LOW},
        {"M0 -12L-1.9 -8.6 .4 -8.2ZM-1 -8L-2.9 -5.2 .7 -4.7 .2 -7.6ZM-1.9 -4.7L-3.8 -2 .9 -1.4 .4 -4.2Z",
         TM_FILL(TM_PAINT_TINT), TM_DETAIL_MEDIUM},
        {"M-.3 -10.8L-1.2 -9M-1 -7.2L-2 -5.6M-.2 -6.8L-.6 -5.4M-1.8 -4L-2.8 -2.4M-.7 -3.8L-1.2 -2.2",
         TM_LINE(TM_PAINT_TINT_LIGHT, .25), TM_DETAIL_RICH},
        {0},
    };
    TmProp sprite = *prop;
    sprite.sprite = fir;
    sprite.angle = 0;
    if (canvas->casts_shadows)
        cast_round_shadow(canvas, prop, .04, .034);
    else
        tm_paint_sprite(canvas, &sprite);
}

#define N_STEPS 5

/* A broken line down from the summit. */
static void find_ridge(const TmProp *prop, guint index, TmPoint summit, TmPoint end,
                       TmPoint points[N_STEPS + 1])
{
    for (guint i = 0; i <= N_STEPS; i++) {
        points[i] = tm_point_mix(summit, end, (double)i / N_STEPS);
        if (i > 0 && i < N_STEPS)
            points[i].x += (i % 2 ? 1 : -1) * tm_noise(prop->seed, 20 + 8 * index + i, 0, .011) * prop->scale;
    }
}

static void add_flank(cairo_t *cr, const TmPoint *a, const TmPoint *b, guint n_steps)
{
    tm_path_polyline(cr, a, n_steps + 1);
    TmPoint notch = tm_point_mix(a[n_steps], b[n_steps], .5);
    notch = tm_point_mix(notch, a[0], n_steps < N_STEPS ? .3 : .04);
    cairo_line_to(cr, notch.x, notch.y);
    for (guint i = n_steps; i > 0; i--)
        cairo_line_to(cr, b[i].x, b[i].y);
    cairo_close_path(cr);
}

/* At scale 1 it is .2 wide and .13 high. Larger ones carry snow. */
void tm_paint_peak(const TmCanvas *canvas, const TmProp *prop)
{
    static const TmPoint feet[] = {{-.1, -.006}, {-.035, .018}, {.028, .022}, {.1, -.004}};
    static const double lights[] = {-1.3, -.5, .75};
    cairo_t *cr = canvas->cr;
    if (canvas->casts_shadows) {
        cast_round_shadow(canvas, prop, .06, .07);
        return;
    }
    TmPoint lean = {tm_noise(prop->seed, 10, -.018, .018), tm_noise(prop->seed, 11, -.135, -.11)};
    TmPoint ridges[G_N_ELEMENTS(feet)][N_STEPS + 1];
    for (guint i = 0; i < G_N_ELEMENTS(feet); i++)
        find_ridge(prop, i, tm_point_move(prop->foot, lean, prop->scale),
                   tm_point_move(prop->foot, feet[i], prop->scale), ridges[i]);
    for (guint i = 0; i < G_N_ELEMENTS(lights); i++) {
        TmRgb rock = tm_rgb_lit(prop->tint, lights[i]);
        add_flank(cr, ridges[i], ridges[i + 1], N_STEPS);
        tm_draw_path(cr, tm_pen(rock, rock, .002));
        if (prop->scale < 1.25)
            continue;
        add_flank(cr, ridges[i], ridges[i + 1], 2);
        tm_draw_path(cr, tm_pen_fill(lights[i] > 0 ? 0xC3CBDD : 0xFCFCF8));
    }
    for (guint i = 0; i < 6 && canvas->detail == TM_DETAIL_RICH; i++) {
        TmPoint from = ridges[i % 3 + (i > 2)][2 + i % 2];
        TmPoint across =
            tm_point_mix(ridges[i % 3][4], ridges[i % 3 + 1][4], tm_noise(prop->seed, 60 + i, .3, .7));
        tm_path_polyline(cr, (TmPoint[]){from, across}, 2);
    }
    tm_draw_path_alpha(cr, tm_pen_line(TM_RGB_INK, .002), .3);
    tm_path_polyline(cr, ridges[0], N_STEPS + 1);
    tm_path_polyline(cr, ridges[3], N_STEPS + 1);
    tm_path_polyline(cr, ridges[2], N_STEPS - 1);
    TmPen pen = tm_canvas_face_pen(canvas, prop->tint);
    tm_draw_path(cr, tm_pen_line(pen.line, pen.width));
}

void tm_paint_rock(const TmCanvas *canvas, const TmProp *prop)
{
    if (canvas->casts_shadows) {
        cast_round_shadow(canvas, prop, .014, .018);
        return;
    }
    TmPoint radii = {.021 * prop->scale, .016 * prop->scale};
    TmPoint center = {prop->foot.x, prop->foot.y - .4 * radii.y};
    tm_path_blob(canvas->cr, center, radii, 6, 0, prop->seed);
    tm_draw_path(canvas->cr, tm_canvas_face_pen(canvas, tm_rgb_lit(prop->tint, .3)));
    tm_path_blob(canvas->cr, tm_point_move(center, radii, -.18), (TmPoint){radii.x * .66, radii.y * .58}, 6,
                 0, prop->seed);
    tm_draw_path(canvas->cr, tm_pen_fill(tm_rgb_lit(prop->tint, -1.3)));
}

/* A strip of tilled land, in hundredths of a tile. */
static void paint_strip(const TmCanvas *canvas, TmSeed seed, double top, double bottom)
{
    static const TmRgb crops[][2] = {{0xE6CC6A, 0xC7A544},
                                     {0xE9D582, 0xCDB050},
                                     {0xB99A66, 0x6F9A45},
                                     {0xAE8C5C, 0x8F6E44},
                                     {0xD3D67C, 0x6F9A45}};
    const TmRgb *colors = TM_PICK(seed, 0, crops);
    cairo_t *cr = canvas->cr;
    double left = tm_noise(seed, 1, -10.5, -8);
    double right = tm_noise(seed, 2, 8, 10.5);
    tm_path_rounded_rectangle(cr, left, top, right - left, bottom - top, 1);
    tm_draw_path(cr, tm_pen(colors[0], tm_rgb_mix(colors[0], TM_RGB_GRASS_DARK, .65), .5));
    guint n_rows = (guint)((bottom - top) / (canvas->detail == TM_DETAIL_RICH ? 1.25 : 2.2));
    for (guint row = 0; row < n_rows; row++) {
        double y = top + (row + .5) * (bottom - top) / n_rows;
        cairo_move_to(cr, left + .9, y);
        cairo_curve_to(cr, -3, y - .4, 3, y + .4, right - .9, y);
    }
    gboolean is_planted = canvas->detail == TM_DETAIL_RICH && colors[0] != crops[3][0];
    cairo_set_dash(cr, (const double[]){.25, .85}, is_planted ? 2 : 0, 0);
    tm_draw_path(cr, tm_pen_line(colors[1], is_planted ? .8 : .6));
    cairo_set_dash(cr, NULL, 0, 0);
}

void tm_paint_plot(const TmCanvas *canvas, const TmProp *prop)
{
    double split = tm_noise(prop->seed, 10, -2, 2);
    tm_draw_begin(canvas->cr, prop->foot, prop->scale / 100);
    cairo_scale(canvas->cr, 1, .85);
    cairo_rotate(canvas->cr, prop->angle);
    paint_strip(canvas, tm_seed(prop->seed, 11), -7.5, split - .25);
    paint_strip(canvas, tm_seed(prop->seed, 12), split + .25, 7.5);
    cairo_restore(canvas->cr);
}
