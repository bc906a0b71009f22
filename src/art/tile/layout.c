#include "art/tile/draft.h"
#include "art/tile/noise.h"
#include "art/tile/symbols.h"
#include "tiles/notation.h"

#include <string.h>

#define ROUGH_PIECES 12
#define CROWDING_TOLERANCE 2e-4
#define PINNED_CROWDING 3e-3 /* A designer may bring things closer, but not together */

/* Sixteen points clockwise round the rim: corner N is 4N, and the middle of side N is 4N + 2. */
typedef guint16 RimSet;

static RimSet rim_of_side(TmSide side)
{
    return (RimSet)TM_BIT(4 * side + 2);
}

static RimSet rim_of_segment(const TmSegment *segment)
{
    RimSet rim = 0;
    TM_FOREACH_BIT (side, segment->sides)
        rim |= rim_of_side(side);
    TM_FOREACH_BIT (corner, segment->corners)
        rim |= TM_BIT(4 * corner);
    return rim;
}

/* Whether the two alternate round the rim. A point of both counts for `a`. */
static gboolean rims_alternate(RimSet a, RimSet b)
{
    guint changes = 0;
    int last = -1;
    TM_FOREACH_BIT (point, a | b) {
        int owner = a >> point & 1;
        changes += last >= 0 && owner != last;
        last = owner;
    }
    return changes >= 3;
}

/* Whether joining up the one must cut through the other. */
static gboolean rims_interleave(RimSet a, RimSet b)
{
    return rims_alternate(a, b) || rims_alternate(b, a);
}

/* Where a segment meets the rim, itself or by way of what it ends at. */
static RimSet find_reach(const TmArtDraft *draft, guint index)
{
    const TmSegment *segments = draft->tile->segments;
    const TmSegment *own = &segments[index];
    TmSegmentSet joined = TM_BIT(index);
    TM_FOREACH_BIT (other, draft->layout->paths) {
        if (own->ends & segments[other].ends & TM_END_JUNCTION ||
            own->to & segments[other].to & ~draft->layout->areas)
            joined |= TM_BIT(other);
    }
    RimSet reach = 0;
    TM_FOREACH_BIT (member, joined) {
        reach |= rim_of_segment(&segments[member]);
        TM_FOREACH_BIT (target, segments[member].to)
            reach |= rim_of_segment(&segments[target]);
    }
    return reach;
}

static TmSide far_side(const TmSegment *segment)
{
    return tm_side_opposite(tm_first_bit(segment->sides));
}

/* What a one-sided segment would need to cross for a reason, were it to run on to the field opposite. */
static TmSegmentSet find_reasons_to_run_on(const TmArtDraft *draft, guint index)
{
    const TmSegment *segment = &draft->tile->segments[index];
    if (!tm_is_single_bit(segment->sides) || segment->corners)
        return 0;
    guint field = tm_tile_field_at_half_edge(draft->tile, 0, 2 * far_side(segment));
    if (field == TM_NO_PART)
        return 0;
    if (draft->layout->areas & TM_BIT(index))
        return draft->tile->segments[field].borders & TM_BIT(index) ? draft->layout->areas : 0;
    gboolean is_dead_end = !segment->to && !(segment->ends & TM_END_JUNCTION);
    gboolean has_room = draft->tile->edges[far_side(segment)]->shape == TM_SHAPE_FIELD;
    return is_dead_end && has_room ? segment->touches & draft->layout->paths : 0;
}

static void find_crossings(TmArtDraft *draft)
{
    TmArtLayout *layout = draft->layout;
    TmSegmentSet barriers = layout->paths | layout->areas;
    RimSet reach[TM_MAX_SEGMENTS] = {0};
    TM_FOREACH_BIT (i, barriers)
        reach[i] = find_reach(draft, i);
    TM_FOREACH_BIT (i, barriers) {
        TM_FOREACH_BIT (other, find_reasons_to_run_on(draft, i)) {
            RimSet longer = reach[i] | rim_of_side(far_side(&draft->tile->segments[i]));
            if (!rims_interleave(longer, reach[other]))
                continue;
            reach[i] = longer;
            *(layout->areas & TM_BIT(i) ? &draft->tongues : &draft->leapers) |= TM_BIT(i);
        }
    }
    TM_FOREACH_BIT (i, barriers) {
        TM_FOREACH_BIT (other, barriers)
            layout->crosses[i] |= rims_interleave(reach[i], reach[other]) << other;
    }
}

static gboolean has_hub(const TmTile *tile)
{
    if (tm_tile_segments_shaped(tile, TM_SHAPE_LANDMARK))
        return TRUE;
    if (tile->symbols.count == 0)
        return FALSE;
    g_auto(TmSymbolLook) look = tm_symbol_look(tile->set, tile->symbols.names[0]);
    return look.gathers_roads;
}

