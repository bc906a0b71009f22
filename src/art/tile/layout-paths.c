/* Paths cross a side at its middle, square to it, and run to another side, a node or a gate. */
#include "art/tile/draft.h"
#include "art/tile/noise.h"

#define PLACE_STIFFNESS .015
#define BEND_STIFFNESS .05
#define SIZE_STIFFNESS .25
/* A path runs this far past the line of a wall, so that it is seen to enter. */
#define GATE_DEPTH .02
/* With handles of this share of the chord, a cubic follows an eighth of a circle. */
#define HANDLE .346
#define WANDER .034

static const TmKnob node_radii[] = {
    [TM_NODE_JUNCTION] = {.115, .085, .115, SIZE_STIFFNESS},
    [TM_NODE_FORK] = {.135, .135, .135, SIZE_STIFFNESS},
    [TM_NODE_BUILDING] = {.26, .1, .26, SIZE_STIFFNESS},
    [TM_NODE_COTTAGE] = {.095, .065, .095, SIZE_STIFFNESS},
    [TM_NODE_POND] = {.19, .11, .19, SIZE_STIFFNESS},
    [TM_NODE_FOUNDATION] = {TM_FOUNDATION_RADIUS, .11, TM_FOUNDATION_RADIUS, SIZE_STIFFNESS},
    [TM_NODE_YARD] = {.17, .11, .17, SIZE_STIFFNESS},
};

/* Where a strand starts or ends. */
typedef struct {
    TmPoint point;
    TmPoint heading; /* Away from this end, along the strand; zero for any way */
    guint side, node, gate;
} End;

static End end_at_point(TmPoint point)
{
    return (End){point, {0, 0}, TM_NO_PART, TM_NO_PART, TM_NO_PART};
}

static End end_at_side(TmSide side)
{
    End end = end_at_point(tm_side_point(side, 0));
    end.heading = tm_point_toward(end.point, TM_TILE_CENTER);
    end.side = side;
    return end;
}

static End end_at_node(const TmArtDraft *draft, guint node)
{
    End end = end_at_point(draft->layout->nodes[node].center);
    end.node = node;
    return end;
}

static TmCurvePlace choose_place_on_wall(TmArtDraft *draft, const TmWall *wall, TmPoint near)
{
    double best = tm_curve_nearest(&wall->curve, near).share;
    double margin = tm_wall_is_diagonal(wall) ? .3 : .2;
    return tm_curve_at(&wall->curve,
                       tm_draft_read_knob(draft, (TmKnob){best, margin, 1 - margin, BEND_STIFFNESS}));
}

static End end_at_gate(TmArtDraft *draft, const TmWall *wall, End from)
{

    TmPoint near = tm_point_move(from.point, from.heading, tm_wall_is_diagonal(wall) ? .2 : .36);
    TmCurvePlace place = choose_place_on_wall(draft, wall, near);
    TmPoint inward = tm_point_right(place.direction);
    End end = end_at_point(tm_point_move(place.point, inward, GATE_DEPTH));
    end.heading = (TmPoint){-inward.x, -inward.y};
    end.gate = wall->segment;
    return end;
}

static TmStrand *start_strand(TmArtDraft *draft, guint path, End from, End to)
{
    TmStrand *strand = &draft->layout->strands[draft->layout->n_strands++];
    strand->segment = path;
    strand->side = from.side;
    strand->nodes[0] = from.node;
    strand->nodes[1] = to.node;
    strand->gate = to.gate;
    strand->grazes = TM_NO_PART;
    tm_curve_start(&strand->curve, from.point);
    return strand;
}

static gboolean is_full(const TmArtDraft *draft)
{
    return draft->layout->n_strands == TM_MAX_STRANDS;
}

/* The pin, if it is being followed at all, and how far. */
static const TmPin *find_pull(const TmArtDraft *draft, TmPinKind kind, guint segment, const char *symbol,
                              double *pull)
{
    const TmPin *pin = tm_tile_find_pin(draft->tile, kind, segment, symbol, 0);
    *pull = pin ? draft->pulls[pin - draft->tile->look.pins] : 0;
    return *pull > 0 ? pin : NULL;
}

/* Lets the newest strand wander and, if it is its path's first, bends it. Its ends and their headings stay.
 */
