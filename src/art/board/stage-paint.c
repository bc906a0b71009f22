#include "art/board/mark-paint.h"
#include "art/board/motion.h"
#include "art/board/outline.h"
#include "art/board/stage.h"

#define VEIL_ALPHA 0.42
#define MAX_SHADOWS 6
#define MIN_SHADOWED_TILE_SIZE 12

typedef struct {
    const TmStage *stage;
    const TmStageView *view;
    TmBrush brush;
    GPtrArray *tiles; /* Those in sight and at rest */
} Frame;

/* The mover of a tile or a piece, while it has not arrived. */
static const TmMover *find_mover(const Frame *frame, gconstpointer thing)
{
    const GArray *movers = frame->stage->movers;
    for (guint i = 0; frame->view->progress < 1 && i < movers->len; i++) {
        const TmMover *mover = &g_array_index(movers, TmMover, i);
        if (mover->tile == thing || mover->piece == thing)
            return mover;
    }
    return NULL;
}

static GPtrArray *list_tiles(const Frame *frame)
{
    const GArray *all = frame->stage->scene->tiles;
    TmBox reach = tm_box_grow(frame->brush.visible, 0.25);
    GPtrArray *tiles = g_ptr_array_new();
    for (guint i = 0; i < all->len; i++) {
        TmLaidTile *laid = &g_array_index(all, TmLaidTile, i);
        if (tm_box_meets(reach, tm_box_of_cell(laid->cell)) && !find_mover(frame, laid))
            g_ptr_array_add(tiles, laid);
    }
    return tiles;
}

static gboolean is_at_rim(const TmMap *map, TmCell cell)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (!tm_map_get_tile(map, tm_cell_neighbor(cell, side)))
            return TRUE;
    return FALSE;
}

static void paint_shadows(const Frame *frame)
{
    double tile_size = frame->brush.tile_size;
    guint count = (guint)CLAMP(tile_size / 18, 2, MAX_SHADOWS);
    double step = MAX(1, round(tile_size / 130)) / tile_size;
    for (guint ring = 1; ring <= count && tile_size >= MIN_SHADOWED_TILE_SIZE; ring++) {
        for (guint i = 0; i < frame->tiles->len; i++) {
            TmCell cell = ((const TmLaidTile *)frame->tiles->pdata[i])->cell;
            double spread = (ring - 0.5) * step;
            if (is_at_rim(frame->stage->map, cell))
                cairo_rectangle(frame->brush.cr, cell.x - spread + step / 2, cell.y - spread + 1.5 * step,
                                1 + 2 * spread, 1 + 2 * spread);
        }
        tm_draw_path_alpha(frame->brush.cr, tm_pen_fill(TM_RGB_BLACK),
                           (frame->view->table == TM_TABLE_DARK ? 1.2 : 0.4) * (count + 1 - ring) / count /
                               (count + 1));
    }
}

static void paint_tiles(const Frame *frame, TmTileLayers layer)
{
    for (guint i = 0; i < frame->tiles->len; i++) {
        const TmLaidTile *laid = frame->tiles->pdata[i];
        if (tm_box_meets(frame->brush.visible, tm_box_of_cell(laid->cell)))
            tm_tile_cache_paint(frame->view->cache, &frame->brush, laid, layer);
    }
}

static void paint_marks(const Frame *frame, TmMarkLayer layer)
{
    for (guint list = 0; list < TM_STAGE_N_MARK_LISTS; list++)
        tm_highlights_paint(frame->stage->marks[list].highlights, &frame->brush, layer);
}

static TmParts spared_at(const TmStage *stage, TmCell cell)
{
    TmParts spared = 0;
    for (guint list = 0; list < TM_STAGE_N_MARK_LISTS; list++)
        spared |= tm_parts_at(stage->marks[list].highlights->unveiled, cell);
    return spared;
}

static gboolean is_all_veiled(const Frame *frame, TmCell cell)
{
    return tm_box_meets(frame->brush.visible, tm_box_of_cell(cell)) &&
           tm_map_get_tile(frame->stage->map, cell) && !spared_at(frame->stage, cell);
}

/* Whole rows at a time, which keeps a file small. */
static void paint_veil(const Frame *frame)
{
    const TmStage *stage = frame->stage;
    cairo_t *cr = frame->brush.cr;
    if (!stage->scene->veiled || frame->brush.high_contrast ||
        stage->marks[TM_STAGE_OWN_MARKS].highlights->items->len == 0)
        return;
    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    tm_draw_set_color(cr, TM_RGB_PAPER, VEIL_ALPHA);
    for (guint i = 0; i < frame->tiles->len; i++) {
        TmCell cell = ((const TmLaidTile *)frame->tiles->pdata[i])->cell;
        TmParts spared = spared_at(stage, cell);
        if (spared && !(spared & TM_WHOLE_CELL) && tm_brush_shows_segments(&frame->brush)) {
            cairo_rectangle(cr, cell.x, cell.y, 1, 1);
            tm_path_parts(cr, stage->map, cell, spared);
        } else if (!spared && !is_all_veiled(frame, tm_cell_offset(cell, -1, 0))) {
            int length = 0;
            while (is_all_veiled(frame, tm_cell_offset(cell, length, 0)))
                length++;
            cairo_rectangle(cr, cell.x, cell.y, length, 1);
        }
    }
    cairo_fill(cr);
    cairo_restore(cr);
}

