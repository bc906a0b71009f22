#include "art/tile/solids.h"

#define EAVES .0055
#define GLASS 0x4A3C3A
#define N_TOWER_MERLONS 8

TmRgb tm_rgb_lit(TmRgb color, double facing)
{
    return facing < -.25 ? tm_rgb_mix(color, 0xFFF8E0, -.3 * (facing + .25))
                         : tm_rgb_mix(color, TM_RGB_SHADE, .33 * (facing + .25));
}

TmPen tm_canvas_face_pen(const TmCanvas *canvas, TmRgb fill)
{
    return tm_pen(fill, tm_rgb_mix(fill, 0x2E2018, .78), canvas->detail == TM_DETAIL_RICH ? .0026 : .0042);
}

static void add_line(cairo_t *cr, TmPoint from, TmPoint to)
{
    tm_path_polyline(cr, (TmPoint[]){from, to}, 2);
}

static TmPoint raised(TmPoint point, double height)
{
    return (TmPoint){point.x, point.y - height};
}

/* Positive if the way from `a` by `b` to `c` turns clockwise. */
static double turn_of(TmPoint a, TmPoint b, TmPoint c)
{
    return tm_point_dot(tm_point_right(tm_point_sub(b, a)), tm_point_sub(c, a));
}

/* Clockwise, like an ellipse, so that shadows merge. */
static void add_hull(cairo_t *cr, const TmPoint *points, guint count)
{
    guint first = 0;
    for (guint i = 1; i < count; i++)
        first = points[i].x < points[first].x ? i : first;
    cairo_new_sub_path(cr);
    for (guint at = first, step = 0; step < count && (step == 0 || at != first); step++) {
        cairo_line_to(cr, points[at].x, points[at].y);
        guint next = (at + 1) % count;
        for (guint i = 0; i < count; i++) {
            if (tm_point_distance(points[at], points[next]) < 1e-9 ||
                turn_of(points[at], points[next], points[i]) < -1e-12)
                next = i;
        }
        at = next;
    }
    cairo_close_path(cr);
}

void tm_canvas_paint_merlons(const TmCanvas *canvas, const TmPoint *feet, guint count, double size,
                             TmRgb stone)
{
    for (guint i = 0; i < count; i++)
        cairo_rectangle(canvas->cr, feet[i].x - size / 2, feet[i].y - 1.05 * size, size, 1.25 * size);
    TmPen pen = tm_canvas_face_pen(canvas, tm_rgb_lit(stone, 0));
    tm_draw_path(canvas->cr, tm_pen(pen.fill, pen.line, pen.width * .75));
    if (canvas->detail < TM_DETAIL_FULL)
        return;
    for (guint i = 0; i < count; i++)
        cairo_rectangle(canvas->cr, feet[i].x - .42 * size, feet[i].y - .97 * size, .84 * size, .5 * size);
    tm_draw_path(canvas->cr, tm_pen_fill(tm_rgb_mix(stone, TM_RGB_WHITE, .6)));
}

TmPoint tm_hall_point(const TmHall *hall, double along, double across)
{
    double c = cos(hall->angle) * hall->scale;
    double s = sin(hall->angle) * hall->scale;
    return (TmPoint){hall->foot.x + along * c - across * s,
                     hall->foot.y + (along * s + across * c) * TM_FORESHORTENING};
}

/* One wall of a hall, from its left end to its right as it is seen. */
typedef struct {
    TmPoint left, right;
    double length, height, scale;
} Face;

static TmPoint face_point(const Face *face, double along, double height)
{
    return raised(tm_point_mix(face->left, face->right, along / face->length), height * face->scale);
}

