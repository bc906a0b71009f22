/* Finds room for symbols, figures and the token. */
#include "art/tile/plan.h"

#define MAX_TAKEN 48
#define STRIP .03 /* Of ground left round a symbol */
#define MIN_LANDMARK_SCALE .55
#define GATE_RADIUS .075
#define FIGURE_RADIUS .12
#define SQUARE_RADIUS .105
#define MIN_ROOM_FOR_SQUARE .19
#define NODE_MARGIN .17 /* So that a token hides no junction */
#define DECK_MARGIN .01
#define BARE_GROUND TM_BIT(TM_MAX_SEGMENTS)

typedef struct {
    TmTilePlan *plan;
    const TmTileSet *set;
    TmDisc taken[MAX_TAKEN];
    guint n_taken;
} Placer;

typedef struct {
    guint owners;  /* A TmSegmentSet, and maybe BARE_GROUND */
    double enough; /* More room than this is no better */
    TmPoint pull;  /* Of places that are about as roomy, the nearest to this wins */
} Wish;

static void take(Placer *placer, TmDisc disc)
{
    if (placer->n_taken < MAX_TAKEN)
        placer->taken[placer->n_taken++] = disc;
}

static gboolean is_wished(const TmTilePlan *plan, guint sample, guint owners)
{
    if (tm_tile_plan_distance_to_deck(plan, tm_sample_point(sample)) < DECK_MARGIN)
        return FALSE;
    if (plan->owners[sample] != TM_NO_PART)
        return (owners & TM_BIT(plan->owners[sample])) != 0;
    return owners & BARE_GROUND && tm_tile_plan_is_bare(plan, tm_sample_point(sample));
}

/* The best place and its room, which is 0 if the owners have no ground. What is taken counts for less than an
 * edge, so a crowded place is still well inside its region. */
static TmDisc find_place(const Placer *placer, Wish wish)
{
    TmDisc best = {wish.pull, 0};
    double best_score = -G_MAXDOUBLE;
    for (guint sample = 0; sample < TM_N_SAMPLES;
         sample += sample % TM_GRID < TM_GRID - 2 ? 2 : TM_GRID + 2) {
        if (!is_wished(placer->plan, sample, wish.owners))
            continue;
        TmPoint point = tm_sample_point(sample);
        double open = MIN(placer->plan->rooms[sample] * TM_ROOM_UNIT, tm_distance_to_rim(point));
        open = fmin(open, tm_tile_plan_distance_to_deck(placer->plan, point));
        double room = MIN(open, wish.enough);
        double bias = MIN(open, .06) - .06 * tm_point_distance(point, wish.pull);
        for (guint i = 0; i < placer->n_taken && room + bias > best_score; i++)
            room = fmin(room, tm_point_distance(point, placer->taken[i].center) - placer->taken[i].radius);
        if (room + bias > best_score) {
            best_score = room + bias;
            best = (TmDisc){point, MAX(room, TM_ROOM_UNIT)};
        }
    }
    return best;
}

static TmPoint find_middle(const TmTilePlan *plan, guint segment)
{
    TmPoint sum = {0, 0};
    guint count = 0;
    for (guint sample = 0; sample < TM_N_SAMPLES; sample += 5) {
        if (plan->owners[sample] == segment) {
            sum = tm_point_move(sum, tm_sample_point(sample), 1);
            count++;
        }
    }
    return count ? (TmPoint){sum.x / count, sum.y / count} : TM_TILE_CENTER;
}

static double find_room(const Placer *placer, TmPoint point, double room)
{
    for (guint i = 0; i < placer->n_taken; i++)
        room = fmin(room, tm_point_distance(point, placer->taken[i].center) - placer->taken[i].radius);
    return room;
}

static double distance_to_paths(const TmArtLayout *layout, TmSegmentSet paths, TmPoint point)
{
    double least = 1;
    for (const TmStrand *strand = layout->strands; strand < layout->strands + layout->n_strands; strand++)
        if (paths & TM_BIT(strand->segment))
            least = fmin(least, fabs(tm_curve_offset(&strand->curve, point)));
    return least;
}