static TmSegmentSet find_dead_end_roads(const TmArtDraft *draft)
{
    const TmArtLayout *layout = draft->layout;
    TmSegmentSet roads = 0;
    TM_FOREACH_BIT (path, layout->paths) {
        const TmSegment *segment = &draft->tile->segments[path];
        if (segment->ends == TM_END_FIELD && !segment->to && tm_is_single_bit(segment->sides) &&
            !layout->styles[path].is_water && !layout->crosses[path])
            roads |= TM_BIT(path);
    }
    return roads;
}

static gboolean parts_listed_fields(const TmTile *tile, guint road)
{
    TmSide side = tm_first_bit(tile->segments[road].sides);
    return tile->lists_fields &&
           tm_tile_field_at_half_edge(tile, 0, 2 * side) != tm_tile_field_at_half_edge(tile, 0, 2 * side + 1);
}

/* The first dead end, and those that can join it without cutting a field in two. */
static TmSegmentSet find_spokes(const TmArtDraft *draft)
{
    const TmSegment *segments = draft->tile->segments;
    TmSegmentSet roads = has_hub(draft->tile) ? find_dead_end_roads(draft) : 0;
    TmSegmentSet spokes = roads & -roads;
    for (guint pass = 1; pass < TM_N_SIDES; pass++) {
        TM_FOREACH_BIT (road, roads) {
            if (spokes & TM_BIT(road))
                spokes |= segments[road].touches & roads;
            else if (segments[road].touches & spokes || parts_listed_fields(draft->tile, road))
                spokes |= TM_BIT(road);
        }
    }
    return spokes;
}

/* Water is lowest, then roads with those that bridge on top, then areas with the first on top. */
static guint height_of(const TmArtDraft *draft, guint index)
{
    const TmArtLayout *layout = draft->layout;
    if (layout->areas & TM_BIT(index))
        return 3 * TM_MAX_SEGMENTS + (draft->tongues & TM_BIT(index) ? TM_MAX_SEGMENTS : 0) - index;
    if (!(layout->paths & TM_BIT(index)) || layout->styles[index].is_water)
        return 0;
    return draft->tile->segments[index].touches & layout->paths ? 2 : 1;
}

static void stack_segments(TmArtDraft *draft)
{
    guint8 *stack = draft->layout->stack;
    for (guint i = 0; i < draft->layout->n_segments; i++) {
        guint place = i;
        for (; place > 0 && height_of(draft, stack[place - 1]) > height_of(draft, i); place--)
            stack[place] = stack[place - 1];
        stack[place] = i;
    }
}

double tm_draft_read_knob(TmArtDraft *draft, TmKnob knob)
{
    g_assert(draft->n_knobs < TM_MAX_KNOBS);
    double turn = draft->turns[draft->n_knobs++];
    draft->strain += knob.stiffness * turn * turn;
    return CLAMP(knob.best + turn, knob.min, knob.max);
}

static void make_attempt(TmArtDraft *draft)
{
    draft->n_knobs = 0;
    draft->strain = 0;
    draft->layout->n_walls = draft->layout->n_strands = draft->layout->n_nodes = 0;
    tm_draft_add_walls(draft);
    tm_draft_add_paths(draft);
}

/* Keeps the turn if it lowers the cost. */
static gboolean try_turn(TmArtDraft *draft, guint knob, double turn, double *cost)
{
    double before = draft->turns[knob];
    draft->turns[knob] += turn;
    make_attempt(draft);
    double tried = draft->strain < *cost ? draft->strain + tm_layout_crowding(draft->layout) : *cost;
    if (tried < *cost - 1e-6) {
        *cost = tried;
        return TRUE;
    }
    draft->turns[knob] = before;
    return FALSE;
}

/* Turns one knob at a time, in ever finer steps, for as long as that helps. */
static void relieve_crowding(TmArtDraft *draft)
{
    static const double steps[] = {.06, .06, .06, .18, .06, .06, .03, .03, .03, .012, .012};
    make_attempt(draft);
    double cost = tm_layout_crowding(draft->layout);
    double fruitless_step = 0;
    for (guint i = 0; i < G_N_ELEMENTS(steps) && cost > CROWDING_TOLERANCE; i++) {
        if (steps[i] == fruitless_step)
            continue;
        fruitless_step = steps[i];
        for (guint knob = 0; knob < draft->n_knobs; knob++) {
            if (try_turn(draft, knob, steps[i], &cost) || try_turn(draft, knob, -steps[i], &cost))
                fruitless_step = 0;
        }
    }
}