static void paint_moving_tiles(const Frame *frame)
{
    const GArray *movers = frame->stage->movers;
    for (guint i = 0; frame->view->progress < 1 && i < movers->len; i++) {
        const TmMover *mover = &g_array_index(movers, TmMover, i);
        if (!mover->tile || !tm_brush_sees(&frame->brush, mover->bounds))
            continue;
        tm_mover_begin_tile(mover, frame->brush.cr, frame->view->progress);
        tm_tile_cache_paint(frame->view->cache, &frame->brush, mover->tile, TM_TILE_LAYER_GROUND);
        tm_tile_cache_paint(frame->view->cache, &frame->brush, mover->tile, TM_TILE_LAYER_UPRIGHT);
        tm_mover_end_tile(frame->brush.cr, frame->view->progress);
    }
}

static void paint_pieces(const Frame *frame)
{
    const GArray *pieces = frame->stage->pieces;
    const GArray *movers = frame->stage->movers;
    for (guint i = 0; i < pieces->len; i++) {
        const TmPlacedPiece *piece = &g_array_index(pieces, TmPlacedPiece, i);
        if (tm_brush_sees(&frame->brush, piece->box) && !find_mover(frame, piece))
            tm_piece_cache_paint(frame->view->piece_cache, frame->brush.cr, piece);
    }
    for (guint i = 0; frame->view->progress < 1 && i < movers->len; i++)
        if (g_array_index(movers, TmMover, i).piece)
            tm_mover_paint_piece(&g_array_index(movers, TmMover, i), frame->brush.cr, frame->view->progress);
}

static void paint_under_pieces(const Frame *frame)
{
    paint_veil(frame);
    paint_moving_tiles(frame);
    paint_marks(frame, TM_MARK_LAYER_TILES);
    paint_marks(frame, TM_MARK_LAYER_OUTLINES);
    paint_marks(frame, TM_MARK_LAYER_ARROWS);
    for (guint list = 0; list < TM_STAGE_N_MARK_LISTS; list++)
        tm_callouts_paint_lines(frame->stage->marks[list].callouts, &frame->brush);
    paint_marks(frame, TM_MARK_LAYER_GHOSTS);
}

static void paint_layers(const Frame *frame, TmStageLayers layers)
{
    if (layers & TM_STAGE_TILES) {
        paint_shadows(frame);
        paint_tiles(frame, TM_TILE_LAYER_GROUND);
    }
    if (layers & TM_STAGE_WASHES)
        paint_marks(frame, TM_MARK_LAYER_WASHES);
    if (layers & TM_STAGE_TILES)
        paint_tiles(frame, TM_TILE_LAYER_UPRIGHT);
    if (layers & TM_STAGE_MARKS)
        paint_under_pieces(frame);
    if (layers & TM_STAGE_PIECES)
        paint_pieces(frame);
    for (guint list = 0; layers & TM_STAGE_CALLOUTS && list < TM_STAGE_N_MARK_LISTS; list++)
        tm_callouts_paint(frame->stage->marks[list].callouts, &frame->brush);
}

void tm_stage_paint_layers(const TmStage *stage, cairo_t *cr, const TmStageView *view, TmStageLayers layers)
{
    Frame frame = {
        stage,
        view,
        {.cr = cr, .tile_size = view->tile_size, .high_contrast = tm_table_is_high_contrast(view->table)},
        NULL};
    TmBox *visible = &frame.brush.visible;
    tm_draw_begin(cr, view->origin, view->tile_size);
    cairo_clip_extents(cr, &visible->left, &visible->top, &visible->right, &visible->bottom);
    frame.tiles = list_tiles(&frame);
    paint_layers(&frame, layers);
    g_ptr_array_unref(frame.tiles);
    cairo_restore(cr);
}

void tm_stage_paint(const TmStage *stage, cairo_t *cr, const TmStageView *view)
{
    if (view->table != TM_TABLE_NONE) {
        cairo_save(cr);
        tm_draw_set_color(cr, tm_table_color(view->table), 1);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    tm_stage_paint_layers(stage, cr, view, TM_STAGE_ALL);
}