static void add_opening(cairo_t *cr, const Face *face, double along, double sill, TmPoint size,
                        gboolean is_arched)
{
    double half = size.x / 2;
    TmPoint sides[] = {face_point(face, along - half, sill + size.y), face_point(face, along - half, sill),
                       face_point(face, along + half, sill), face_point(face, along + half, sill + size.y)};
    tm_path_polyline(cr, sides, G_N_ELEMENTS(sides));
    double rise = .7 * size.x * face->scale;
    if (is_arched)
        cairo_curve_to(cr, sides[3].x, sides[3].y - rise, sides[0].x, sides[0].y - rise, sides[0].x,
                       sides[0].y);
    cairo_close_path(cr);
}

static void paint_masonry(const TmCanvas *canvas, const Face *face, TmRgb color)
{
    const double course = .011;
    for (guint row = 0; (row + 1) * course < face->height; row++) {
        add_line(canvas->cr, face_point(face, 0, (row + 1) * course),
                 face_point(face, face->length, (row + 1) * course));
        for (guint i = 0; (i + .5 + row % 2 * .5) * 2 * course < face->length; i++) {
            double along = (i + .5 + row % 2 * .5) * 2 * course;
            add_line(canvas->cr, face_point(face, along, row * course),
                     face_point(face, along, (row + 1) * course));
        }
    }
    tm_draw_hairlines(canvas->cr, tm_rgb_mix(color, TM_RGB_INK, .24), .0012, 1);
}

static void paint_timbers(const TmCanvas *canvas, const Face *face, guint n_bays)
{
    double rail = .48 * face->height;
    double bay = face->length / n_bays;
    add_line(canvas->cr, face_point(face, 0, rail), face_point(face, face->length, rail));
    for (guint i = 0; i < n_bays; i++) {
        add_line(canvas->cr, face_point(face, i * bay, rail), face_point(face, i * bay, face->height));
        add_line(canvas->cr, face_point(face, (i + i % 2) * bay, rail),
                 face_point(face, (i + 1 - i % 2) * bay, face->height));
    }
    tm_draw_hairlines(canvas->cr, 0x6B4428, .0027 * face->scale, 1);
}

static void paint_openings(const TmCanvas *canvas, const TmHall *hall, const Face *face, gboolean is_end)
{
    cairo_t *cr = canvas->cr;
    guint n_bays = MAX(1, (guint)(face->length / (hall->facade == TM_FACADE_ARCHED ? .036 : .026)));
    guint door = hall->has_door && is_end == (hall->facade == TM_FACADE_ARCHED) ? n_bays / 2 : n_bays;
    if (hall->facade == TM_FACADE_TIMBER)
        paint_timbers(canvas, face, n_bays + 1);
    for (guint i = 0; i < n_bays; i++) {
        double along = (i + .5) * face->length / n_bays;
        if (hall->facade == TM_FACADE_BELFRY)
            add_opening(cr, face, along, face->height - .036, (TmPoint){.014, .018}, TRUE);
        else if (i == door)
            add_opening(cr, face, along, 0, (TmPoint){is_end ? .021 : .012, is_end ? .024 : .016}, TRUE);
        else if (hall->facade == TM_FACADE_ARCHED)
            add_opening(cr, face, along, .3 * face->height, (TmPoint){.011, .36 * face->height}, TRUE);
        else
            add_opening(cr, face, along, .009, (TmPoint){.008, .01}, FALSE);
        if (face->height > .05 && (hall->facade == TM_FACADE_PLASTER || hall->facade == TM_FACADE_STONE))
            add_opening(cr, face, along, face->height - .021, (TmPoint){.008, .01}, FALSE);
    }
    if (is_end && hall->hip == 0)
        add_opening(cr, face, face->length / 2, face->height + .1 * hall->pitch,
                    (TmPoint){.13 * face->length, .1 * face->length}, TRUE);
    tm_draw_path(cr, tm_pen_fill(GLASS));
}

