/* Upright rectangles. On the board a cell is one unit wide, with its north-west corner at its coordinates. */
#pragma once

#include "art/tile/point.h"
#include "tiles/compass.h"

typedef struct {
    double left, top, right, bottom;
} TmBox;

/* Holds nothing, and adds nothing to a union. */
#define TM_BOX_EMPTY ((TmBox){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline gboolean tm_box_is_empty(TmBox box)
{
    return box.left > box.right || box.top > box.bottom;
}

static inline TmBox tm_box_around(TmPoint center, double width, double height)
{
    return (TmBox){center.x - width / 2, center.y - height / 2, center.x + width / 2, center.y + height / 2};
}

static inline TmBox tm_box_of_cell(TmCell cell)
{
    return (TmBox){cell.x, cell.y, cell.x + 1, cell.y + 1};
}

static inline double tm_box_width(TmBox box)
{
    return box.right - box.left;
}

static inline double tm_box_height(TmBox box)
{
    return box.bottom - box.top;
}

static inline TmPoint tm_box_center(TmBox box)
{
    return (TmPoint){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline TmBox tm_box_grow(TmBox box, double margin)
{
    return (TmBox){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline TmBox tm_box_union(TmBox a, TmBox b)
{
    return (TmBox){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right), MAX(a.bottom, b.bottom)};
}

static inline gboolean tm_box_meets(TmBox a, TmBox b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline gboolean tm_box_holds(TmBox outer, TmBox inner)
{
    return outer.left <= inner.left && outer.right >= inner.right && outer.top <= inner.top &&
           outer.bottom >= inner.bottom;
}

/* The area that two boxes share. */
static inline double tm_box_overlap(TmBox a, TmBox b)
{
    if (!tm_box_meets(a, b))
        return 0;
    return (MIN(a.right, b.right) - MAX(a.left, b.left)) * (MIN(a.bottom, b.bottom) - MAX(a.top, b.top));
}

static inline TmPoint tm_box_nearest_point(TmBox box, TmPoint point)
{
    return (TmPoint){CLAMP(point.x, box.left, box.right), CLAMP(point.y, box.top, box.bottom)};
}

/* A point of the unit square, as a point of the board. */
static inline TmPoint tm_cell_point(TmCell cell, TmPoint inside)
{
    return (TmPoint){cell.x + inside.x, cell.y + inside.y};
}

/* A point given for the north side or the north-west corner, turned to another side or corner of the cell. */
static inline TmPoint tm_cell_turned_point(TmCell cell, double x, double y, guint quarter_turns)
{
    return tm_cell_point(cell, tm_point_rotate((TmPoint){x, y}, quarter_turns));
}

static inline TmCell tm_cell_at_point(TmPoint point)
{
    return (TmCell){(gint16)floor(CLAMP(point.x, -TM_MAX_COORDINATE, TM_MAX_COORDINATE)),
                    (gint16)floor(CLAMP(point.y, -TM_MAX_COORDINATE, TM_MAX_COORDINATE))};
}