static void finish_strand(TmArtDraft *draft)
{
    TmArtLayout *layout = draft->layout;
    TmStrand *strand = &layout->strands[layout->n_strands - 1];
    const TmCurve course = strand->curve;
    gboolean is_free = strand->grazes == TM_NO_PART &&
                       layout->styles[strand->segment].pattern != TM_PATTERN_RAILS &&
                       __builtin_popcount(draft->tile->segments[strand->segment].sides) <= 2;
    if (draft->wander > 0 && is_free) {
        double length = tm_curve_length(&course);
        double phase = tm_noise(layout->seed, strand->side, 0, 2 * G_PI);
        for (guint i = 1; i + 1 < course.count; i++) {
            double share = (double)i / (course.count - 1);
            double sway = sin(phase + 9 * share * length) * tm_ease(MIN(share, 1 - share) * length / .27);
            TmPoint across = tm_point_right(tm_point_toward(course.points[i - 1], course.points[i + 1]));
            strand->curve.points[i] = tm_point_move(course.points[i], across, WANDER * draft->wander * sway);
        }
    }
    if (strand > layout->strands && strand[-1].segment == strand->segment)
        return;
    double pull = 0;
    const TmPin *pin = find_pull(draft, TM_PIN_BEND, strand->segment, NULL, &pull);
    TmPoint middle = strand->curve.points[course.count / 2];
    for (guint i = 1; pin && i + 1 < course.count; i++)
        strand->curve.points[i] =
            tm_point_move(strand->curve.points[i], tm_point_sub((TmPoint){pin->x, pin->y}, middle),
                          pull * pow(sin(G_PI * i / (course.count - 1)), 2));
    layout->bends[strand->segment] = strand->curve.points[course.count / 2];
}

static void add_strand(TmArtDraft *draft, guint path, End from, End to)
{
    if (is_full(draft))
        return;
    double length = tm_point_distance(from.point, to.point);
    double lead = tm_draft_read_knob(draft, (TmKnob){.45 * length, .2 * length, length, BEND_STIFFNESS});
    tm_curve_add_cubic(&start_strand(draft, path, from, to)->curve,
                       tm_point_move(from.point, from.heading, lead),
                       tm_point_move(to.point, to.heading, .4 * length), to.point, draft->n_pieces);
    finish_strand(draft);
}

/* The middle of a run from side to side: on a quarter circle, or on a gentle sway. The runs of a path that
 * forks keep close, and leave no islands. */
static TmCurvePlace choose_middle(TmArtDraft *draft, guint path, End from, End to)
{
    TmPoint along = tm_point_toward(from.point, to.point);
    gboolean forks = __builtin_popcount(draft->tile->segments[path].sides) > 2;
    TmPoint best = TM_TILE_CENTER;
    TmPoint across = tm_point_right(along);
    if (from.side != tm_side_opposite(to.side))
        best = tm_point_mix(TM_TILE_CENTER, tm_point_mix(from.point, to.point, .5), forks ? .2 : 2 - G_SQRT2);
    else if (!forks)
        along = tm_point_toward((TmPoint){0, 0}, tm_point_move(along, across, .2));
    double shift = tm_draft_read_knob(draft, (TmKnob){0, -.22, .22, BEND_STIFFNESS});
    return (TmCurvePlace){tm_point_move(best, across, shift), along, .5};
}

static TmCurvePlace choose_grazing_middle(TmArtDraft *draft, guint path, const TmWall *wall, End from, End to)
{
    TmCurvePlace place = choose_place_on_wall(
        draft, wall, tm_point_mix(TM_TILE_CENTER, tm_point_mix(from.point, to.point, .5), .4));
    place.point = tm_point_move(place.point, tm_point_right(place.direction),
                                .014 - draft->layout->styles[path].half_width);
    if (tm_point_dot(place.direction, tm_point_sub(to.point, from.point)) < 0)
        place.direction = (TmPoint){-place.direction.x, -place.direction.y};
    return place;
}

static const TmWall *find_grazed_wall(const TmArtDraft *draft, guint path, End from, End to)
{
    const TmSegment *segment = &draft->tile->segments[path];
    TmSegmentSet areas = segment->touches & draft->layout->areas & ~draft->layout->crosses[path];
    if (!areas || __builtin_popcount(segment->sides) != 2)
        return NULL;
    return tm_layout_nearest_wall(draft->layout, tm_first_bit(areas), tm_point_mix(from.point, to.point, .5));
}

static void add_through_strand(TmArtDraft *draft, guint path, End from, End to)
{
    if (is_full(draft))
        return;
    const TmWall *grazed = find_grazed_wall(draft, path, from, to);
    TmCurvePlace middle =
        grazed ? choose_grazing_middle(draft, path, grazed, from, to) : choose_middle(draft, path, from, to);
    double first = HANDLE * tm_point_distance(from.point, middle.point);
    double second = HANDLE * tm_point_distance(middle.point, to.point);

    TmStrand *strand = start_strand(draft, path, from, to);
    strand->grazes = grazed ? grazed->segment : TM_NO_PART;
    tm_curve_add_cubic(&strand->curve, tm_point_move(from.point, from.heading, first),
                       tm_point_move(middle.point, middle.direction, -first), middle.point,
                       draft->n_pieces / 2);
    tm_curve_add_cubic(&strand->curve, tm_point_move(middle.point, middle.direction, second),
                       tm_point_move(to.point, to.heading, second), to.point, draft->n_pieces / 2);
    finish_strand(draft);
}

