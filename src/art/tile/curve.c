#include "art/tile/curve.h"

void tm_curve_start(TmCurve *curve, TmPoint from)
{
    curve->points[0] = from;
    curve->count = 1;
}

void tm_curve_add_cubic(TmCurve *curve, TmPoint first, TmPoint second, TmPoint to, guint n_pieces)
{
    g_assert(curve->count + n_pieces <= G_N_ELEMENTS(curve->points));
    TmPoint from = tm_curve_end(curve);
    for (guint i = 1; i < n_pieces; i++) {
        double t = (double)i / n_pieces;
        TmPoint middle = tm_point_mix(first, second, t);
        TmPoint early = tm_point_mix(tm_point_mix(from, first, t), middle, t);
        TmPoint late = tm_point_mix(middle, tm_point_mix(second, to, t), t);
        curve->points[curve->count++] = tm_point_mix(early, late, t);
    }
    curve->points[curve->count++] = to;
}

void tm_curve_reverse(TmCurve *curve)
{
    for (guint i = 0, j = curve->count - 1; i < j; i++, j--) {
        TmPoint kept = curve->points[i];
        curve->points[i] = curve->points[j];
        curve->points[j] = kept;
    }
}

void tm_curve_rotate(TmCurve *curve, guint quarter_turns)
{
    for (guint i = 0; i < curve->count; i++)
        curve->points[i] = tm_point_rotate(curve->points[i], quarter_turns);
}

double tm_curve_length(const TmCurve *curve)
{
    double length = 0;
    for (guint i = 1; i < curve->count; i++)
        length += tm_point_distance(curve->points[i - 1], curve->points[i]);
    return length;
}

void tm_curve_space_evenly(TmCurve *curve)
{
    const TmCurve old = *curve;
    double spacing = tm_curve_length(&old) / (old.count - 1);
    double passed = 0;
    guint next = 1;
    for (guint i = 1; i < old.count; i++) {
        double length = tm_point_distance(old.points[i - 1], old.points[i]);
        for (; next + 1 < old.count && next * spacing < passed + length; next++)
            curve->points[next] =
                tm_point_mix(old.points[i - 1], old.points[i], (next * spacing - passed) / length);
        passed += length;
    }
}

TmCurvePlace tm_curve_at(const TmCurve *curve, double share)
{
    double position = CLAMP(share, 0, 1) * (curve->count - 1);
    guint piece = MIN((guint)position, curve->count - 2);
    const TmPoint *ends = &curve->points[piece];
    return (TmCurvePlace){tm_point_mix(ends[0], ends[1], position - piece), tm_point_toward(ends[0], ends[1]),
                          share};
}

TmCurvePlace tm_curve_nearest(const TmCurve *curve, TmPoint point)
{
    double least = G_MAXDOUBLE;
    double position = 0;
    for (guint i = 0; i + 1 < curve->count; i++) {
        const TmPoint *ends = &curve->points[i];
        double along = tm_piece_project(ends[0], ends[1], point);
        TmPoint away = tm_point_sub(point, tm_point_mix(ends[0], ends[1], along));
        if (tm_point_dot(away, away) < least) {
            least = tm_point_dot(away, away);
            position = i + along;
        }
    }
    return tm_curve_at(curve, position / (curve->count - 1));
}

double tm_curve_offset(const TmCurve *curve, TmPoint point)
{
    TmCurvePlace nearest = tm_curve_nearest(curve, point);
    return copysign(tm_point_distance(point, nearest.point),
                    tm_point_dot(tm_point_sub(point, nearest.point), tm_point_right(nearest.direction)));
}