static void paint_archway(const TmCanvas *canvas, const Face *face)
{
    double half = .24 * face->length;
    add_opening(canvas->cr, face, face->length / 2, -.002, (TmPoint){2 * half, .26 * face->height}, TRUE);
    tm_draw_path(canvas->cr, tm_pen(0x3B2C26, TM_RGB_STONE, .004));
    for (int i = -2; i <= 2 && canvas->detail >= TM_DETAIL_FULL; i++)
        add_line(canvas->cr, face_point(face, face->length / 2 + i * half / 3, .24 * face->height),
                 face_point(face, face->length / 2 + i * half / 3,
                            .26 * face->height + half * (.95 - .07 * i * i)));
    tm_draw_path(canvas->cr, tm_pen_line(TM_RGB_STONE_FACE, .002));
}

static void paint_face(const TmCanvas *canvas, const TmHall *hall, const Face *face, gboolean is_end,
                       double facing)
{
    TmRgb color = tm_rgb_lit(hall->wall, facing);
    double peak = face->height + (is_end && hall->hip == 0 ? hall->pitch : 0);
    TmPoint outline[] = {face->left, face_point(face, 0, face->height),
                         face_point(face, face->length / 2, peak),
                         face_point(face, face->length, face->height), face->right};
    tm_path_polyline(canvas->cr, outline, G_N_ELEMENTS(outline));
    cairo_close_path(canvas->cr);
    tm_draw_path(canvas->cr, tm_canvas_face_pen(canvas, color));
    if (fabs(facing) > .96 || hall->facade == TM_FACADE_BLANK)
        return;
    if (canvas->detail == TM_DETAIL_RICH && hall->facade >= TM_FACADE_STONE)
        paint_masonry(canvas, face, color);
    if (hall->facade == TM_FACADE_GATE && !is_end)
        paint_archway(canvas, face);
    else if (hall->facade != TM_FACADE_GATE &&
             canvas->detail >= (hall->facade >= TM_FACADE_ARCHED ? TM_DETAIL_MEDIUM : TM_DETAIL_FULL))
        paint_openings(canvas, hall, face, is_end);
}

/* The corners run along the eave and back along the ridge. */
static void paint_slope(const TmCanvas *canvas, const TmPoint corners[4], TmRgb color)
{
    cairo_t *cr = canvas->cr;
    tm_path_polyline(cr, corners, 4);
    cairo_close_path(cr);
    tm_draw_path(cr, tm_canvas_face_pen(canvas, color));
    if (canvas->detail < TM_DETAIL_FULL)
        return;
    gboolean is_rich = canvas->detail == TM_DETAIL_RICH;
    double eave = tm_point_distance(corners[0], corners[1]);
    guint n_rows = (guint)(turn_of(corners[1], corners[0], corners[2]) / eave / (is_rich ? .0085 : .016)) + 1;
    for (guint row = 0; row < n_rows; row++) {
        TmPoint left = tm_point_mix(corners[0], corners[3], (double)row / n_rows);
        TmPoint right = tm_point_mix(corners[1], corners[2], (double)row / n_rows);
        TmPoint up =
            tm_point_sub(tm_point_mix(corners[2], corners[3], .5), tm_point_mix(corners[0], corners[1], .5));
        guint n_tiles = is_rich ? (guint)(tm_point_distance(left, right) / .017) : 0;
        if (row > 0)
            add_line(cr, left, right);
        for (guint i = 0; i < n_tiles; i++) {
            TmPoint at = tm_point_mix(left, right, (i + .3 + row % 2 * .4) / n_tiles);
            add_line(cr, at, tm_point_move(at, up, .7 / n_rows));
        }
    }
    tm_draw_hairlines(cr, tm_rgb_mix(color, 0x301018, .27), is_rich ? .0015 : .003, 1);
}

/* Clockwise on the ground: the first side is the long one on the left hand of the ridge. */
static void find_corners(const TmHall *hall, double margin, double height, TmPoint corners[4])
{
    for (guint i = 0; i < 4; i++)
        corners[i] = raised(tm_hall_point(hall, (i == 1 || i == 2 ? 1 : -1) * (hall->length / 2 + margin),
                                          (i >= 2 ? 1 : -1) * (hall->width / 2 + margin)),
                            height * hall->scale);
}