/* In a field, right beside the path, and as far from any other as need be to leave no doubt. */
static TmDisc find_place_beside(const Placer *placer, guint path, double radius)
{
    const TmTilePlan *plan = placer->plan;
    const TmArtLayout *layout = &plan->layout;
    double reach = layout->styles[path].half_width + radius + .012;
    TmDisc best = {plan->anchors[path], 0};
    double best_score = -G_MAXDOUBLE;
    for (const TmStrand *strand = layout->strands; strand < layout->strands + layout->n_strands; strand++) {
        for (guint i = 0; strand->segment == path && i < 2 * strand->curve.count; i++) {
            TmCurvePlace place = tm_curve_at(&strand->curve, (i >> 1) / (strand->curve.count - 1.));
            TmPoint point =
                tm_point_move(place.point, tm_point_right(place.direction), i % 2 ? reach : -reach);
            if (!tm_owner_is_in(tm_tile_plan_owner(plan, point), layout->fields) ||
                tm_tile_plan_owner(plan, place.point) != path)
                continue;
            double room = find_room(
                placer, point,
                fmin(radius, fmin(tm_tile_plan_room(plan, point), tm_distance_to_rim(point) - .01)));
            double lead = distance_to_paths(layout, layout->paths & ~TM_BIT(path), point) - reach;
            double score = 2 * room + fmin(lead, .16) - .05 * tm_point_distance(point, plan->anchors[path]);
            best = score > best_score ? (TmDisc){point, room} : best;
            best_score = MAX(score, best_score);
        }
    }
    return best;
}

/* In a field that comes right up to the building. */
static TmDisc find_place_around(const Placer *placer, guint building, double radius)
{
    const guint n_bearings = 24;
    const TmTilePlan *plan = placer->plan;
    TmDisc best = {plan->anchors[building], 0};
    for (const TmArtNode *node = plan->layout.nodes; node < plan->layout.nodes + plan->layout.n_nodes;
         node++) {
        for (guint i = 0; node->segment == building && i < n_bearings; i++) {
            TmPoint outward = {cos(i * 2 * G_PI / n_bearings), sin(i * 2 * G_PI / n_bearings)};
            TmPoint point = tm_point_move(node->center, outward, node->radius + .8 * radius);
            guint owner = tm_tile_plan_owner(plan, point);
            double room = find_room(placer, point,
                                    fmin(1.25 * tm_tile_plan_room(plan, point), tm_distance_to_rim(point)));
            if (room > best.radius && tm_owner_is_in(owner, plan->layout.fields | plan->layout.areas) &&
                owner == tm_tile_plan_owner(plan, tm_point_move(node->center, outward, node->radius + .015)))
                best = (TmDisc){point, room};
        }
    }
    return best;
}

/* In an area or field that is its own; else in a field or, if those are too cramped, wherever there is room.
 */
static TmDisc find_symbol_place(const Placer *placer, const TmPlacedSymbol *symbol)
{
    const TmTilePlan *plan = placer->plan;
    const TmArtLayout *layout = &plan->layout;
    guint segment = symbol->segment;
    double radius = symbol->look.radius;
    if (tm_owner_is_in(segment, layout->areas | layout->fields)) {
        TmPoint pull =
            tm_point_move(find_middle(plan, segment), (TmPoint){-.2, -.2}, !symbol->look.is_landmark);
        return find_place(placer, (Wish){TM_BIT(segment), radius + 2 * STRIP, pull});
    }
    TmPoint pull = segment == TM_NO_PART ? TM_TILE_CENTER : plan->anchors[segment];
    TmDisc disc = segment == TM_NO_PART
                      ? find_place(placer, (Wish){layout->fields | BARE_GROUND, radius + STRIP, pull})
                      : (layout->paths & TM_BIT(segment) ? find_place_beside
                                                         : find_place_around)(placer, segment, radius);
    if (disc.radius >= (segment == TM_NO_PART ? 1 : .4) * radius)
        return disc;
    guint owners = segment == TM_NO_PART ? layout->fields | layout->areas : layout->fields | TM_BIT(segment);
    TmDisc other = find_place(placer, (Wish){owners, radius + (segment == TM_NO_PART) * 2 * STRIP, pull});
    return other.radius > disc.radius ? other : disc;
}

