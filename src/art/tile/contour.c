/* Walks the cracks between samples of different owners. The depths on both hands say where the true edge is.
 */
#include "art/tile/contour.h"

#define OUTSIDE 0x100
#define TOLERANCE .0004

typedef struct {
    int x, y;
} Square;

/* The crack on one side of a sample. */
typedef struct {
    Square square;
    TmSide side;
} Crack;

static Square square_beside(Square square, TmSide side)
{
    return (Square){square.x + (side == TM_SIDE_E) - (side == TM_SIDE_W),
                    square.y + (side == TM_SIDE_S) - (side == TM_SIDE_N)};
}

static guint sample_of(Square square)
{
    return square.y * TM_GRID + square.x;
}

static guint owner_of(const TmRaster *raster, Square square)
{
    return (guint)square.x < TM_GRID && (guint)square.y < TM_GRID ? raster->owners[sample_of(square)]
                                                                  : OUTSIDE;
}

static TmPoint find_crossing(const TmRaster *raster, Square a, Square b)
{
    double share = .5;
    if (owner_of(raster, a) != OUTSIDE && owner_of(raster, b) != OUTSIDE) {
        double near = raster->depths[sample_of(a)] + 1e-6;
        share = near / (near + raster->depths[sample_of(b)] + 1e-6);
    }
    return (TmPoint){(a.x + .5 + (b.x - a.x) * share) / TM_GRID, (a.y + .5 + (b.y - a.y) * share) / TM_GRID};
}

/* Where more than two edges meet among the four samples at the end of a crack, or the rim turns, adds the one
 * point that all their loops go through. */
static void add_meeting_point(const TmRaster *raster, Crack crack, GArray *points)
{
    TmPoint sum = {0, 0};
    guint n_across[2] = {0, 0};
    guint n_outside = 0;
    Square square = crack.square;
    for (guint turn = 0; turn < TM_N_SIDES; turn++) {
        TmSide step = tm_side_rotate(crack.side, turn);
        Square next = square_beside(square, step);
        n_outside += owner_of(raster, square) == OUTSIDE;
        if (owner_of(raster, square) != owner_of(raster, next)) {
            TmPoint crossing = find_crossing(raster, square, next);
            sum = step % 2 ? (TmPoint){sum.x + crossing.x, sum.y} : (TmPoint){sum.x, sum.y + crossing.y};
            n_across[step % 2]++;
        }
        square = next;
    }
    if (n_across[0] && n_across[1] && (n_across[0] + n_across[1] > 2 || n_outside == 3)) {
        TmPoint point = {sum.x / n_across[1], sum.y / n_across[0]};
        g_array_append_val(points, point);
    }
}

static Crack next_crack(const TmRaster *raster, Crack crack)
{
    guint owner = owner_of(raster, crack.square);
    TmSide forward = tm_side_rotate(crack.side, 1);
    Square ahead = square_beside(crack.square, forward);
    if (owner_of(raster, ahead) != owner)
        return (Crack){crack.square, forward};
    Square slant = square_beside(ahead, crack.side);
    if (owner_of(raster, slant) != owner)
        return (Crack){ahead, crack.side};
    return (Crack){slant, tm_side_opposite(forward)};
}

static gboolean is_on_rim(TmPoint point)
{
    return tm_distance_to_rim(point) == 0;
}

/* Whether the points between two of them add nothing to the straight piece. */
static gboolean is_straight(const TmPoint *points, guint from, guint to)
{
    for (guint i = from + 1; i < to; i++) {
        if (is_on_rim(points[i]) != (is_on_rim(points[from]) && is_on_rim(points[to])))
            return FALSE;
    }
    const guint probes[] = {from + 1, (from + to) / 2, to - 1};
    for (guint i = 0; i < G_N_ELEMENTS(probes); i++) {
        TmPoint point = points[probes[i]];
        TmPoint nearest =
            tm_point_mix(points[from], points[to], tm_piece_project(points[from], points[to], point));
        if (tm_point_distance(point, nearest) > TOLERANCE)
            return FALSE;
    }
    return TRUE;
}

static guint thin_out(TmPoint *points, guint count)
{
    guint kept = 0;
    for (guint from = 0; from < count;) {
        guint to = from + 1;
        while (to + 1 < count && is_straight(points, from, to + 1))
            to++;
        points[kept++] = points[from];
        from = to;
    }
    return kept;
}

static void trace_loop(TmContours *contours, const TmRaster *raster, Crack crack, guint8 *walked)
{
    TmLoop loop = {owner_of(raster, crack.square), contours->points->len, 0};
    while (!(walked[sample_of(crack.square)] & TM_BIT(crack.side))) {
        walked[sample_of(crack.square)] |= TM_BIT(crack.side);
        TmPoint point = find_crossing(raster, crack.square, square_beside(crack.square, crack.side));
        g_array_append_val(contours->points, point);
        add_meeting_point(raster, crack, contours->points);
        crack = next_crack(raster, crack);
    }
    loop.count =
        thin_out(&g_array_index(contours->points, TmPoint, loop.first), contours->points->len - loop.first);
    g_array_set_size(contours->points, loop.first + loop.count);
    g_array_append_val(contours->loops, loop);
}

void tm_contours_init(TmContours *contours, const TmRaster *raster)
{
    contours->loops = g_array_new(FALSE, FALSE, sizeof(TmLoop));
    contours->points = g_array_new(FALSE, FALSE, sizeof(TmPoint));
    g_autofree guint8 *walked = g_new0(guint8, (gsize)TM_N_SAMPLES);
    for (int i = 0; i < TM_N_SAMPLES; i++) {
        guint owner = raster->owners[i];
        gboolean has_crack = i < TM_GRID || raster->owners[i - TM_GRID] != owner;
        if (has_crack && !(walked[i] & TM_BIT(TM_SIDE_N)))
            trace_loop(contours, raster, (Crack){{i % TM_GRID, i / TM_GRID}, TM_SIDE_N}, walked);
    }
}

void tm_contours_clear(TmContours *contours)
{
    g_clear_pointer(&contours->loops, g_array_unref);
    g_clear_pointer(&contours->points, g_array_unref);
}
