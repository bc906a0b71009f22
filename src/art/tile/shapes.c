/* Answers questions about where a tile's segments are. */
#include "art/tile/plan.h"

static TmPoint loop_point(const TmTileArt *art, const TmLoop *loop, guint index)
{
    return tm_tile_art_turn(
        art, g_array_index(art->plan->contours.points, TmPoint, loop->first + index % loop->count));
}

/* The side that a straight piece lies along, as a set of one or none. */
static TmSideSet find_side_along(TmPoint a, TmPoint b)
{
    return (a.y == 0 && b.y == 0) << TM_SIDE_N | (a.x == 1 && b.x == 1) << TM_SIDE_E |
           (a.y == 1 && b.y == 1) << TM_SIDE_S | (a.x == 0 && b.x == 0) << TM_SIDE_W;
}

static gboolean is_left_out(const TmTileArt *art, const TmLoop *loop, guint piece, TmSideSet kept_sides)
{
    return (find_side_along(loop_point(art, loop, piece), loop_point(art, loop, piece + 1)) & ~kept_sides) !=
           0;
}

static void append_loop(const TmTileArt *art, cairo_t *cr, const TmLoop *loop, TmSideSet kept_sides)
{
    guint start = 0;
    while (start < loop->count && !is_left_out(art, loop, start, kept_sides))
        start++;
    gboolean is_drawing = FALSE;
    for (guint piece = start; piece < start + loop->count; piece++) {
        gboolean was_drawing = is_drawing;
        is_drawing = !is_left_out(art, loop, piece, kept_sides);
        TmPoint from = loop_point(art, loop, piece);
        TmPoint to = loop_point(art, loop, piece + 1);
        if (is_drawing && !was_drawing)
            cairo_move_to(cr, from.x, from.y);
        if (is_drawing)
            cairo_line_to(cr, to.x, to.y);
    }
    if (start == loop->count)
        cairo_close_path(cr);
}

void tm_tile_art_append_outline(const TmTileArt *art, cairo_t *cr, guint segment, TmSideSet closed_sides)
{
    const GArray *loops = art->plan->contours.loops;
    for (guint i = 0; i < loops->len; i++) {
        if (g_array_index(loops, TmLoop, i).segment == segment)
            append_loop(art, cr, &g_array_index(loops, TmLoop, i), closed_sides);
    }
}

void tm_tile_art_append_shape(const TmTileArt *art, cairo_t *cr, guint segment)
{
    tm_tile_art_append_outline(art, cr, segment, TM_BIT(TM_N_SIDES) - 1);
}

guint tm_tile_art_segment_at(const TmTileArt *art, TmPoint point)
{
    gboolean is_on_tile = point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1;
    if (!is_on_tile)
        return TM_NO_PART;
    point = tm_tile_art_unturn(art, point);
    return tm_tile_plan_distance_to_deck(art->plan, point) < 0 ? art->plan->layout.n_segments - 1
                                                               : tm_tile_plan_owner(art->plan, point);
}

TmPoint tm_tile_art_anchor(const TmTileArt *art, guint segment)
{
    return segment < art->plan->layout.n_segments ? tm_tile_art_turn(art, art->plan->anchors[segment])
                                                  : TM_TILE_CENTER;
}

TmPoint tm_tile_art_token_place(const TmTileArt *art)
{
    return tm_tile_art_turn(art, art->plan->token);
}

static double share_covered(double distance, double radius, double extent)
{
    return fmax(0, fmin(radius, extent / 2 - distance) + fmin(radius, extent / 2 + distance)) / (2 * radius);
}

double tm_tile_art_count_hidden(const TmTileArt *art, TmPoint center, TmPoint extent)
{
    const TmTilePlan *plan = art->plan;
    double count = 0;
    for (guint i = 0; i < plan->symbols->len && (!plan->artwork || plan->look.symbols_on_top); i++) {
        TmDisc disc = g_array_index(plan->symbols, TmPlacedSymbol, i).disc;
        TmPoint at = tm_tile_art_turn(art, disc.center);
        count += share_covered(at.x - center.x, disc.radius, extent.x) *
                 share_covered(at.y - center.y, disc.radius, extent.y);
    }
    return count;
}
