/* All that is fixed about a tile's picture, at rotation 0: the same for each variant and level of detail. */
#pragma once

#include "art/tile/contour.h"
#include "art/tile/sprite.h"
#include "art/tile/symbols.h"
#include "art/tile/tile-art.h"

typedef struct {
    TmPoint center;
    double radius;
} TmDisc;

/* Where a path, or another area, goes through a wall. */
typedef struct {
    TmPoint point;
    TmPoint outward;
    guint area;
    guint passer;
    gboolean is_tunnel; /* The passer goes on beneath the area */
} TmGate;

/* A stretch of a strand. */
typedef struct {
    guint strand;
    double from, to;
} TmBridge;

typedef struct {
    TmSymbolLook look;
    TmDisc disc;
    guint segment;     /* Or TM_NO_PART */
    guint rank;        /* Among its copies there */
    gboolean has_yard; /* Roads lead to it */
    double size;       /* How much the designer has enlarged it */
    TmPoint root;      /* Of the track from its path or building */
} TmPlacedSymbol;

typedef struct TmTilePlan TmTilePlan;

struct TmTileArt {
    TmTilePlan *plan;
    TmRotation rotation;
};

/* Rooms are stored in steps of this. */
#define TM_ROOM_UNIT .002

struct TmTilePlan {
    TmTileArt views[TM_N_ROTATIONS];
    guint64 key;
    TmSideSet deck_sides; /* Joined by a wooden bridge over all else, which is the last segment */
    TmArtwork *artwork;   /* Shown in place of the drawing; or NULL */
    TmArtwork *textures[TM_MAX_SEGMENTS]; /* The designer's own for each terrain; or NULL */
    TmSymbolLook mark;                    /* Of its set; it has no name if there is none */
    TmTileLook look;
    TmSegmentSet enclosers; /* Those other than fields that were given the ground that they shut in */
    gboolean has_bare_ground;
    TmSideSet walled_sides; /* As on an abbey */
    TmSegmentSet greens;    /* Fields that were cut out of other ground */
    TmArtLayout layout;
    guint8 owners[TM_N_SAMPLES];
    guint8 rooms[TM_N_SAMPLES]; /* To the nearest other region */
    TmContours contours;
    GArray *gates;   /* Of TmGate */
    GArray *bridges; /* Of TmBridge */
    GArray *hedge;   /* Of TmPoint: a bush each, where two fields meet */
    GArray *symbols; /* Of TmPlacedSymbol */
    GArray *squares; /* Of TmDisc: bare ground in cities */
    GArray *lanes;   /* Of TmCurve */
    TmPoint anchors[TM_MAX_SEGMENTS];
    TmPoint token;
};

/* A new reference to the tile's own picture, or NULL. */
static inline TmArtwork *tm_tile_artwork(const TmTile *tile)
{
    return tile->picture && tile->set ? tm_artwork_get(tile->set->folder, tile->picture) : NULL;
}

/* A new reference to the texture that the tile's set gives a terrain, or NULL. */
TmArtwork *tm_tile_texture(const TmTile *tile, const TmTerrain *terrain);

/* Reference-counted, as an atomic GRcBox. */
TmTilePlan *tm_tile_plan_new(const TmTile *tile);
void tm_tile_plan_unref(TmTilePlan *plan);

/* The steps of making one, in order. */
void tm_tile_plan_add_crossings(TmTilePlan *plan, const TmTile *tile);
void tm_tile_plan_add_places(TmTilePlan *plan, const TmTile *tile);
void tm_tile_plan_add_lanes(TmTilePlan *plan);
void tm_tile_plan_apply_pins(TmTilePlan *plan, const TmTile *tile);

/* For a tile with a wooden bridge, these follow: they add its segment, and move the places from under it. */
void tm_tile_plan_add_deck(TmTilePlan *plan, TmSideSet sides);
void tm_tile_plan_clear_deck(TmTilePlan *plan);

/* How far it is to the wooden bridge: negative on it, and 1 if there is none. */
double tm_tile_plan_distance_to_deck(const TmTilePlan *plan, TmPoint point);
void tm_tile_art_paint_deck(const TmTileArt *art, cairo_t *cr, TmDetail detail);

/* Whose the ground is, even under a wooden bridge. */
static inline guint tm_tile_plan_owner(const TmTilePlan *plan, TmPoint point)
{
    return plan->owners[tm_sample_at(point)];
}

/* How far it is to another region; the rim does not count. */
static inline double tm_tile_plan_room(const TmTilePlan *plan, TmPoint point)
{
    return plan->rooms[tm_sample_at(point)] * TM_ROOM_UNIT;
}

/* Whether a point is ground that no segment has, and no junction covers. */
gboolean tm_tile_plan_is_bare(const TmTilePlan *plan, TmPoint point);

/* From the plan to the tile as it lies, and back. */
static inline TmPoint tm_tile_art_turn(const TmTileArt *art, TmPoint point)
{
    return tm_point_rotate(point, art->rotation);
}

static inline TmPoint tm_tile_art_unturn(const TmTileArt *art, TmPoint point)
{
    return tm_point_rotate(point, tm_rotation_inverse(art->rotation));
}
