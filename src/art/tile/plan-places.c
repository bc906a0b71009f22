/* Finds room for symbols, figures and the token. */
#include "art/tile/plan.h"

#define MAX_TAKEN 48
#define STRIP .03 /* Of ground left round a symbol */
#define MIN_SYMBOL_SCALE .55
#define GATE_RADIUS .075
#define FIGURE_RADIUS .12
#define DECK_MARGIN .01
#define GRASS_OF_NOBODY TM_BIT(TM_MAX_SEGMENTS)

typedef struct {
    TmTilePlan *plan;
    const TmTileSet *set;
    TmDisc taken[MAX_TAKEN];
    guint n_taken;
} Placer;

typedef struct {
    guint owners;  /* A TmSegmentSet, and maybe GRASS_OF_NOBODY */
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
    return owners & GRASS_OF_NOBODY && tm_tile_plan_is_grass(plan, tm_sample_point(sample));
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

static TmPoint add_symbol(Placer *placer, TmSymbolLook look, TmDisc disc)
{
    TmPlacedSymbol symbol = {look, disc};
    g_array_append_val(placer->plan->symbols, symbol);
    take(placer, disc);
    return disc.center;
}

/* A symbol that is too cramped among `owners` may stand among `fallback` instead. */
static TmPoint place_symbol(Placer *placer, const char *name, guint owners, guint fallback, TmPoint pull)
{
    TmSymbolLook look = tm_symbol_look(placer->set, name);
    if (look.is_unseen) {
        tm_symbol_look_clear(&look);
        return pull;
    }
    double radius = look.radius;
    TmDisc disc = find_place(placer, (Wish){owners, radius + STRIP, pull});
    if (disc.radius < radius * MIN_SYMBOL_SCALE + STRIP / 2 && fallback) {
        TmDisc other = find_place(placer, (Wish){fallback, radius + STRIP, pull});
        disc = other.radius > disc.radius ? other : disc;
    }
    disc.radius = CLAMP(disc.radius - STRIP * .8, radius * MIN_SYMBOL_SCALE, radius);
    return add_symbol(placer, look, disc);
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

/* Landmarks take the middle of their area, and other symbols leave it to the figure. */
static void place_symbols_of_segment(Placer *placer, const TmSymbols *symbols, guint segment,
                                     gboolean landmarks)
{
    const TmTilePlan *plan = placer->plan;
    TmSegmentSet ground = plan->layout.areas | plan->layout.fields;
    for (guint i = 0; i < symbols->count; i++) {
        const char *name = symbols->names[i];
        g_auto(TmSymbolLook) look = tm_symbol_look(placer->set, name);
        if (look.is_landmark != landmarks)
            continue;
        if (ground & TM_BIT(segment)) {
            TmPoint pull = tm_point_move(find_middle(plan, segment), (TmPoint){-.2, -.2}, !landmarks);
            place_symbol(placer, name, TM_BIT(segment), 0, pull);
        } else {
            place_symbol(placer, name, plan->layout.fields, ground | TM_BIT(segment), plan->anchors[segment]);
        }
    }
}

static TmPoint place_symbol_of_tile(Placer *placer, const TmTile *tile, guint index)
{
    const TmArtLayout *layout = &placer->plan->layout;
    const char *name = tile->symbols.names[index];
    const TmArtNode *yard = &layout->nodes[layout->hub];
    if (index > 0 || !layout->spokes || yard->kind != TM_NODE_YARD)
        return place_symbol(placer, name, layout->fields | GRASS_OF_NOBODY, G_MAXUINT16 & ~layout->paths,
                            TM_TILE_CENTER);
    TmSymbolLook look = tm_symbol_look(placer->set, name);
    return add_symbol(placer, look, (TmDisc){yard->center, fmin(1.2 * yard->radius, look.radius)});
}

static void place_symbols(Placer *placer, const TmTile *tile)
{
    TmTilePlan *plan = placer->plan;
    for (guint i = 0; i < tile->n_segments; i++)
        place_symbols_of_segment(placer, &tile->segments[i].symbols, i, TRUE);
    for (guint i = 0; i < tile->symbols.count; i++) {
        TmPoint center = place_symbol_of_tile(placer, tile, i);
        plan->token = i == 0 ? center : plan->token;
    }
    for (guint i = 0; i < tile->n_segments; i++)
        place_symbols_of_segment(placer, &tile->segments[i].symbols, i, FALSE);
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
            double room = .2;
            for (guint i = 0; i < placer->n_taken; i++)
                room =
                    fmin(room, tm_point_distance(point, placer->taken[i].center) - placer->taken[i].radius);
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
        plan->anchors[segment] = plan->clearings[segment] = find_place(&placer, wish).center;
    }
    TmSegmentSet landmarks = tm_tile_segments_shaped(tile, TM_SHAPE_LANDMARK);
    if (landmarks)
        plan->token = plan->anchors[tm_first_bit(landmarks)];
    if (landmarks || tile->symbols.count > 0)
        return;
    for (guint i = 0; i < tile->n_segments; i++)
        take(&placer, (TmDisc){plan->anchors[i], FIGURE_RADIUS});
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
