#include "app/board/board-canvas.h"

/* The time that one frame may spend on drawing new tiles, in microseconds. */
#define TILE_BUDGET 4000
#define CATCH_UP_BUDGET 25000
#define MAX_SEPARATE_PATCHES 4
#define BAND_HEIGHT 32
/* What is drawn may overhang its box by this many tiles and pixels. */
#define DAMAGE_MARGIN 0.2
#define DAMAGE_PIXELS 16

struct TmBoardCanvas {
    TmTileCache *cache;
    TmPieceCache *piece_cache;
    cairo_surface_t *front; /* The last frame, which its node forbids us to change */
    cairo_surface_t *back;  /* The one before, for reuse */
    GskRenderNode *node;
    TmProjection projection;
    int scale;
    TmTable table;
    cairo_region_t *good; /* The part of `front` that needs no painting */
    gboolean rough;
    gboolean is_damaged; /* Since the last frame, so the next has other work too */
};

TmBoardCanvas *tm_board_canvas_new(void)
{
    TmBoardCanvas *canvas = g_new0(TmBoardCanvas, 1);
    canvas->cache = tm_tile_cache_new(TM_TILE_CACHE_PIXELS);
    canvas->piece_cache = tm_piece_cache_new();
    canvas->good = cairo_region_create();
    return canvas;
}

void tm_board_canvas_free(TmBoardCanvas *canvas)
{
    tm_tile_cache_free(canvas->cache);
    tm_piece_cache_free(canvas->piece_cache);
    g_clear_pointer(&canvas->node, gsk_render_node_unref);
    cairo_surface_destroy(canvas->front);
    cairo_surface_destroy(canvas->back);
    cairo_region_destroy(canvas->good);
    g_free(canvas);
}

static cairo_rectangle_int_t extent_of(cairo_surface_t *surface)
{
    return (cairo_rectangle_int_t){0, 0, cairo_image_surface_get_width(surface),
                                   cairo_image_surface_get_height(surface)};
}

void tm_board_canvas_damage(TmBoardCanvas *canvas, TmBox box)
{
    if (!canvas->front || tm_box_is_empty(box))
        return;
    canvas->is_damaged = TRUE;
    cairo_rectangle_int_t all = extent_of(canvas->front);
    TmBox area = tm_box_grow(tm_projection_box_to_widget(canvas->projection, tm_box_grow(box, DAMAGE_MARGIN)),
                             DAMAGE_PIXELS);
    int left = (int)CLAMP(area.left * canvas->scale, 0, all.width);
    int top = (int)CLAMP(area.top * canvas->scale, 0, all.height);
    int right = (int)CLAMP(area.right * canvas->scale, 0, all.width);
    int bottom = (int)CLAMP(area.bottom * canvas->scale, 0, all.height);
    cairo_region_subtract_rectangle(canvas->good,
                                    &(cairo_rectangle_int_t){left, top, right - left, bottom - top});
}

void tm_board_canvas_damage_all(TmBoardCanvas *canvas)
{
    canvas->is_damaged = TRUE;
    cairo_region_intersect_rectangle(canvas->good, &(cairo_rectangle_int_t){0});
}

gboolean tm_board_canvas_is_rough(const TmBoardCanvas *canvas)
{
    return canvas->rough;
}

static gboolean has_extent(cairo_surface_t *surface, cairo_rectangle_int_t extent)
{
    return surface && extent_of(surface).width == extent.width && extent_of(surface).height == extent.height;
}

/* Moves the good part to where the new frame has it, and gives how far that is. */
static TmPoint carry_over(TmBoardCanvas *canvas, const TmBoardFrame *frame, cairo_rectangle_int_t all)
{
    int scale = frame->viewport->scale;
    TmPoint offset = tm_point_sub(frame->projection.origin, canvas->projection.origin);
    TmPoint shift = {round(offset.x * scale), round(offset.y * scale)};
    if (frame->projection.tile_size != canvas->projection.tile_size || scale != canvas->scale ||
        frame->table != canvas->table)
        tm_board_canvas_damage_all(canvas);
    else
        cairo_region_translate(canvas->good, (int)shift.x, (int)shift.y);
    cairo_region_intersect_rectangle(canvas->good, &all);
    canvas->projection = frame->projection;
    canvas->scale = scale;
    canvas->table = frame->table;
    return shift;
}

