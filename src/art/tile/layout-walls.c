/* An area owns its sides from corner to corner. Each gap between the corners that it reaches is one wall. */
#include "art/tile/draft.h"

#include <string.h>

#define WALL_STIFFNESS .06
/* How far the handle at a corner may drop for a run of .15, if another wall is to fit beside it. */
#define SHARED_CORNER_DROP .11

TmCornerSet tm_area_corners(const TmSegment *area)
{
    return area->sides | tm_side_set_rotate(area->sides, 1) | area->corners;
}

/* Completes a curve that has got as far as x = .5 with its mirror image. */
static void mirror(TmCurve *curve)
{
    for (guint i = curve->count - 1; i-- > 0;)
        curve->points[curve->count++] = (TmPoint){1 - curve->points[i].x, curve->points[i].y};
}

/* These three run from the north-west corner to the north-east one. */
static void shape_arch(TmArtDraft *draft, TmCurve *curve, TmKnob knob, double max_drop)
{
    double depth = tm_draft_read_knob(draft, knob);
    double shoulder = .27 - MAX(depth - .32, 0) * .55;
    tm_curve_start(curve, (TmPoint){0, 0});
    tm_curve_add_cubic(curve, (TmPoint){.15, MIN(.42 * depth, max_drop)}, (TmPoint){shoulder, depth},
                       (TmPoint){.5, depth}, draft->n_pieces / 2);
    mirror(curve);
}

static void shape_neck(TmArtDraft *draft, TmCurve *curve)
{
    tm_curve_start(curve, (TmPoint){0, 0});
    tm_curve_add_cubic(curve, (TmPoint){.07, .27}, (TmPoint){.2, .38}, (TmPoint){.5, .38},
                       draft->n_pieces / 2);
    mirror(curve);
}

static void shape_tongue(TmArtDraft *draft, TmCurve *curve)
{
    tm_curve_start(curve, (TmPoint){0, 0});
    tm_curve_add_cubic(curve, (TmPoint){.27, .07}, (TmPoint){.38, .2}, (TmPoint){.38, .5},
                       draft->n_pieces / 4);
    tm_curve_add_cubic(curve, (TmPoint){.38, .65}, (TmPoint){.3, .88}, (TmPoint){.5, .88},
                       draft->n_pieces / 4);
    mirror(curve);
}

static TmCornerSet corners_of_others(const TmArtDraft *draft, guint area)
{
    TmCornerSet corners = 0;
    TM_FOREACH_BIT (other, draft->layout->areas & ~TM_BIT(area))
        corners |= tm_area_corners(&draft->tile->segments[other]);
    return corners;
}

/* Round an area that has one side. */
static void shape_cap(TmArtDraft *draft, TmWall *wall)
{
    gboolean shares = corners_of_others(draft, wall->segment) & (TM_BIT(wall->from) | TM_BIT(wall->to));
    if (draft->tongues & TM_BIT(wall->segment))
        shape_tongue(draft, &wall->curve);
    else
        shape_arch(draft, &wall->curve, (TmKnob){shares ? .3 : .32, .15, .32, WALL_STIFFNESS},
                   shares ? SHARED_CORNER_DROP : 1);
    tm_curve_reverse(&wall->curve);
    tm_curve_rotate(&wall->curve, wall->to);
}

static void shape_diagonal(TmArtDraft *draft, TmWall *wall)
{
    double bulge = tm_draft_read_knob(draft, (TmKnob){.095, -.22, .095, WALL_STIFFNESS / 2});
    tm_curve_start(&wall->curve, (TmPoint){1, 0});
    tm_curve_add_cubic(&wall->curve, (TmPoint){.765 + bulge, .235 + bulge},
                       (TmPoint){.235 + bulge, .765 + bulge}, (TmPoint){0, 1}, draft->n_pieces);
    tm_curve_rotate(&wall->curve, wall->from + 3);
}

/* Cut out of the area, to leave one side to something else. */
static void shape_bay(TmArtDraft *draft, TmWall *wall)
{
    const TmSegment *area = &draft->tile->segments[wall->segment];
    guint across = tm_tile_segment_at_side(draft->tile, 0, wall->from);
    TmSegmentSet crossed = draft->layout->crosses[wall->segment] & draft->layout->areas;
    TmSideSet flanks = TM_BIT(wall->to) | TM_BIT(tm_side_opposite(wall->to));
    gboolean is_flanked = (area->sides & flanks) == flanks;
    double depth = area->sides == flanks ? .23 : .28;

    if (across != TM_NO_PART && crossed & TM_BIT(across) && is_flanked)
        shape_neck(draft, &wall->curve);
    else
        shape_arch(draft, &wall->curve, (TmKnob){is_flanked ? depth : .19, .15, .62, WALL_STIFFNESS},
                   is_flanked ? 1 : SHARED_CORNER_DROP);
    tm_curve_rotate(&wall->curve, wall->from);
}