static guint add_node(TmArtDraft *draft, TmArtNodeKind kind, guint segment, TmPoint best)
{
    TmArtLayout *layout = draft->layout;
    if (layout->n_nodes == TM_MAX_NODES)
        return TM_NO_PART;
    TmArtNode *node = &layout->nodes[layout->n_nodes];
    *node = (TmArtNode){.kind = kind, .segment = segment, .host = TM_NO_PART, .size = 1};
    node->center.x = tm_draft_read_knob(draft, (TmKnob){best.x, .12, .88, PLACE_STIFFNESS});
    node->center.y = tm_draft_read_knob(draft, (TmKnob){best.y, .12, .88, PLACE_STIFFNESS});
    node->radius = tm_draft_read_knob(draft, node_radii[kind]);

    /* A yard goes where its symbol does. */
    double pull = 0;
    const TmPin *pin = kind == TM_NODE_YARD
                           ? find_pull(draft, TM_PIN_SYMBOL, segment, draft->tile->symbols.names[0], &pull)
                           : find_pull(draft, TM_PIN_BUILDING, segment, NULL, &pull);
    if (pin) {
        node->center = tm_point_mix(node->center, (TmPoint){pin->x, pin->y}, pull);
        /* Paths that end at it must stay apart. */
        double least = node_radii[kind].min;
        node->size = fmax(pin->size < 1 ? pin->size : 1 + (pin->size - 1) * pull, least / node->radius);
        node->radius *= node->size;
    }
    return layout->n_nodes++;
}

static gboolean has_several_ends(const TmSegment *path)
{
    return __builtin_popcount(path->to) + __builtin_popcount(path->ends) + __builtin_popcount(path->sides) >
           2;
}

/* The middle of the tile, unless something else may want it: then nearer the sides that the paths come from.
 */
static TmPoint choose_meeting_point(const TmArtDraft *draft, TmSegmentSet paths)
{
    gboolean is_contested = (draft->layout->paths & ~paths) != 0;
    TM_FOREACH_BIT (area, draft->layout->areas)
        is_contested |= __builtin_popcount(tm_area_corners(&draft->tile->segments[area])) > 2;
    TmSideSet sides = 0;
    TM_FOREACH_BIT (path, paths) {
        sides |= draft->tile->segments[path].sides;
        is_contested |= has_several_ends(&draft->tile->segments[path]);
    }
    TmPoint point = TM_TILE_CENTER;
    TM_FOREACH_BIT (side, is_contested ? sides : 0)
        point = tm_point_move(point, tm_point_sub(tm_side_point(side, 0), TM_TILE_CENTER),
                              tm_is_single_bit(sides) ? .46 : .36);
    return point;
}

/* A building that no path leads to stands inside an area that leaves it no room outside. */
static guint find_host(const TmArtDraft *draft)
{
    int enough_corners = tm_tile_field_half_edges(draft->tile) ? 4 : 3;
    TM_FOREACH_BIT (area, draft->layout->areas) {
        if (__builtin_popcount(tm_area_corners(&draft->tile->segments[area])) >= enough_corners)
            return area;
    }
    return TM_NO_PART;
}

static void add_building(TmArtDraft *draft, guint building)
{
    TmSegmentSet paths = 0;
    TM_FOREACH_BIT (path, draft->layout->paths)
        paths |= (draft->tile->segments[path].to >> building & 1) << path;
    guint node = add_node(draft, TM_NODE_BUILDING, building, choose_meeting_point(draft, paths));
    if (node != TM_NO_PART && !paths)
        draft->layout->nodes[node].host = find_host(draft);
}

static void add_junction(TmArtDraft *draft)
{
    TmSegmentSet paths = 0;
    TM_FOREACH_BIT (path, draft->layout->paths)
        paths |= ((draft->tile->segments[path].ends & TM_END_JUNCTION) != 0) << path;
    gboolean is_water = TRUE;
    TM_FOREACH_BIT (path, paths)
        is_water &= draft->layout->styles[path].is_water;
    draft->layout->forked = is_water ? paths : 0;
    if (paths)
        add_node(draft, is_water ? TM_NODE_FORK : TM_NODE_JUNCTION, TM_NO_PART,
                 choose_meeting_point(draft, paths));
}

static void add_hub(TmArtDraft *draft)
{
    TmArtLayout *layout = draft->layout;
    TmSegmentSet landmarks = tm_tile_segments_shaped(draft->tile, TM_SHAPE_LANDMARK);
    TmPoint best = choose_meeting_point(draft, layout->spokes);
    layout->hub = landmarks ? add_node(draft, TM_NODE_FOUNDATION, tm_first_bit(landmarks), best)
                            : add_node(draft, TM_NODE_YARD, TM_NO_PART, best);
}