/* Makes a new front surface with the good part of the old one. */
static void flip(TmBoardCanvas *canvas, cairo_rectangle_int_t all, TmPoint shift)
{
    cairo_surface_t *next = canvas->back;
    if (!has_extent(next, all) || cairo_surface_get_reference_count(next) > 1) {
        cairo_surface_destroy(next);
        next = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, all.width, all.height);
    }
    if (!cairo_region_is_empty(canvas->good)) {
        cairo_t *cr = cairo_create(next);
        cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
        cairo_set_source_surface(cr, canvas->front, shift.x, shift.y);
        gdk_cairo_region(cr, canvas->good);
        cairo_fill(cr);
        cairo_destroy(cr);
    }
    canvas->back = canvas->front;
    canvas->front = next;
}

static void paint_patch(TmBoardCanvas *canvas, const TmBoardFrame *frame, cairo_rectangle_int_t patch)
{
    cairo_t *cr = cairo_create(canvas->front);
    gdk_cairo_rectangle(cr, &patch);
    cairo_clip(cr);
    cairo_scale(cr, canvas->scale, canvas->scale);
    tm_stage_paint(frame->stage, cr,
                   &(TmStageView){frame->projection.origin, frame->projection.tile_size, frame->table,
                                  frame->progress, canvas->cache, canvas->piece_cache});
    cairo_destroy(cr);
    if (tm_tile_cache_take_rough(canvas->cache)) {
        canvas->rough = TRUE;
        cairo_region_subtract_rectangle(canvas->good, &patch);
    } else {
        cairo_region_union_rectangle(canvas->good, &patch);
    }
}

/* The first frame at a new size stretches the tiles that it has, so that it shows at once. */
static gint64 tile_budget(const TmBoardCanvas *canvas, const TmBoardFrame *frame)
{
    if (frame->zooming || (canvas->front && frame->projection.tile_size != canvas->projection.tile_size))
        return 0;
    return canvas->rough && !canvas->is_damaged ? CATCH_UP_BUDGET : TILE_BUDGET;
}

static void paint_the_rest(TmBoardCanvas *canvas, const TmBoardFrame *frame, cairo_rectangle_int_t all,
                           gint64 budget)
{
    cairo_region_t *stale = cairo_region_create_rectangle(&all);
    cairo_region_subtract(stale, canvas->good);
    cairo_rectangle_int_t patch;
    canvas->rough = canvas->is_damaged = FALSE;
    tm_tile_cache_begin_frame(canvas->cache, canvas->scale, budget);
    if (cairo_region_num_rectangles(stale) > MAX_SEPARATE_PATCHES) {
        cairo_region_get_extents(stale, &patch);
        cairo_region_union_rectangle(stale, &patch);
    }
    for (int i = 0; i < cairo_region_num_rectangles(stale); i++) {
        cairo_region_get_rectangle(stale, i, &patch);
        paint_patch(canvas, frame, patch);
    }
    cairo_region_destroy(stale);
}

/* The software renderer converts a texture pixel by pixel on every frame, but takes a surface as it is. It
 * passes each node through a buffer of its own, and narrow bands keep those small. */
static GskRenderNode *wrap_for_cairo(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    int height = (int)bounds->size.height;
    double shrink = bounds->size.width / (double)extent_of(surface).width;
    for (int top = 0; top < height; top += BAND_HEIGHT) {
        cairo_t *cr = gtk_snapshot_append_cairo(
            snapshot, &GRAPHENE_RECT_INIT(0, top, bounds->size.width, MIN(BAND_HEIGHT, height - top)));
        cairo_scale(cr, shrink, shrink);
        cairo_set_source_surface(cr, surface, 0, 0);
        cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
        cairo_paint(cr);
        cairo_destroy(cr);
    }
    return gtk_snapshot_free_to_node(snapshot);
}

static GskRenderNode *wrap_as_texture(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
    cairo_surface_flush(surface);
    cairo_rectangle_int_t all = extent_of(surface);
    gsize stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * all.height,
                                   (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(all.width, all.height, GDK_MEMORY_DEFAULT, pixels, stride);
    return gsk_texture_node_new(texture, bounds);
}

GskRenderNode *tm_board_canvas_render(TmBoardCanvas *canvas, const TmBoardFrame *frame)
{
    const TmViewport *viewport = frame->viewport;
    cairo_rectangle_int_t all = {0, 0, viewport->width * viewport->scale, viewport->height * viewport->scale};
    gint64 budget = tile_budget(canvas, frame);
    TmPoint shift = carry_over(canvas, frame, all);
    if (has_extent(canvas->front, all) &&
        cairo_region_contains_rectangle(canvas->good, &all) == CAIRO_REGION_OVERLAP_IN)
        return canvas->node;
    flip(canvas, all, shift);
    paint_the_rest(canvas, frame, all, budget);
    g_clear_pointer(&canvas->node, gsk_render_node_unref);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, viewport->width, viewport->height);
    canvas->node = (frame->software ? wrap_for_cairo : wrap_as_texture)(canvas->front, &bounds);
    return canvas->node;
}
