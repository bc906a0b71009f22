/* Pictures and thumbnails of a scene. */
#include "art/board/picture-private.h"
#include "art/board/ruler.h"

#define MAX_TILE_SIZE 160
#define MIN_TILE_SIZE 64
/* Tiles shrink between those sizes to keep the board about this wide. */
#define COMFORTABLE_SIDE 2000
#define MAX_THUMBNAIL_TILE_SIZE 96
#define THUMBNAIL_MARGIN 0.12

static const TmBox everywhere = {-INFINITY, -INFINITY, INFINITY, INFINITY};

static double left_ruler_width(const TmPicture *picture)
{
    return picture->has_rulers ? tm_ruler_width(picture->stage->bounds.top, picture->stage->bounds.bottom)
                               : 0;
}

static void lay_out(TmPicture *picture)
{
    double size = picture->tile_size;
    tm_stage_lay_out(picture->stage, &(TmCalloutOptions){.tile_size = size, .frame = everywhere});
    TmBox shown =
        tm_box_union(picture->stage->bounds, tm_stage_get_marks_bounds(picture->stage, TM_STAGE_OWN_MARKS));
    double margin = MAX(TM_PICTURE_MARGIN, 0.1 * size);
    double left = picture->has_rulers ? left_ruler_width(picture) + margin / 2 : margin;
    double top = picture->has_rulers ? TM_RULER_BREADTH + margin / 2 : margin;
    picture->origin = (TmPoint){round(left - shown.left * size), round(top - shown.top * size)};
    picture->body = (TmPoint){ceil(left + tm_box_width(shown) * size + margin),
                              ceil(top + tm_box_height(shown) * size + margin)};
}

static void paint_rulers(const TmPicture *picture, cairo_t *cr)
{
    TmBox cells = picture->stage->bounds;
    TmPoint origin = picture->origin;
    double size = picture->tile_size;
    TmBox top = {origin.x + cells.left * size, 0, origin.x + cells.right * size, TM_RULER_BREADTH};
    TmBox left = {0, origin.y + cells.top * size, left_ruler_width(picture), origin.y + cells.bottom * size};
    tm_ruler_paint(&(TmRuler){FALSE, top, origin.x, size, picture->table, NULL}, cr);
    tm_ruler_paint(&(TmRuler){TRUE, left, origin.y, size, picture->table, NULL}, cr);
}

static void paint(const TmPicture *picture, cairo_t *cr, TmTileCache *cache)
{
    tm_stage_paint(picture->stage, cr,
                   &(TmStageView){picture->origin, picture->tile_size, TM_TABLE_NONE, 1, cache, NULL});
    if (picture->has_rulers)
        paint_rulers(picture, cr);
}

TmPicture *tm_picture_new_for_scene(const TmScene *scene, const TmPictureOptions *options)
{
    TmStage *stage = tm_stage_new(scene, !options || !options->hide_marks);
    double comfortable = COMFORTABLE_SIDE / MAX(tm_box_width(stage->bounds), tm_box_height(stage->bounds));
    TmPicture *picture = tm_picture_new(options, CLAMP(comfortable, MIN_TILE_SIZE, MAX_TILE_SIZE));
    picture->stage = stage;
    picture->paint = paint;
    tm_picture_fit(picture, lay_out);
    return picture;
}

void tm_thumbnail_paint(cairo_t *cr, const TmScene *scene, TmTable table, double width, double height)
{
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    TmBox shown = tm_box_grow(stage->bounds, THUMBNAIL_MARGIN);
    double size =
        fmin(MAX_THUMBNAIL_TILE_SIZE, fmin(width / tm_box_width(shown), height / tm_box_height(shown)));
    if (size <= 0)
        return;
    size = size > 2 ? floor(size) : size;
    TmPoint center = tm_box_center(shown);
    TmPoint origin = {round(width / 2 - center.x * size), round(height / 2 - center.y * size)};
    double scale = tm_pixels_per_unit(cr);
    g_autoptr(TmTileCache) cache = scale > 0 ? tm_tile_cache_new(TM_TILE_CACHE_PIXELS) : NULL;
    if (cache)
        tm_tile_cache_begin_frame(cache, scale, TM_UNLIMITED_TIME);
    tm_stage_lay_out(stage, &(TmCalloutOptions){size, everywhere, .hide_labels = TRUE});
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_clip(cr);
    tm_stage_paint(stage, cr, &(TmStageView){origin, size, table, 1, cache, NULL});
    cairo_restore(cr);
}