/* Only a landmark shrinks to fit: like symbols have one size. */
static void place_symbol(Placer *placer, TmPlacedSymbol symbol)
{
    const TmArtNode *yard = &placer->plan->layout.nodes[placer->plan->layout.hub];
    double radius = symbol.look.radius;
    symbol.disc = symbol.has_yard ? (TmDisc){yard->center, radius} : find_symbol_place(placer, &symbol);
    if (symbol.look.is_landmark)
        radius = CLAMP(symbol.disc.radius - STRIP * .8, radius * MIN_LANDMARK_SCALE, radius);
    /* An emblem needs no dais on a path's own pad, or in the wild. */
    const TmArtLayout *layout = &placer->plan->layout;
    if (tm_owner_is_in(symbol.segment, layout->paths | layout->areas) &&
        !layout->styles[symbol.segment].is_built)
        symbol.look.has_dais = FALSE;
    TmPoint center = symbol.disc.center;
    symbol.disc =
        (TmDisc){{CLAMP(center.x, radius, 1 - radius), CLAMP(center.y, radius, 1 - radius)}, radius};
    g_array_append_val(placer->plan->symbols, symbol);
    take(placer, symbol.disc);
}

/* The middle of the longest stretch of a path that nothing covers. */
static TmPoint find_path_anchor(const TmTilePlan *plan, guint path)
{
    TmPoint anchor = TM_TILE_CENTER;
    double longest = 0;
    for (const TmStrand *strand = plan->layout.strands;
         strand < plan->layout.strands + plan->layout.n_strands; strand++) {
        const TmCurve *curve = &strand->curve;
        double spacing = tm_curve_length(curve) / curve->count;
        for (guint i = 0, run = 0; strand->segment == path && i < curve->count; i++) {
            gboolean is_open = tm_tile_art_segment_at(&plan->views[0], curve->points[i]) == path;
            run = is_open ? run + 1 : 0;
            if (run * spacing > longest + 1e-9) {
                longest = run * spacing;
                anchor = curve->points[i - run / 2];
            }
        }
    }
    return anchor;
}

static void place_fixed_anchors(Placer *placer)
{
    TmTilePlan *plan = placer->plan;
    TM_FOREACH_BIT (path, plan->layout.paths)
        plan->anchors[path] = find_path_anchor(plan, path);
    for (const TmArtNode *node = plan->layout.nodes; node < plan->layout.nodes + plan->layout.n_nodes;
         node++) {
        if (node->kind != TM_NODE_BUILDING && node->kind != TM_NODE_FOUNDATION)
            continue;
        plan->anchors[node->segment] = node->center;
        take(placer, (TmDisc){node->center, node->radius * .8});
    }
}

static void place_symbols_of(Placer *placer, const TmSymbols *symbols, guint segment, gboolean landmarks)
{
    const TmArtLayout *layout = &placer->plan->layout;
    for (guint i = 0; i < symbols->count; i++) {
        TmPlacedSymbol symbol = {tm_symbol_look(placer->set, symbols->names[i]), .segment = segment};
        for (guint j = 0; j < i; j++)
            symbol.rank += symbols->names[j] == symbols->names[i];
        symbol.has_yard = segment == TM_NO_PART && i == 0 && layout->spokes &&
                          layout->nodes[layout->hub].kind == TM_NODE_YARD;
        if (symbol.look.is_unseen || symbol.look.is_landmark != landmarks)
            tm_symbol_look_clear(&symbol.look);
        else
            place_symbol(placer, symbol);
    }
}

/* A landmark's ground serves for the whole city. */
static void add_square(Placer *placer, guint area)
{
    TmTilePlan *plan = placer->plan;
    for (guint i = 0; i < plan->symbols->len; i++) {
        const TmPlacedSymbol *symbol = &g_array_index(plan->symbols, TmPlacedSymbol, i);
        if (tm_tile_plan_owner(plan, symbol->disc.center) == area) {
            TmDisc ground = {symbol->disc.center, .85 * symbol->disc.radius};
            g_array_append_val(plan->squares, ground);
            return;
        }
    }
    TmDisc square = find_place(placer, (Wish){TM_BIT(area), MIN_ROOM_FOR_SQUARE, find_middle(plan, area)});
    if (square.radius < MIN_ROOM_FOR_SQUARE)
        return;
    square.radius = SQUARE_RADIUS;
    g_array_append_val(plan->squares, square);
    take(placer, (TmDisc){square.center, SQUARE_RADIUS / 2});
}

