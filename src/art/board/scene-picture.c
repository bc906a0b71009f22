/* Pictures and thumbnails of a scene. */
#include "art/board/picture-private.h"
#include "art/board/ruler.h"

#define MAX_TILE_SIZE 160
#define MIN_TILE_SIZE 64
/* Tiles shrink between those sizes to keep the board about this wide. */
#define COMFORTABLE_SIDE 2000
#define MAX_THUMBNAIL_TILE_SIZE 96
#define THUMBNAIL_MARGIN 0.12
/* In tiles. It shows that the board goes on. */
#define CROP_MARGIN 0.1

static const TmBox everywhere = {-INFINITY, -INFINITY, INFINITY, INFINITY};

static double left_ruler_width(const TmPicture *picture)
{
    return picture->has_rulers ? tm_ruler_width(picture->frame.top, picture->frame.bottom) : 0;
}

/* Labels leave the board only on the sides that have no ruler. */
static TmBox room_for_labels(const TmPicture *picture)
{
    TmBox near = tm_box_grow(picture->frame, CROP_MARGIN);
    if (picture->is_cropped)
        return near;
    return picture->has_rulers ? (TmBox){near.left, near.top, INFINITY, INFINITY} : everywhere;
}

static void lay_out(TmPicture *picture)
{
    double size = picture->tile_size;
    TmBox shown = tm_box_grow(picture->frame, picture->is_cropped ? CROP_MARGIN : 0);
    tm_stage_lay_out(picture->stage, &(TmCalloutOptions){.tile_size = size,
                                                         .frame = room_for_labels(picture),
                                                         .sum_width = tm_box_width(picture->frame)});
    if (!picture->is_cropped)
        shown = tm_box_union(shown, tm_stage_get_marks_bounds(picture->stage, TM_STAGE_OWN_MARKS));
    double margin = MAX(TM_PICTURE_MARGIN, 0.1 * size);
    double left = picture->has_rulers ? left_ruler_width(picture) + margin / 2 : margin;
    double top = picture->has_rulers ? TM_RULER_BREADTH + margin / 2 : margin;
    picture->visible = tm_box_grow(shown, picture->is_cropped ? 0 : margin / size);
    picture->origin = (TmPoint){round(left - shown.left * size), round(top - shown.top * size)};
    picture->body = (TmPoint){ceil(left + tm_box_width(shown) * size + margin),
                              ceil(top + tm_box_height(shown) * size + margin)};
}

/* Those of the frame, but for the column of a tile in hand: a labelled ghost to the right of the board. */
static TmBox numbered_cells(const TmPicture *picture)
{
    TmBox cells = picture->frame;
    const GArray *marks = picture->stage ? picture->stage->scene->marks : NULL;
    for (guint i = 0; marks && i < marks->len; i++) {
        const TmMark *mark = &g_array_index(marks, TmMark, i);
        if (mark->kind == TM_MARK_GHOST_TILE && mark->label && mark->tile.cell.x + 1 == cells.right &&
            mark->tile.cell.x > cells.left)
            cells.right--;
    }
    return cells;
}

static void paint_grid(const TmPicture *picture, cairo_t *cr)
{
    TmBox cells = numbered_cells(picture);
    tm_draw_begin(cr, picture->origin, picture->tile_size);
    for (int x = (int)ceil(cells.left); x <= cells.right; x++)
        tm_path_polyline(cr, (TmPoint[]){{x, cells.top}, {x, cells.bottom}}, 2);
    for (int y = (int)ceil(cells.top); y <= cells.bottom; y++)
        tm_path_polyline(cr, (TmPoint[]){{cells.left, y}, {cells.right, y}}, 2);
    tm_draw_path_alpha(cr, tm_pen_line(tm_table_faint_ink(picture->table), 0.012), 0.35);
    cairo_restore(cr);
}

void tm_picture_paint_rulers(const TmPicture *picture, cairo_t *cr)
{
    TmBox cells = numbered_cells(picture);
    TmPoint origin = picture->origin;
    double size = picture->tile_size;
    TmBox top = {origin.x + cells.left * size, 0, origin.x + cells.right * size, TM_RULER_BREADTH};
    TmBox left = {0, origin.y + cells.top * size, left_ruler_width(picture), origin.y + cells.bottom * size};
    tm_draw_begin(cr, (TmPoint){tm_picture_get_inset(picture), 0}, 1);
    if (picture->has_grid)
        paint_grid(picture, cr);
    if (picture->has_rulers) {
        tm_ruler_paint(&(TmRuler){FALSE, top, origin.x, size, picture->table, NULL}, cr);
        tm_ruler_paint(&(TmRuler){TRUE, left, origin.y, size, picture->table, NULL}, cr);
    }
    cairo_restore(cr);
}

static void paint_images(const TmPicture *picture, cairo_t *cr, gboolean over_washes)
{
    const GArray *tiles = picture->stage->scene->tiles;
    tm_draw_begin(cr, picture->origin, picture->tile_size);
    for (guint i = 0; i < tiles->len; i++) {
        const TmLaidTile *laid = &g_array_index(tiles, TmLaidTile, i);
        TmTileLayers layers =
            over_washes ? tm_stage_get_washed_layers(picture->stage, laid) : TM_TILE_LAYER_ALL;
        if (!layers || !tm_box_meets(picture->visible, tm_box_of_cell(laid->cell)))
            continue;
        tm_draw_begin(cr, (TmPoint){laid->cell.x, laid->cell.y}, 1);
        tm_tile_images_paint(picture->images, cr, laid, layers);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

static void paint(const TmPicture *picture, cairo_t *cr, TmTileCache *cache)
{
    TmBox box = picture->visible;
    double size = picture->tile_size;
    TmStageView view = {
        .origin = picture->origin, .tile_size = size, .table = TM_TABLE_NONE, .progress = 1, .cache = cache};
    cairo_rectangle(cr, round(picture->origin.x + box.left * size), round(picture->origin.y + box.top * size),
                    round(tm_box_width(box) * size), round(tm_box_height(box) * size));
    cairo_clip(cr);
    if (picture->images) {
        view.piece_cache = tm_tile_images_get_pieces(picture->images);
        paint_images(picture, cr, FALSE);
        tm_stage_paint_layers(picture->stage, cr, &view, TM_STAGE_WASHES);
        paint_images(picture, cr, TRUE);
    }
    tm_stage_paint_layers(picture->stage, cr, &view,
                          TM_STAGE_ALL & ~(picture->images ? TM_STAGE_TILES | TM_STAGE_WASHES : 0));
}

TmBox tm_scene_get_bounds(const TmScene *scene)
{
    g_autoptr(TmStage) stage = tm_stage_new(scene, TRUE);
    return stage->bounds;
}

TmPicture *tm_picture_new_for_scene(const TmScene *scene, const TmPictureOptions *options)
{
    options = options ? options : &(const TmPictureOptions){0};
    TmStage *stage = tm_stage_new(scene, !options->hide_marks);
    TmBox frame = options->frame ? *options->frame : stage->bounds;
    double comfortable = COMFORTABLE_SIDE / MAX(tm_box_width(frame), tm_box_height(frame));
    TmPicture *picture = tm_picture_new(options, CLAMP(comfortable, MIN_TILE_SIZE, MAX_TILE_SIZE));
    picture->stage = stage;
    picture->frame = frame;
    picture->is_cropped = options->frame != NULL;
    picture->has_grid = options->grid;
    picture->images = options->images;
    picture->for_print = options->for_print;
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
