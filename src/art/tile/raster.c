#include "art/tile/raster.h"

#include <string.h>

#define CELL (1.0F / TM_GRID)
/* A stamp knows its distances only this far beyond its edge. */
#define BAND (2 * CELL)
#define FAR .5F
/* An area takes in the outer face of its walls, so it is a sample wide even at its tips. */
#define WALL_OVERHANG (.6F * CELL)

/* Each sample's distance from the edge of one shape: negative inside, and FAR where it is not known. */
typedef struct {
    float distances[TM_N_SAMPLES];
} Stamp;

static Stamp *stamp_new(void)
{
    Stamp *stamp = g_new(Stamp, 1);
    for (guint i = 0; i < TM_N_SAMPLES; i++)
        stamp->distances[i] = FAR;
    return stamp;
}

/* Adds all that lies within `radius` of a straight piece. */
static void stamp_add_piece(Stamp *stamp, TmPoint a, TmPoint b, double radius)
{
    double reach = radius + BAND;
    guint left = tm_grid_line_at(MIN(a.x, b.x) - reach);
    guint right = tm_grid_line_at(MAX(a.x, b.x) + reach);
    guint bottom = tm_grid_line_at(MAX(a.y, b.y) + reach);
    for (guint y = tm_grid_line_at(MIN(a.y, b.y) - reach); y <= bottom; y++) {
        for (guint x = left; x <= right; x++) {
            TmPoint point = {(x + .5) * CELL, (y + .5) * CELL};
            TmPoint nearest = tm_point_mix(a, b, tm_piece_project(a, b, point));
            float distance = (float)(tm_point_distance(point, nearest) - radius);
            float *known = &stamp->distances[y * TM_GRID + x];
            *known = MIN(*known, distance);
        }
    }
}

static void stamp_add_curve(Stamp *stamp, const TmCurve *curve, double radius)
{
    for (guint i = 1; i < curve->count; i++)
        stamp_add_piece(stamp, curve->points[i - 1], curve->points[i], radius);
}

/* Makes the distances negative inside a polygon. */
static void stamp_fill_polygon(Stamp *stamp, const TmPoint *points, guint count)
{
    guint8 flips[TM_GRID][TM_GRID + 1] = {0};
    for (guint i = 0; i < count; i++) {
        TmPoint a = points[i];
        TmPoint b = points[(i + 1) % count];
        for (guint y = tm_grid_line_at(MIN(a.y, b.y)); y <= tm_grid_line_at(MAX(a.y, b.y)); y++) {
            double level = (y + .5) / TM_GRID;
            if ((a.y < level) != (b.y < level)) {
                double x = tm_point_mix(a, b, (level - a.y) / (b.y - a.y)).x;
                flips[y][lround(CLAMP(x, 0, 1) * TM_GRID)] ^= 1;
            }
        }
    }
    for (guint y = 0; y < TM_GRID; y++) {
        guint inside = 0;
        for (guint x = 0; x < TM_GRID; x++) {
            inside ^= flips[y][x];
            stamp->distances[y * TM_GRID + x] *= inside ? -1 : 1;
        }
    }
}

static void press(TmRaster *raster, const Stamp *stamp, guint owner)
{
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        float distance = stamp->distances[i];
        if (distance < 0) {
            raster->owners[i] = owner;
            raster->depths[i] = -distance;
        } else if (distance < raster->depths[i]) {
            raster->depths[i] = distance;
        }
    }
}

static void stamp_path(TmRaster *raster, const TmArtLayout *layout, guint path)
{
    g_autofree Stamp *stamp = stamp_new();
    for (guint i = 0; i < layout->n_strands; i++) {
        if (layout->strands[i].segment == path)
            stamp_add_curve(stamp, &layout->strands[i].curve, layout->styles[path].half_width);
    }
    for (const TmArtNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++) {
        if (node->segment == path)
            stamp_add_piece(stamp, node->center, node->center, node->radius);
    }
    press(raster, stamp, path);
}

static void stamp_area(TmRaster *raster, const TmArtLayout *layout, guint area)
{
    g_autofree Stamp *stamp = stamp_new();
    for (guint i = 0; i < layout->n_walls; i++) {
        if (layout->walls[i].segment == area)
            stamp_add_curve(stamp, &layout->walls[i].curve, 0);
    }
    TmPoint outline[TM_MAX_OUTLINE_POINTS];
    stamp_fill_polygon(stamp, outline, tm_layout_area_outline(layout, area, outline));
    for (guint i = 0; i < TM_N_SAMPLES; i++)
        stamp->distances[i] -= WALL_OVERHANG;
    press(raster, stamp, area);
}

void tm_raster_stamp_disc(TmRaster *raster, guint owner, TmPoint center, double radius)
{
    g_autofree Stamp *stamp = stamp_new();
    stamp_add_piece(stamp, center, center, radius);
    press(raster, stamp, owner);
}

void tm_raster_init(TmRaster *raster, const TmArtLayout *layout)
{
    memset(raster->owners, TM_UNCLAIMED, sizeof raster->owners);
    for (guint i = 0; i < TM_N_SAMPLES; i++)
        raster->depths[i] = FAR;
    for (guint level = 0; level < layout->n_segments; level++) {
        guint segment = layout->stack[level];
        if (layout->paths & TM_BIT(segment))
            stamp_path(raster, layout, segment);
        else if (layout->areas & TM_BIT(segment))
            stamp_area(raster, layout, segment);
    }
    for (const TmArtNode *node = layout->nodes; node < layout->nodes + layout->n_nodes; node++) {
        if (!tm_owner_is_in(node->segment, layout->paths))
            tm_raster_stamp_disc(raster, node->segment, node->center, node->radius);
    }
    tm_raster_measure(raster);
}

/* Lowers each depth in a row to what the row before it allows, then what its own neighbours do. */
static void spread_into_row(float *row, const float *before)
{
    for (guint x = 0; x < TM_GRID; x++) {
        float slant = MIN(before[x - (x > 0)], before[x + (x < TM_GRID - 1)]) + (float)G_SQRT2 * CELL;
        float nearest = MIN(before[x] + CELL, slant);
        row[x] = MIN(row[x], nearest);
    }
    for (guint x = 1; x < TM_GRID; x++)
        row[x] = MIN(row[x], row[x - 1] + CELL);
    for (guint x = TM_GRID - 1; x-- > 0;)
        row[x] = MIN(row[x], row[x + 1] + CELL);
}

static void mark_edge(TmRaster *raster, guint a, guint b)
{
    if (raster->owners[a] != raster->owners[b] && raster->depths[a] + raster->depths[b] > BAND)
        raster->depths[a] = raster->depths[b] = CELL / 2;
}

void tm_raster_measure(TmRaster *raster)
{
    for (guint i = 0; i < TM_N_SAMPLES; i++) {
        mark_edge(raster, i, tm_sample_beside(i, TM_SIDE_E));
        mark_edge(raster, i, tm_sample_beside(i, TM_SIDE_S));
    }
    for (gsize y = 1; y < TM_GRID; y++)
        spread_into_row(&raster->depths[y * TM_GRID], &raster->depths[(y - 1) * TM_GRID]);
    for (gsize y = TM_GRID - 1; y-- > 0;)
        spread_into_row(&raster->depths[y * TM_GRID], &raster->depths[(y + 1) * TM_GRID]);
}
