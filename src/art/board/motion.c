#include "art/board/motion.h"

#include "art/board/way.h"
#include "art/tile/draw.h"

#define DROP_HEIGHT 0.45
#define TILE_LIFT 0.3
#define HOP_BOW 0.18
/* In seconds. */
#define DROP_TIME 0.3
#define TIME_PER_TILE 0.22
#define MAX_TIME 1.1

static void clear_mover(gpointer data)
{
    g_clear_pointer(&((TmMover *)data)->way, g_array_unref);
}

static GArray *trace(const TmMap *map, const GArray *route, const TmPlacedPiece *piece,
                     const TmPlacedPiece *origin)
{
    TmPoint start = origin ? tm_box_center(origin->box) : tm_map_locate(map, g_array_index(route, TmSpot, 0));
    TmPoint end = tm_box_center(piece->box);
    return piece->token ? tm_way_between(start, end, HOP_BOW) : tm_way_through(map, route, start, &end);
}

static TmMover move_piece(const TmMap *map, const TmMotion *motion, const TmPlacedPiece *piece,
                          const GArray *ghosts)
{
    TmMover mover = {.piece = piece, .bounds = tm_box_grow(piece->box, DROP_HEIGHT + 0.1)};
    if (motion->route->len > 0) {
        mover.way = trace(map, motion->route, piece,
                          tm_pieces_locate(ghosts, g_array_index(motion->route, TmSpot, 0)));
        mover.bounds = tm_box_grow(tm_way_bounds(mover.way), 0.4);
    }
    return mover;
}

GArray *tm_movers_new(const TmScene *scene, const TmMap *map, const GArray *pieces, const GArray *ghosts)
{
    GArray *movers = g_array_new(FALSE, FALSE, sizeof(TmMover));
    g_array_set_clear_func(movers, clear_mover);
    for (guint i = 0; i < scene->motions->len; i++) {
        const TmMotion *motion = &g_array_index(scene->motions, TmMotion, i);
        guint index = motion->index + (motion->kind == TM_MOTION_FIGURE ? scene->tokens->len : 0);
        TmMover mover = {0};
        if (motion->kind == TM_MOTION_TILE && index < scene->tiles->len) {
            mover.tile = &g_array_index(scene->tiles, TmLaidTile, index);
            mover.bounds = tm_box_grow(tm_box_of_cell(mover.tile->cell), TILE_LIFT);
        } else if (motion->kind != TM_MOTION_TILE && index < pieces->len) {
            mover = move_piece(map, motion, &g_array_index(pieces, TmPlacedPiece, index), ghosts);
        } else {
            continue;
        }
        g_array_append_val(movers, mover);
    }
    return movers;
}

double tm_movers_get_duration(const GArray *movers)
{
    double duration = 0;
    for (guint i = 0; i < movers->len; i++) {
        const GArray *way = g_array_index(movers, TmMover, i).way;
        duration = fmax(duration, DROP_TIME + (way ? TIME_PER_TILE * tm_way_length(way) : 0));
    }
    return MIN(duration, MAX_TIME);
}

/* From 1 to 0, landing softly. */
static double height_at(double progress)
{
    return pow(1 - progress, 3);
}

static double opacity_at(double progress)
{
    return MIN(1, 0.25 + 3 * progress);
}

void tm_mover_paint_piece(const TmMover *mover, cairo_t *cr, double progress)
{
    if (mover->way) {
        double share = progress * progress * (3 - 2 * progress);
        tm_placed_piece_paint(mover->piece, cr,
                              tm_way_point_at(mover->way, share * tm_way_length(mover->way)), 1);
        return;
    }
    TmPoint center = tm_box_center(mover->piece->box);
    center.y -= DROP_HEIGHT * height_at(progress);
    tm_placed_piece_paint(mover->piece, cr, center, opacity_at(progress));
}

void tm_mover_begin_tile(const TmMover *mover, cairo_t *cr, double progress)
{
    TmBox bounds = mover->bounds;
    TmPoint center = tm_box_center(bounds);
    double height = height_at(progress);
    cairo_save(cr);
    cairo_rectangle(cr, bounds.left, bounds.top, tm_box_width(bounds), tm_box_height(bounds));
    cairo_clip(cr);
    cairo_push_group(cr);
    cairo_translate(cr, center.x, center.y - 0.1 * height);
    cairo_scale(cr, 1 + TILE_LIFT * height, 1 + TILE_LIFT * height);
    cairo_rectangle(cr, -0.5 + 0.06 * height, -0.5 + 0.1 * height, 1, 1);
    tm_draw_path_alpha(cr, tm_pen_fill(TM_RGB_BLACK), 0.25);
    cairo_translate(cr, -center.x, -center.y);
}

void tm_mover_end_tile(cairo_t *cr, double progress)
{
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, opacity_at(progress));
    cairo_restore(cr);
}