static void add_dead_end(TmArtDraft *draft, guint path)
{
    const TmSegment *segment = &draft->tile->segments[path];
    TmPoint best = choose_meeting_point(draft, TM_BIT(path));
    if (draft->leapers & TM_BIT(path))
        best = tm_side_point(tm_first_bit(segment->sides), .8);
    add_node(draft, draft->layout->styles[path].is_water ? TM_NODE_POND : TM_NODE_COTTAGE, path, best);
}

static gboolean path_ends_at(const TmArtDraft *draft, guint path, const TmArtNode *node)
{
    const TmSegment *segment = &draft->tile->segments[path];
    if (node->kind == TM_NODE_JUNCTION || node->kind == TM_NODE_FORK)
        return (segment->ends & TM_END_JUNCTION) != 0;
    if (node->kind == TM_NODE_FOUNDATION || node->kind == TM_NODE_YARD)
        return (draft->layout->spokes & TM_BIT(path)) != 0;
    return node->segment == path || segment->to & TM_BIT(node->segment);
}

/* Whether another path already runs from the same node to the same node or area. */
static gboolean is_laid(const TmArtLayout *layout, guint from_node, guint to_node, guint gate)
{
    for (const TmStrand *strand = layout->strands; strand < layout->strands + layout->n_strands; strand++) {
        if (from_node != TM_NO_PART && strand->nodes[0] == from_node && strand->nodes[1] == to_node &&
            strand->gate == gate)
            return TRUE;
    }
    return FALSE;
}

/* Runs a path on from `fork` to one more end, and moves `fork` to where any further ends branch off. */
static void add_branch(TmArtDraft *draft, guint path, End *fork, End to)
{
    const TmArtLayout *layout = draft->layout;
    add_strand(draft, path, *fork, to);
    if (fork->side == TM_NO_PART)
        return;
    if (to.node != TM_NO_PART && layout->nodes[to.node].segment != path)
        *fork = to;
    else
        *fork = end_at_point(tm_curve_at(&layout->strands[layout->n_strands - 1].curve, .5).point);
}

/* Joins a path's sides, and gives the place that it goes on from to its ends. */
static End join_sides(TmArtDraft *draft, guint path)
{
    const TmSegment *segment = &draft->tile->segments[path];
    guint first_strand = draft->layout->n_strands;
    /* One with three sides forks short of the junction, or it would look like three that end there. */
    if (segment->ends & TM_END_JUNCTION && __builtin_popcount(segment->sides) < 3) {
        TM_FOREACH_BIT (side, segment->sides)
            add_strand(draft, path, end_at_side(side), end_at_node(draft, 0));
        return end_at_node(draft, 0);
    }
    TM_FOREACH_BIT (from, segment->sides) {
        TM_FOREACH_BIT (to, segment->sides & ~(TM_BIT(from + 1) - 1))
            add_through_strand(draft, path, end_at_side(from), end_at_side(to));
    }
    if (draft->layout->n_strands == first_strand)
        return end_at_side(tm_first_bit(segment->sides));
    return end_at_point(tm_curve_at(&draft->layout->strands[first_strand].curve, .5).point);
}

static void add_path(TmArtDraft *draft, guint path)
{
    const TmArtLayout *layout = draft->layout;
    End fork = join_sides(draft, path);
    for (guint node = 0; node < layout->n_nodes; node++) {
        if (node != fork.node && path_ends_at(draft, path, &layout->nodes[node]) &&
            !is_laid(layout, fork.node, node, TM_NO_PART))
            add_branch(draft, path, &fork, end_at_node(draft, node));
    }
    TM_FOREACH_BIT (area, draft->tile->segments[path].to & layout->areas) {
        const TmWall *wall = tm_layout_nearest_wall(layout, area, fork.point);
        if (wall && !is_full(draft) && !is_laid(layout, fork.node, TM_NO_PART, area))
            add_branch(draft, path, &fork, end_at_gate(draft, wall, fork));
    }
}

void tm_draft_add_paths(TmArtDraft *draft)
{
    const TmArtLayout *layout = draft->layout;
    add_junction(draft); /* So it is node 0 */
    if (layout->spokes)
        add_hub(draft);
    for (guint i = 0; i < layout->n_segments; i++) {
        if (layout->styles[i].shape == TM_SHAPE_BUILDING)
            add_building(draft, i);
    }
    TM_FOREACH_BIT (path, layout->paths & ~layout->spokes) {
        const TmSegment *segment = &draft->tile->segments[path];
        if (segment->ends & TM_END_FIELD ||
            (tm_is_single_bit(segment->sides) && !segment->ends && !segment->to))
            add_dead_end(draft, path);
    }
    TM_FOREACH_BIT (path, layout->paths)
        add_path(draft, path);
}