static TmPoint ridge_end(const TmHall *hall, guint corner)
{
    return tm_hall_point(
        hall, (corner == 1 || corner == 2 ? 1 : -1) * (hall->length / 2 + EAVES) * (1 - hall->hip), 0);
}

static void paint_battlements(const TmCanvas *canvas, const TmHall *hall)
{
    TmPoint top[4];
    TmPoint feet[16];
    guint count = 0;
    find_corners(hall, 0, hall->height, top);
    tm_path_polyline(canvas->cr, top, 4);
    cairo_close_path(canvas->cr);
    tm_draw_path(canvas->cr, tm_canvas_face_pen(canvas, tm_rgb_mix(hall->wall, TM_RGB_STONE_DARK, .35)));
    for (guint side = 0; side < 4; side++) {
        guint n_teeth = CLAMP((guint)(tm_point_distance(top[side], top[(side + 1) % 4]) / .023), 1, 4);
        for (guint i = 0; i < n_teeth; i++)
            feet[count++] = tm_point_mix(top[side], top[(side + 1) % 4], (double)i / n_teeth);
    }
    tm_canvas_paint_merlons(canvas, feet, canvas->detail > TM_DETAIL_LOW ? count : 0, .013, hall->wall);
}

static void paint_roof(const TmCanvas *canvas, const TmHall *hall)
{
    TmPoint eaves[4];
    double top = (hall->height + hall->pitch + .002) * hall->scale;
    find_corners(hall, EAVES, hall->height - .003, eaves);
    for (guint side = 0; side<4; side += hall->hip> 0 ? 1 : 2) {
        guint next = (side + 1) % 4;
        TmPoint slope[] = {eaves[next], eaves[side], raised(ridge_end(hall, side), top),
                           raised(ridge_end(hall, next), top)};
        double outward = hall->angle + (side - 1.) * G_PI_2;
        if (turn_of(slope[1], slope[0], slope[2]) > 1e-6)
            paint_slope(canvas, slope, tm_rgb_lit(hall->roof, .85 * cos(outward) + .1 * sin(outward) - .35));
    }
    if (!hall->has_chimney || canvas->detail < TM_DETAIL_FULL)
        return;
    TmPoint base = raised(tm_hall_point(hall, .2 * hall->length, 0), top - .008 * hall->scale);
    cairo_rectangle(canvas->cr, base.x - .005 * hall->scale, base.y, .01 * hall->scale, -.019 * hall->scale);
    tm_draw_path(canvas->cr, tm_canvas_face_pen(canvas, 0xCDB79A));
}

void tm_hall_paint(const TmCanvas *canvas, const TmHall *hall)
{
    TmPoint corners[10];
    find_corners(hall, canvas->casts_shadows ? .003 : 0, 0, corners);
    if (canvas->casts_shadows) {
        for (guint i = 0; i < 4; i++)
            corners[4 + i] = tm_shadow_of(corners[i], hall->height * hall->scale);
        for (guint i = 0; i < 2; i++)
            corners[8 + i] = tm_shadow_of(ridge_end(hall, i), (hall->height + hall->pitch) * hall->scale);
        add_hull(canvas->cr, corners, G_N_ELEMENTS(corners));
        return;
    }
    for (guint side = 0; side < 4; side++) {
        double outward = hall->angle + (side - 1.) * G_PI_2;
        Face face = {corners[(side + 1) % 4], corners[side], side % 2 ? hall->width : hall->length,
                     hall->height, hall->scale};
        if (sin(outward) > .02)
            paint_face(canvas, hall, &face, side % 2, cos(outward));
    }
    (hall->pitch > 0 ? paint_roof : paint_battlements)(canvas, hall);
}

/* Along the front of a circle on the ground, between two angles from the right. */
static void add_arc(cairo_t *cr, TmPoint center, double radius, double from, double to)
{
    cairo_save(cr);
    cairo_translate(cr, center.x, center.y);
    cairo_scale(cr, radius, radius * TM_FORESHORTENING * .85);
    (from < to ? cairo_arc : cairo_arc_negative)(cr, 0, 0, 1, from, to);
    cairo_restore(cr);
}

