/* A city's wall: two faces, the walk along its top, and battlements. */
#include "art/tile/solids.h"

#define THICKNESS .03
#define HEIGHT .05
#define EASE .15 /* It sinks to the ground over this length, to meet the corner exactly */
#define MERLON_SPACING .03
#define MAX_MERLONS 80
#define N_COURSES 4

typedef struct {
    TmCurve line;
    double length;
} Wall;

/* `across` is 0 on the outer face and 1 on the inner, and `up` 0 at the foot and 1 at the top. */
static TmPoint wall_point(const Wall *wall, double share, double across, double up)
{
    TmCurvePlace place = tm_curve_at(&wall->line, share);
    TmPoint along = tm_point_toward(tm_curve_at(&wall->line, share - .02).point,
                                    tm_curve_at(&wall->line, share + .02).point);
    double ease = tm_ease(MIN(share, 1 - share) * wall->length / EASE);
    TmPoint point = tm_point_move(place.point, tm_point_right(along),
                                  THICKNESS * ((across - .5) * (.7 + .3 * ease) + .4 * ease));
    return (TmPoint){point.x, point.y + HEIGHT * ease * (.42 - up)};
}

static TmCurve wall_line(const Wall *wall, double across, double up)
{
    TmCurve line = wall->line;
    for (guint i = 0; i < line.count; i++)
        line.points[i] = wall_point(wall, (double)i / (line.count - 1), across, up);
    return line;
}

static void append_band(cairo_t *cr, const TmCurve *a, TmCurve b)
{
    cairo_new_sub_path(cr);
    tm_path_overrun(cr, a);
    tm_curve_reverse(&b);
    tm_path_overrun(cr, &b);
    cairo_close_path(cr);
}

/* Darkens a face the more it looks away from the light. */
static void shade_face(const TmCanvas *canvas, const TmCurve *foot, const TmCurve *top)
{
    for (guint step = 0; step < 3; step++) {
        for (guint i = 1; i < foot->count; i++) {
            TmPoint along = tm_point_toward(foot->points[i - 1], foot->points[i]);
            if ((along.x > 0 ? -along.y : along.y) > -.3 + .35 * step)
                tm_path_polyline(
                    canvas->cr,
                    (TmPoint[]){foot->points[i - 1], foot->points[i], top->points[i], top->points[i - 1]}, 4);
        }
        tm_draw_path_alpha(canvas->cr, tm_pen_fill(TM_RGB_SHADE), .09);
    }
}

static void paint_masonry(const TmCanvas *canvas, const Wall *wall, double across)
{
    guint n_stones = (guint)(wall->length / .026);
    for (guint course = 0; course < N_COURSES; course++) {
        TmCurve line = wall_line(wall, across, (double)course / N_COURSES);
        tm_path_polyline(canvas->cr, line.points, course > 0 ? line.count : 0);
        for (guint i = 1; i < n_stones; i++) {
            double share = (i + course % 2 * .5 + tm_noise(course, i, -.2, .2)) / n_stones;
            TmPoint joint[] = {wall_point(wall, share, across, (double)course / N_COURSES),
                               wall_point(wall, share, across, (course + 1.) / N_COURSES)};
            if ((tm_curve_at(&wall->line, share).direction.x > 0) == (across > 0))
                tm_path_polyline(canvas->cr, joint, 2);
        }
    }
    tm_draw_hairlines(canvas->cr, TM_RGB_INK, .0013, .4);
}

static void paint_shadow(const TmCanvas *canvas, const Wall *wall)
{
    TmCurve foot = wall_line(wall, .5, 0);
    TmCurve far = foot;
    for (guint i = 0; i < far.count; i++) {
        double ease = tm_ease(MIN(i, far.count - 1 - i) * wall->length / (far.count - 1) / EASE);
        far.points[i] = tm_point_move(foot.points[i], (TmPoint){.044, .036}, ease);
    }
    append_band(canvas->cr, &foot, far);
    tm_draw_path_alpha(canvas->cr, tm_pen_fill(TM_RGB_SHADOW), .27);
}

void tm_canvas_paint_wall(const TmCanvas *canvas, const TmCurve *line)
{
    cairo_t *cr = canvas->cr;
    Wall wall = {*line, tm_curve_length(line)};
    if (canvas->detail == TM_DETAIL_LOW) {
        TmCurve middle = wall_line(&wall, .5, .42);
        for (guint coat = 0; coat < 2; coat++) {
            tm_path_polyline(cr, middle.points, middle.count);
            tm_draw_path(cr, coat ? tm_pen_line(TM_RGB_STONE_FACE, .034) : tm_pen_line(TM_RGB_INK, .062));
        }
        return;
    }
    paint_shadow(canvas, &wall);
    TmCurve tops[] = {wall_line(&wall, 0, 1), wall_line(&wall, 1, 1)};
    for (guint across = 0; across < 2; across++) {
        TmCurve foot = wall_line(&wall, across, 0);
        append_band(cr, &foot, tops[across]);
        tm_draw_path(cr, tm_pen(tm_rgb_lit(TM_RGB_WALL, .15), TM_RGB_INK,
                                canvas->detail == TM_DETAIL_RICH ? .004 : .012));
        if (canvas->detail >= TM_DETAIL_FULL)
            shade_face(canvas, &foot, &tops[across]);
    }
    for (guint across = 0; across < 2 && canvas->detail == TM_DETAIL_RICH; across++)
        paint_masonry(canvas, &wall, across);
    append_band(cr, &tops[0], tops[1]);
    tm_draw_path(cr, tm_canvas_face_pen(canvas, TM_RGB_STONE));
    if (canvas->detail == TM_DETAIL_MEDIUM)
        return;

    TmPoint feet[MAX_MERLONS];
    guint count = MIN((guint)(wall.length / MERLON_SPACING / (canvas->detail == TM_DETAIL_RICH ? 1 : 1.3)),
                      MAX_MERLONS);
    for (guint i = 0; i < count; i++)
        feet[i] = wall_point(&wall, (i + 1.) / (count + 1), .14, 1);
    tm_canvas_paint_merlons(canvas, feet, count, canvas->detail == TM_DETAIL_RICH ? .0145 : .017,
                            TM_RGB_WALL);
}
