#include "app/board/board-camera.h"

/* In widget pixels. */
#define FIT_MARGIN 20
#define ALWAYS_IN_SIGHT 60
/* In tiles, where there is room. */
#define REVEAL_MARGIN 0.6

static double shown_size(TmCamera camera, const TmViewport *viewport)
{
    return round(camera.tile_size * viewport->scale) / viewport->scale;
}

TmProjection tm_camera_project(TmCamera camera, const TmViewport *viewport)
{
    double size = shown_size(camera, viewport);
    double scale = viewport->scale;
    /* The bias keeps a rounding error from deciding an exact half. */
    TmPoint origin = {floor((viewport->width / 2.0 - camera.center.x * size) * scale + 0.501) / scale,
                      floor((viewport->height / 2.0 - camera.center.y * size) * scale + 0.501) / scale};
    return (TmProjection){origin, size};
}

TmPoint tm_projection_to_widget(TmProjection projection, TmPoint point)
{
    return tm_point_move(projection.origin, point, projection.tile_size);
}

TmPoint tm_projection_to_board(TmProjection projection, TmPoint point)
{
    TmPoint offset = tm_point_sub(point, projection.origin);
    return (TmPoint){offset.x / projection.tile_size, offset.y / projection.tile_size};
}

static TmBox convert_box(TmProjection projection, TmBox box, TmPoint (*convert)(TmProjection, TmPoint))
{
    TmPoint first = convert(projection, (TmPoint){box.left, box.top});
    TmPoint last = convert(projection, (TmPoint){box.right, box.bottom});
    return (TmBox){first.x, first.y, last.x, last.y};
}

TmBox tm_projection_box_to_widget(TmProjection projection, TmBox box)
{
    return convert_box(projection, box, tm_projection_to_widget);
}

TmBox tm_projection_box_to_board(TmProjection projection, TmBox box)
{
    return convert_box(projection, box, tm_projection_to_board);
}

/* The camera that shows a point of the board at a point of the widget. */
static TmCamera pin(const TmViewport *viewport, double tile_size, TmPoint point, TmPoint at)
{
    TmCamera camera = {.tile_size = CLAMP(tile_size, TM_CAMERA_MIN_TILE_SIZE, TM_CAMERA_MAX_TILE_SIZE)};
    TmPoint to_middle = tm_point_sub((TmPoint){viewport->width / 2.0, viewport->height / 2.0}, at);
    camera.center = tm_point_move(point, to_middle, 1 / shown_size(camera, viewport));
    return camera;
}

TmCamera tm_camera_fit(const TmViewport *viewport, TmBox box, double max_tile_size)
{
    TmBox room = tm_box_grow(viewport->open, -FIT_MARGIN);
    double size = fmin(tm_box_width(room) / fmax(1, tm_box_width(box)),
                       tm_box_height(room) / fmax(1, tm_box_height(box)));
    return pin(viewport, fmin(floor(size), max_tile_size), tm_box_center(box), tm_box_center(room));
}

static TmBox open_board(TmCamera camera, const TmViewport *viewport)
{
    return tm_projection_box_to_board(tm_camera_project(camera, viewport), viewport->open);
}

gboolean tm_camera_shows(TmCamera camera, const TmViewport *viewport, TmBox box)
{
    return tm_box_holds(open_board(camera, viewport), box);
}

/* How far a window must slide to hold a range, with a margin. */
static double slide(double window_start, double window_end, double start, double end)
{
    double margin = fmin(REVEAL_MARGIN, (window_end - window_start - (end - start)) / 2);
    return fmin(0, start - margin - window_start) + fmax(0, end + margin - window_end);
}

TmCamera tm_camera_reveal(TmCamera camera, const TmViewport *viewport, TmBox box)
{
    if (tm_box_is_empty(box) || tm_camera_shows(camera, viewport, box))
        return camera;
    TmCamera fitted = tm_camera_fit(viewport, box, camera.tile_size);
    TmBox window = open_board(camera, viewport);
    if (fitted.tile_size < camera.tile_size || !tm_box_meets(window, tm_box_grow(box, 2)))
        return fitted;
    camera.center.x += slide(window.left, window.right, box.left, box.right);
    camera.center.y += slide(window.top, window.bottom, box.top, box.bottom);
    return camera;
}

TmCamera tm_camera_zoom(TmCamera camera, const TmViewport *viewport, double tile_size, TmPoint about)
{
    TmPoint from_middle = tm_point_sub(about, (TmPoint){viewport->width / 2.0, viewport->height / 2.0});
    return pin(viewport, tile_size,
               tm_point_move(camera.center, from_middle, 1 / shown_size(camera, viewport)), about);
}

TmCamera tm_camera_pan(TmCamera camera, const TmViewport *viewport, TmPoint by, TmBox bounds)
{
    double size = shown_size(camera, viewport);
    TmPoint slack = {fmax(0, viewport->width / 2.0 - ALWAYS_IN_SIGHT) / size,
                     fmax(0, viewport->height / 2.0 - ALWAYS_IN_SIGHT) / size};
    TmBox range = {bounds.left - slack.x, bounds.top - slack.y, bounds.right + slack.x,
                   bounds.bottom + slack.y};
    /* A camera that is out of range already does not jump. */
    range = tm_box_union(range, tm_box_around(camera.center, 0, 0));
    camera.center = tm_box_nearest_point(range, tm_point_move(camera.center, by, -1 / size));
    return camera;
}

/* Mixing the width in view rather than the size keeps the fixed point of a zoom fixed. */
TmCamera tm_camera_mix(TmCamera from, TmCamera to, double share)
{
    if (share >= 1)
        return to;
    double size = from.tile_size == to.tile_size ? to.tile_size
                                                 : 1 / ((1 - share) / from.tile_size + share / to.tile_size);
    return (TmCamera){tm_point_mix(from.center, to.center, share), size};
}

gboolean tm_camera_equal(TmCamera a, TmCamera b)
{
    return a.tile_size == b.tile_size && a.center.x == b.center.x && a.center.y == b.center.y;
}