/* How far along its rim the area's wall ends from this corner: half a side, where two areas share that side.
 */
static TmPoint find_shift(const TmTile *tile, guint area, TmCorner corner)
{
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmSegment *sharer = &tile->segments[i];
        TM_FOREACH_BIT (side, sharer->shares) {
            TmCorner far = side == corner ? (corner + 1) % TM_N_CORNERS : side;
            gboolean is_at_corner = (side == corner || (side + 1) % TM_N_CORNERS == corner) &&
                                    tm_area_corners(sharer) & TM_BIT(corner);
            if (is_at_corner && (i == area || tile->segments[area].sides & TM_BIT(side)))
                return tm_point_move(tm_point_mix(tm_corner_point(corner), tm_corner_point(far), .5),
                                     tm_corner_point(corner), -1);
        }
    }
    return (TmPoint){0, 0};
}

static void shift_ends(const TmTile *tile, TmWall *wall)
{
    TmPoint first = find_shift(tile, wall->segment, wall->from);
    TmPoint last = find_shift(tile, wall->segment, wall->to);
    for (guint i = 0; i < wall->curve.count; i++) {
        double along = i / (wall->curve.count - 1.);
        TmPoint *point = &wall->curve.points[i];
        *point = tm_point_move(tm_point_move(*point, first, pow(1 - along, 2)), last, pow(along, 2));
    }
}

static void add_wall(TmArtDraft *draft, guint area, TmCorner from, guint gap)
{
    static void (*const shapes[])(TmArtDraft *, TmWall *) = {shape_bay, shape_diagonal, shape_cap};
    TmArtLayout *layout = draft->layout;
    if (layout->n_walls == TM_MAX_WALLS)
        return;
    TmWall *wall = &layout->walls[layout->n_walls++];
    wall->segment = area;
    wall->from = from;
    wall->to = (from + gap) % TM_N_CORNERS;
    shapes[gap - 1](draft, wall);
    shift_ends(draft->tile, wall);
}

void tm_draft_add_walls(TmArtDraft *draft)
{
    TM_FOREACH_BIT (index, draft->layout->areas) {
        const TmSegment *area = &draft->tile->segments[index];
        TmCornerSet corners = tm_area_corners(area);
        TM_FOREACH_BIT (from, corners & ~area->sides) {
            guint gap = 1;
            while (gap < 3 && !(corners & TM_BIT((from + gap) % TM_N_CORNERS)))
                gap++;
            add_wall(draft, index, from, gap);
        }
    }
}

double tm_layout_depth_in_area(const TmArtLayout *layout, guint area, TmPoint point)
{
    double depth = 1;
    for (guint i = 0; i < layout->n_walls; i++) {
        if (layout->walls[i].segment == area)
            depth = fmin(depth, tm_curve_offset(&layout->walls[i].curve, point));
    }
    return depth;
}

const TmWall *tm_layout_nearest_wall(const TmArtLayout *layout, guint area, TmPoint point)
{
    const TmWall *nearest = NULL;
    double least = G_MAXDOUBLE;
    for (const TmWall *wall = layout->walls; wall < layout->walls + layout->n_walls; wall++) {
        double offset = wall->segment == area ? tm_curve_offset(&wall->curve, point) : G_MAXDOUBLE;
        if (offset < least) {
            least = offset;
            nearest = wall;
        }
    }
    return nearest;
}

const TmWall *tm_layout_wall_from(const TmArtLayout *layout, guint area, TmCorner corner)
{
    for (const TmWall *wall = layout->walls; wall < layout->walls + layout->n_walls; wall++) {
        if (wall->segment == area && wall->from == corner)
            return wall;
    }
    return NULL;
}

guint tm_layout_area_outline(const TmArtLayout *layout, guint area, TmPoint outline[TM_MAX_OUTLINE_POINTS])
{
    const TmWall *any = tm_layout_nearest_wall(layout, area, TM_TILE_CENTER);
    guint first = any ? any->from : TM_CORNER_NW;
    guint corner = first;
    guint count = 0;
    do {
        const TmWall *wall = tm_layout_wall_from(layout, area, corner);
        if (wall) {
            memcpy(outline + count, wall->curve.points, (wall->curve.count - 1) * sizeof(TmPoint));
            count += wall->curve.count - 1;
        } else {
            outline[count++] = tm_corner_point(corner);
        }
        if (wall &&
            tm_point_distance(wall->curve.points[wall->curve.count - 1], tm_corner_point(wall->to)) > .1)
            outline[count++] = wall->curve.points[wall->curve.count - 1];
        corner = wall ? wall->to : (corner + 1) % TM_N_CORNERS;
    } while (corner != first);
    return count;
}
