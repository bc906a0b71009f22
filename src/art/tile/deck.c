/* The wooden bridge that play lays straight across a tile. */
#include "art/tile/plan.h"

/* Its shape is wider than its planks, so that a highlight shows along both rails. */
#define HALF_WIDTH .1
#define N_PLANKS 20
#define N_POSTS 4
#define PLANK 0xD9A566
#define PLANK_DARK 0xC48F52

static void add_shape(TmContours *contours, guint segment, TmSide side)
{
    const TmPoint corners[] = {
        {.5 - HALF_WIDTH, 0}, {.5 + HALF_WIDTH, 0}, {.5 + HALF_WIDTH, 1}, {.5 - HALF_WIDTH, 1}};
    TmLoop loop = {segment, contours->points->len, G_N_ELEMENTS(corners)};
    for (guint i = 0; i < loop.count; i++) {
        TmPoint corner = tm_point_rotate(corners[i], side);
        g_array_append_val(contours->points, corner);
    }
    g_array_append_val(contours->loops, loop);
}

static void add_center_line(TmArtLayout *layout, guint segment, TmSide side)
{
    TmStrand *strand = &layout->strands[layout->n_strands++];
    *strand = (TmStrand){segment, side, {TM_NO_PART, TM_NO_PART}, TM_NO_PART, TM_NO_PART, {0}};
    tm_curve_start(&strand->curve, tm_side_point(side, 0));
    tm_curve_add_cubic(&strand->curve, tm_side_point(side, 1. / 3), tm_side_point(side, 2. / 3),
                       tm_side_point(side, 1), TM_CURVE_MAX_PIECES);
}

void tm_tile_plan_add_deck(TmTilePlan *plan, TmSideSet sides)
{
    TmArtLayout *layout = &plan->layout;
    guint segment = layout->n_segments++;
    plan->deck_sides = sides;
    layout->stack[segment] = segment;
    add_shape(&plan->contours, segment, tm_first_bit(sides));
    if (layout->n_strands < TM_MAX_STRANDS)
        add_center_line(layout, segment, tm_first_bit(sides));
}

double tm_tile_plan_distance_to_deck(const TmTilePlan *plan, TmPoint point)
{
    if (!plan->deck_sides)
        return 1;
    return fabs((plan->deck_sides & TM_BIT(TM_SIDE_N) ? point.x : point.y) - .5) - HALF_WIDTH;
}

/* These draw from 0 to 100 along x. The shadow falls farthest where the bridge is highest. */
static void paint_planks(cairo_t *cr, TmDetail detail)
{
    tm_path_data(cr, "M0 0V8Q50 22 100 8V0Z");
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_SHADOW), .26);
    tm_draw_data(cr, "M0 -6H100V6H0Z", tm_pen_fill(PLANK));
    if (detail == TM_DETAIL_LOW)
        return;
    const double width = 100. / N_PLANKS;
    for (guint i = 0; i < N_PLANKS; i++) {
        cairo_rectangle(cr, i * width, -6, width, 12);
        tm_draw_path(cr, tm_pen(i % 3 == 1 ? PLANK_DARK : PLANK, TM_RGB_WOOD, .45));
    }
}

static void paint_rails(cairo_t *cr)
{
    static const char rails[] = "M0 -6.2H100M0 6.2H100";
    tm_draw_data(cr, rails, tm_pen_line(TM_RGB_INK, 2.8));
    tm_draw_data(cr, rails, tm_pen_line(0x9C6238, 1.5));
    for (guint i = 0; i < N_POSTS; i++) {
        double x = (i + .5) * 100 / N_POSTS;
        cairo_rectangle(cr, x - 1.8, -8, 3.6, 3.6);
        cairo_rectangle(cr, x - 1.8, 4.4, 3.6, 3.6);
    }
    tm_draw_path(cr, tm_pen(PLANK, TM_RGB_INK, .7));
}

void tm_tile_art_paint_deck(const TmTileArt *art, cairo_t *cr, TmDetail detail)
{
    TmSideSet sides = tm_side_set_rotate(art->plan->deck_sides, art->rotation);
    if (!sides)
        return;
    tm_draw_begin(cr, (TmPoint){0, 0}, .01);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, 100, 100);
    cairo_clip(cr);
    if (sides & TM_BIT(TM_SIDE_N))
        cairo_transform(cr, &(cairo_matrix_t){0, 1, 1, 0, 0, 0});
    cairo_translate(cr, 0, 50);
    paint_planks(cr, detail);
    paint_rails(cr);
    cairo_restore(cr);
}