/* Landmarks take the middle of their area, and other symbols leave its square to the figure. */
static void place_symbols(Placer *placer, const TmTile *tile)
{
    const TmArtLayout *layout = &placer->plan->layout;
    for (guint i = 0; i < tile->n_segments; i++)
        place_symbols_of(placer, &tile->segments[i].symbols, i, TRUE);
    place_symbols_of(placer, &tile->symbols, TM_NO_PART, TRUE);
    guint first_square = placer->n_taken;
    TM_FOREACH_BIT (area, layout->areas)
        if (layout->styles[area].is_built)
            add_square(placer, area);
    guint last_square = placer->n_taken;
    place_symbols_of(placer, &tile->symbols, TM_NO_PART, FALSE);
    for (guint i = 0; i < tile->n_segments; i++)
        place_symbols_of(placer, &tile->segments[i].symbols, i, FALSE);
    for (guint i = first_square; i < last_square; i++)
        placer->taken[i].radius = -1;
}

/* Anywhere on the tile, as far from the figures and symbols as it can be while it stays on the tile. */
static TmPoint find_token_place(const Placer *placer)
{
    const guint n_steps = 12;
    TmPoint best = TM_TILE_CENTER;
    double best_score = -G_MAXDOUBLE;
    for (guint row = 0; row <= n_steps; row++) {
        for (guint column = 0; column <= n_steps; column++) {
            TmPoint point = {.22 + .56 * column / n_steps, .22 + .56 * row / n_steps};
            double room = find_room(placer, point, .2);
            double score = room - .1 * tm_point_distance(point, TM_TILE_CENTER);
            best = score > best_score ? point : best;
            best_score = MAX(score, best_score);
        }
    }
    return best;
}

void tm_tile_plan_add_places(TmTilePlan *plan, const TmTile *tile)
{
    Placer placer = {.plan = plan, .set = tile->set};
    for (guint i = 0; i < plan->gates->len; i++)
        take(&placer, (TmDisc){g_array_index(plan->gates, TmGate, i).point, GATE_RADIUS});
    place_fixed_anchors(&placer);
    place_symbols(&placer, tile);
    TM_FOREACH_BIT (segment, plan->layout.areas | plan->layout.fields) {
        Wish wish = {TM_BIT(segment), .18, find_middle(plan, segment)};
        plan->anchors[segment] = find_place(&placer, wish).center;
    }
    TmSegmentSet landmarks = tm_tile_segments_shaped(tile, TM_SHAPE_LANDMARK);
    if (landmarks)
        plan->token = plan->anchors[tm_first_bit(landmarks)];
    if (landmarks)
        return;
    for (guint i = 0; i < tile->n_segments; i++)
        take(&placer, (TmDisc){plan->anchors[i], FIGURE_RADIUS});
    for (const TmArtNode *node = plan->layout.nodes; node < plan->layout.nodes + plan->layout.n_nodes; node++)
        take(&placer, (TmDisc){node->center, node->radius + NODE_MARGIN});
    plan->token = find_token_place(&placer);
}

void tm_tile_plan_clear_deck(TmTilePlan *plan)
{
    Placer placer = {.plan = plan};
    guint deck = plan->layout.n_segments - 1;
    for (guint i = 0; i < plan->symbols->len; i++)
        take(&placer, g_array_index(plan->symbols, TmPlacedSymbol, i).disc);
    for (guint i = 0; i < deck; i++) {
        if (tm_tile_plan_distance_to_deck(plan, plan->anchors[i]) > FIGURE_RADIUS)
            continue;
        plan->anchors[i] = plan->layout.paths & TM_BIT(i)
                               ? find_path_anchor(plan, i)
                               : find_place(&placer, (Wish){TM_BIT(i), .18, plan->anchors[i]}).center;
    }
    plan->anchors[deck] = TM_TILE_CENTER;
}