const TmPin *tm_tile_find_pin(const TmTile *tile, TmPinKind kind, guint segment, const char *symbol,
                              guint rank)
{
    for (const TmPin *pin = tile->look.pins; pin < tile->look.pins + tile->look.n_pins; pin++) {
        if (pin->kind == kind && pin->symbol == symbol && !pin->part == (segment == TM_NO_PART) &&
            (!pin->part || tm_tile_find_segment(tile, 0, pin->part) == segment) && rank-- == 0)
            return pin;
    }
    return NULL;
}

/* Raises a share towards 1 for as long as it adds no more than so much crowding. */
static void give_way(TmArtDraft *draft, double *share, double allowance, guint n_halvings)
{
    make_attempt(draft);
    double limit = tm_layout_crowding(draft->layout) + allowance;
    double good = 0;
    double bad = 1;
    for (guint i = 0; i <= n_halvings && good < 1; i++) {
        *share = i == 0 ? 1 : (good + bad) / 2;
        make_attempt(draft);
        *(tm_layout_crowding(draft->layout) <= limit ? &good : &bad) = *share;
    }
    *share = good;
}

/* Where a listed field meets an area that it does not border, the one that it does border comes between. */
static void shield_field(TmTile *tile, guint field, TmSide side, TmCorner corner)
{
    guint stranger = tm_tile_segment_at_side(tile, 0, side);
    TmSegmentSet areas = tile->segments[field].borders;
    if (tile->edges[side]->shape == TM_SHAPE_AREA && stranger != TM_NO_PART && tm_is_single_bit(areas) &&
        areas != TM_BIT(stranger))
        tile->segments[tm_first_bit(areas)].corners |= TM_BIT(corner);
}

/* Where two listed fields meet at a corner, an area that both border reaches out to part them. */
static void infer_corners(TmTile *tile)
{
    for (guint corner = 0; corner < TM_N_CORNERS; corner++) {
        guint after = tm_tile_field_at_half_edge(tile, 0, 2 * corner);
        guint before =
            tm_tile_field_at_half_edge(tile, 0, (2 * corner + TM_N_HALF_EDGES - 1) % TM_N_HALF_EDGES);
        if (before == TM_NO_PART && after != TM_NO_PART)
            shield_field(tile, after, tm_side_rotate(corner, TM_N_SIDES - 1), corner);
        if (after == TM_NO_PART && before != TM_NO_PART)
            shield_field(tile, before, corner, corner);
        if (before == TM_NO_PART || after == TM_NO_PART || before == after)
            continue;
        TmSegmentSet areas = tile->segments[before].borders & tile->segments[after].borders;
        if (tm_is_single_bit(areas))
            tile->segments[tm_first_bit(areas)].corners |= TM_BIT(corner);
    }
}

void tm_layout_init(TmArtLayout *layout, const TmTile *tile)
{
    memset(layout, 0, sizeof *layout);
    layout->n_segments = tile->n_segments;
    for (guint side = 0; side < TM_N_SIDES; side++)
        layout->seed = tm_seed(layout->seed, (guchar)tile->edges[side]->letter);
    for (guint i = 0; i < tile->n_segments; i++) {
        const TmSegment *segment = &tile->segments[i];
        layout->styles[i] = tm_terrain_style(segment->terrain);
        layout->fields |= (segment->terrain->shape == TM_SHAPE_FIELD) << i;
        layout->paths |= (segment->terrain->shape == TM_SHAPE_PATH && segment->sides) << i;
        layout->areas |= (segment->terrain->shape == TM_SHAPE_AREA && segment->sides) << i;
    }
    TmTile drawn = *tile;
    if (tile->lists_fields)
        infer_corners(&drawn);
    TmArtDraft draft = {.tile = &drawn, .layout = layout, .n_pieces = ROUGH_PIECES};
    find_crossings(&draft);
    layout->spokes = find_spokes(&draft);
    stack_segments(&draft);
    relieve_crowding(&draft);
    if (layout->paths)
        give_way(&draft, &draft.wander, CROWDING_TOLERANCE / 4, 2);
    for (guint i = 0; i < tile->look.n_pins; i++)
        if (tile->look.pins[i].kind != TM_PIN_SPOT)
            give_way(&draft, &draft.pulls[i], PINNED_CROWDING, 7);

    draft.n_pieces = TM_CURVE_MAX_PIECES;
    make_attempt(&draft);
    for (guint i = 0; i < layout->n_walls; i++)
        tm_curve_space_evenly(&layout->walls[i].curve);
    for (guint i = 0; i < layout->n_strands; i++)
        tm_curve_space_evenly(&layout->strands[i].curve);
}
