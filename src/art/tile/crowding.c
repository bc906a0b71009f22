/* Measures how far a layout falls short of keeping separate things apart. */
#include "art/tile/draft.h"

#define STRIP .06          /* Of ground between any two things */
#define LENS .19           /* Of ground between two areas */
#define NECK .24           /* Of an area between two of its own walls */
#define CONTACT_WEIGHT 40. /* Things that all but touch are far worse than a narrow gap */
#define NODE_WEIGHT 4.     /* A node is measured once, and a curve at each of its points */

static double shortfall(double distance, double wanted)
{
    return distance < wanted ? (wanted - distance) * (wanted - distance) : 0;
}

static double half_width(const TmArtLayout *layout, const TmStrand *strand)
{
    return layout->styles[strand->segment].half_width;
}

static double distance_to_corner(TmPoint point)
{
    return tm_point_distance((TmPoint){fabs(point.x - .5), fabs(point.y - .5)}, TM_TILE_CENTER);
}

/* Walls may meet at the tile's corners, so less is asked of them there. */
static double crowding_of_walls(const TmArtLayout *layout, const TmWall *wall, const TmWall *other)
{
    gboolean is_own = wall->segment == other->segment;
    TmPoint middle = wall->curve.points[wall->curve.count / 2];
    if (!is_own && tm_layout_nearest_wall(layout, other->segment, middle) != other)
        return 0;
    double sum = 0;
    for (guint i = 1; i + 1 < wall->curve.count; i++) {
        double gap = (is_own ? 1 : -1) * tm_curve_offset(&other->curve, wall->curve.points[i]);
        double room = distance_to_corner(wall->curve.points[i]);
        sum += shortfall(gap, is_own ? MIN(NECK, .32 * room) : MIN(LENS, room * (.1 + .42 * room))) +
               CONTACT_WEIGHT * shortfall(gap, MIN(.05, .2 * room));
    }
    return sum;
}

static double crowding_of_strand_and_area(const TmArtLayout *layout, const TmStrand *strand, guint area)
{
    double sum = 0;
    for (guint i = 0; i < strand->curve.count; i++) {
        TmPoint point = strand->curve.points[i];
        double wanted = half_width(layout, strand) + STRIP;
        if (strand->gate == area)
            wanted = fmin(wanted, .6 * tm_point_distance(point, tm_curve_end(&strand->curve)) - .03);
        sum += shortfall(-tm_layout_depth_in_area(layout, area, point), wanted);
    }
    return sum;
}

/* A path must not come out again on the far side of a narrow area. */
static double crowding_behind_gate(const TmArtLayout *layout, const TmStrand *strand)
{
    TmCurvePlace end = tm_curve_at(&strand->curve, 1);
    TmPoint tip = tm_point_move(end.point, end.direction, half_width(layout, strand));
    return CONTACT_WEIGHT * shortfall(tm_layout_depth_in_area(layout, strand->gate, tip), STRIP / 2);
}

static gboolean strand_meets_node(const TmStrand *strand, guint node)
{
    return node != TM_NO_PART && (strand->nodes[0] == node || strand->nodes[1] == node);
}

/* Strands that meet at a node need only spread out from it. */
static double crowding_of_strands(const TmArtLayout *layout, const TmStrand *strand, const TmStrand *other)
{
    guint shared = strand->nodes[strand_meets_node(other, strand->nodes[0]) ? 0 : 1];
    double sum = 0;
    for (guint i = 0; i < strand->curve.count; i++) {
        TmPoint point = strand->curve.points[i];
        double wanted = half_width(layout, strand) + half_width(layout, other) + STRIP;
        if (strand_meets_node(other, shared))
            wanted = fmin(wanted, .9 * tm_point_distance(point, layout->nodes[shared].center));
        sum += shortfall(fabs(tm_curve_offset(&other->curve, point)), wanted);
    }
    return sum;
}

/* A strand may come near the rim only on its way to it. */
static double crowding_of_strand_and_rim(const TmArtLayout *layout, const TmStrand *strand)
{
    double sum = 0;
    for (guint i = 1; i + 1 < strand->curve.count; i++) {
        TmPoint point = strand->curve.points[i];
        double from_end = fmin(tm_point_distance(point, strand->curve.points[0]),
                               tm_point_distance(point, tm_curve_end(&strand->curve)));
        sum += shortfall(tm_distance_to_rim(point), fmin(half_width(layout, strand) + STRIP, .8 * from_end));
    }
    return NODE_WEIGHT * sum;
}

static double crowding_of_strand(const TmArtLayout *layout, const TmStrand *strand)
{
    TmSegmentSet exempt = layout->crosses[strand->segment] | TM_BIT(strand->segment);
    double sum = crowding_of_strand_and_rim(layout, strand);
    if (strand->gate != TM_NO_PART)
        sum += crowding_behind_gate(layout, strand);
    TM_FOREACH_BIT (area, layout->areas & ~exempt) {
        if (area != strand->grazes)
            sum += crowding_of_strand_and_area(layout, strand, area);
    }
    for (const TmStrand *other = layout->strands; other < strand; other++) {
        if (!(exempt & TM_BIT(other->segment)))
            sum += crowding_of_strands(layout, strand, other);
    }
    return sum;
}

static double crowding_of_node(const TmArtLayout *layout, guint index)
{
    const TmArtNode *node = &layout->nodes[index];
    double wanted = node->radius + STRIP;
    double sum = shortfall(tm_distance_to_rim(node->center), wanted);
    TM_FOREACH_BIT (area, layout->areas) {
        double depth = tm_layout_depth_in_area(layout, area, node->center);
        if (area == node->host)
            sum += shortfall(depth, wanted + STRIP / 2);
        else
            sum += shortfall(-depth, wanted) + CONTACT_WEIGHT * shortfall(-depth, wanted - STRIP / 2);
    }
    for (const TmStrand *strand = layout->strands; strand < layout->strands + layout->n_strands; strand++) {
        if (strand_meets_node(strand, index))
            sum += shortfall(tm_point_distance(strand->curve.points[0], tm_curve_end(&strand->curve)),
                             wanted + STRIP);
        else if (node->host == TM_NO_PART)
            sum += shortfall(fabs(tm_curve_offset(&strand->curve, node->center)),
                             wanted + half_width(layout, strand));
    }
    for (const TmArtNode *other = layout->nodes; other < node; other++)
        sum += shortfall(tm_point_distance(node->center, other->center), wanted + other->radius);
    return NODE_WEIGHT * sum;
}

double tm_layout_crowding(const TmArtLayout *layout)
{
    double sum = 0;
    for (const TmWall *wall = layout->walls; wall < layout->walls + layout->n_walls; wall++) {
        for (const TmWall *other = layout->walls; other < wall; other++) {
            if (!(layout->crosses[wall->segment] & TM_BIT(other->segment)))
                sum += crowding_of_walls(layout, wall, other);
        }
    }
    for (guint i = 0; i < layout->n_strands; i++)
        sum += crowding_of_strand(layout, &layout->strands[i]);
    for (guint i = 0; i < layout->n_nodes; i++)
        sum += crowding_of_node(layout, i);
    return sum;
}