/* A drum, or a cone if the top has no radius, in bands of light and shade. */
static void paint_round(const TmCanvas *canvas, TmDisc bottom, TmDisc top, TmRgb color)
{
    static const double bands[][3] = {
        {0, G_PI, -.3}, {0, 1.4, .25}, {0, .85, .8}, {2.05, 2.6, -1}, {0, G_PI, 0}};
    for (guint i = 0; i < G_N_ELEMENTS(bands); i++) {
        cairo_new_sub_path(canvas->cr);
        add_arc(canvas->cr, bottom.center, bottom.radius, bands[i][0], bands[i][1]);
        if (top.radius > 0)
            add_arc(canvas->cr, top.center, top.radius, bands[i][1], bands[i][0]);
        else
            cairo_line_to(canvas->cr, top.center.x, top.center.y);
        cairo_close_path(canvas->cr);
        TmPen pen = tm_canvas_face_pen(canvas, tm_rgb_lit(color, bands[i][2]));
        tm_draw_path(canvas->cr,
                     i + 1 < G_N_ELEMENTS(bands) ? tm_pen_fill(pen.fill) : tm_pen_line(pen.line, pen.width));
    }
    guint n_courses = canvas->detail == TM_DETAIL_RICH ? (guint)((bottom.center.y - top.center.y) / .011) : 0;
    for (guint i = 1; i < n_courses; i++) {
        double share = (double)i / n_courses;
        cairo_new_sub_path(canvas->cr);
        add_arc(canvas->cr, tm_point_mix(bottom.center, top.center, share),
                bottom.radius + (top.radius - bottom.radius) * share, 0, G_PI);
    }
    tm_draw_path_alpha(canvas->cr, tm_pen_line(TM_RGB_INK, .0012), .32);
}

void tm_tower_paint(const TmCanvas *canvas, const TmTower *tower)
{
    cairo_t *cr = canvas->cr;
    double radius = tower->radius;
    TmPoint top = raised(tower->foot, tower->height);
    if (canvas->casts_shadows) {
        TmPoint far = tm_shadow_of(tower->foot, tower->height);
        TmPoint outline[] = {raised(tower->foot, .6 * radius), raised(tower->foot, -.7 * radius),
                             raised(far, .6 * radius), raised(far, -.6 * radius),
                             tm_shadow_of(far, MAX(tower->pitch, 1.6 * radius))};
        add_hull(cr, outline, G_N_ELEMENTS(outline));
        return;
    }
    paint_round(canvas, (TmDisc){tower->foot, radius * 1.06}, (TmDisc){top, radius * .96}, tower->wall);
    add_line(cr, raised(tower->foot, .42 * tower->height - .6 * radius),
             raised(tower->foot, .6 * tower->height - .6 * radius));
    tm_draw_path(cr, tm_pen_line(GLASS, .006));
    if (tower->pitch > 0) {
        paint_round(canvas, (TmDisc){top, radius * 1.2}, (TmDisc){raised(top, tower->pitch), 0}, tower->roof);
        return;
    }
    TmPoint feet[N_TOWER_MERLONS];
    tm_path_ellipse(cr, top, radius * 1.08, radius * .64);
    tm_draw_path(cr, tm_canvas_face_pen(canvas, tower->wall));
    tm_path_ellipse(cr, top, radius * .72, radius * .4);
    tm_draw_path(cr, tm_pen_fill(TM_RGB_STONE_DARK));
    for (guint i = 0; i < N_TOWER_MERLONS; i++) {
        double angle = (i + .5) * 2 * G_PI / N_TOWER_MERLONS;
        feet[i] = (TmPoint){top.x + cos(angle) * radius * .92, top.y + sin(angle) * radius * .54};
    }
    tm_canvas_paint_merlons(canvas, feet, N_TOWER_MERLONS, radius * .36, tower->wall);
}
