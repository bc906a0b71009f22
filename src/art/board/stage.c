#include "art/board/stage.h"

#include "art/board/motion.h"

static void clear_marks(TmStageMarks *marks)
{
    g_clear_pointer(&marks->highlights, tm_highlights_free);
    g_clear_pointer(&marks->callouts, g_array_unref);
}

static void set_marks(TmStage *stage, guint list, const GArray *marks)
{
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(TmMark));
    clear_marks(&stage->marks[list]);
    stage->marks[list].highlights = tm_highlights_new(stage->map, marks ? marks : none, stage->pieces);
    stage->marks[list].callouts = g_array_new(FALSE, FALSE, sizeof(TmCallout));
}

static TmBox find_bounds(const TmStage *stage)
{
    TmBox bounds = stage->marks[TM_STAGE_OWN_MARKS].highlights->bounds;
    for (guint i = 0; i < stage->scene->tiles->len; i++)
        bounds = tm_box_union(bounds, tm_box_of_cell(g_array_index(stage->scene->tiles, TmLaidTile, i).cell));
    for (guint i = 0; i < stage->pieces->len; i++)
        bounds = tm_box_union(bounds, g_array_index(stage->pieces, TmPlacedPiece, i).box);
    return tm_box_is_empty(bounds) ? tm_box_of_cell((TmCell){0, 0}) : bounds;
}

TmStage *tm_stage_new(const TmScene *scene, gboolean with_marks)
{
    TmStage *stage = g_new0(TmStage, 1);
    stage->scene = scene;
    stage->map = tm_map_new(NULL);
    for (guint i = 0; i < scene->tiles->len; i++)
        tm_map_add(stage->map, &g_array_index(scene->tiles, TmLaidTile, i));
    stage->pieces = tm_pieces_place(stage->map, scene);
    set_marks(stage, TM_STAGE_OWN_MARKS, with_marks ? scene->marks : NULL);
    set_marks(stage, TM_STAGE_OVERLAY, NULL);
    stage->movers =
        tm_movers_new(scene, stage->map, stage->pieces, stage->marks[TM_STAGE_OWN_MARKS].highlights->ghosts);
    stage->bounds = find_bounds(stage);
    return stage;
}

void tm_stage_free(TmStage *stage)
{
    for (guint list = 0; list < TM_STAGE_N_MARK_LISTS; list++)
        clear_marks(&stage->marks[list]);
    g_array_unref(stage->movers);
    g_array_unref(stage->pieces);
    tm_map_free(stage->map);
    g_free(stage);
}

static gboolean in_same_places(const GArray *before, const GArray *after)
{
    for (guint i = 0; before->len == after->len && i < before->len; i++) {
        TmBox old = g_array_index(before, TmCallout, i).box;
        TmBox new = g_array_index(after, TmCallout, i).box;
        if (!tm_box_holds(old, new) || !tm_box_holds(new, old))
            return FALSE;
    }
    return before->len == after->len;
}

static gboolean lay_out_list(TmStage *stage, guint list)
{
    TmStageMarks *marks = &stage->marks[list];
    g_autoptr(GArray) before = marks->callouts;
    const GArray *earlier = list == TM_STAGE_OVERLAY ? stage->marks[TM_STAGE_OWN_MARKS].callouts : NULL;
    marks->callouts = tm_callouts_lay_out(marks->highlights, stage->pieces, earlier, &stage->layout);
    return !in_same_places(before, marks->callouts);
}

gboolean tm_stage_lay_out(TmStage *stage, const TmCalloutOptions *options)
{
    gboolean moved = FALSE;
    stage->layout = *options;
    for (guint list = 0; list < TM_STAGE_N_MARK_LISTS; list++)
        moved |= lay_out_list(stage, list);
    return moved;
}

void tm_stage_set_overlay(TmStage *stage, const GArray *marks)
{
    set_marks(stage, TM_STAGE_OVERLAY, marks);
    if (stage->layout.tile_size > 0)
        lay_out_list(stage, TM_STAGE_OVERLAY);
}

TmBox tm_stage_get_marks_bounds(const TmStage *stage, guint list)
{
    const TmStageMarks *marks = &stage->marks[list];
    TmBox bounds = marks->highlights->bounds;
    for (guint i = 0; i < marks->callouts->len; i++)
        bounds = tm_box_union(bounds, tm_callout_bounds(&g_array_index(marks->callouts, TmCallout, i)));
    return bounds;
}

TmBox tm_stage_get_motion_bounds(const TmStage *stage)
{
    TmBox bounds = TM_BOX_EMPTY;
    for (guint i = 0; i < stage->movers->len; i++)
        bounds = tm_box_union(bounds, g_array_index(stage->movers, TmMover, i).bounds);
    return bounds;
}

static TmTileLayers telling_layers(const TmTile *tile)
{
    guint n_symbols = tile->symbols.count;
    for (guint i = 0; i < tile->n_segments; i++)
        n_symbols += tile->segments[i].symbols.count;
    if (tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING))
        return TM_TILE_LAYER_UPRIGHT;
    return n_symbols > 0 ? TM_TILE_LAYER_SYMBOLS : 0;
}

TmTileLayers tm_stage_get_washed_layers(const TmStage *stage, const TmLaidTile *laid)
{
    const GArray *items = stage->marks[TM_STAGE_OWN_MARKS].highlights->items;
    for (guint i = 0; i < items->len; i++) {
        const TmHighlight *item = &g_array_index(items, TmHighlight, i);
        if (item->style->wash_alpha > 0 && tm_parts_at(item->parts, laid->cell))
            return telling_layers(laid->tile);
    }
    return 0;
}
