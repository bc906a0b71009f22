/* A layout sampled on a grid: whose each sample is, and how far it lies from the edge of its region. */
#pragma once

#include "art/tile/layout.h"

#define TM_GRID 96
#define TM_N_SAMPLES (TM_GRID * TM_GRID)
/* The owner of ground that no segment has been given yet. */
#define TM_UNCLAIMED 0xFE
/* The owner of a line that fields may not spread across. */
#define TM_HEDGE 0xFC

typedef struct {
    guint8 owners[TM_N_SAMPLES]; /* A segment, TM_NO_PART or TM_UNCLAIMED, row by row */
    float depths[TM_N_SAMPLES];  /* Exact beside an edge, and close elsewhere. The rim is no edge */
} TmRaster;

/* Stamps the paths, areas and nodes, and leaves the rest unclaimed. */
void tm_raster_init(TmRaster *raster, const TmArtLayout *layout);

/* Gives a disc to a segment. */
void tm_raster_stamp_disc(TmRaster *raster, guint owner, TmPoint center, double radius);

/* Brings the depths up to date after owners have changed. */
void tm_raster_measure(TmRaster *raster);

void tm_raster_plant_hedges(TmRaster *raster, const TmTile *tile, const TmArtLayout *layout);

/* Shares out the unclaimed ground and the hedges. Fields that nothing else parts meet where the ground is
 * narrowest. */
void tm_raster_claim_fields(TmRaster *raster, const TmTile *tile, const TmArtLayout *layout);

static inline TmPoint tm_sample_point(guint sample)
{
    guint row = sample / TM_GRID;
    return (TmPoint){(sample % TM_GRID + .5) / TM_GRID, (row + .5) / TM_GRID};
}

/* The column or row that holds a coordinate, or the nearest. */
static inline guint tm_grid_line_at(double coordinate)
{
    return (guint)CLAMP(coordinate * TM_GRID, 0, TM_GRID - 1);
}

static inline guint tm_sample_at(TmPoint point)
{
    return tm_grid_line_at(point.y) * TM_GRID + tm_grid_line_at(point.x);
}

/* The sample next to this one; at the rim, itself. */
static inline guint tm_sample_beside(guint sample, TmSide side)
{
    switch (side) {
    case TM_SIDE_N:
        return sample >= TM_GRID ? sample - TM_GRID : sample;
    case TM_SIDE_E:
        return sample % TM_GRID < TM_GRID - 1 ? sample + 1 : sample;
    case TM_SIDE_S:
        return sample < TM_N_SAMPLES - TM_GRID ? sample + TM_GRID : sample;
    default:
        return sample % TM_GRID > 0 ? sample - 1 : sample;
    }
}

static inline gboolean tm_owner_is_in(guint owner, TmSegmentSet segments)
{
    return owner < TM_MAX_SEGMENTS && segments & TM_BIT(owner);
}
