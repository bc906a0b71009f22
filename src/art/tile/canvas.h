/* One painting of a tile as it lies: a variant, at a level of detail. Points are of the tile as it lies. */
#pragma once

#include "art/tile/noise.h"
#include "art/tile/plan.h"

/* The ground runs on this far beyond the rim, for a bleed. */
#define TM_OVERRUN .25

typedef struct {
    const TmTileArt *art;
    const TmTilePlan *plan;
    cairo_t *cr;
    TmDetail detail;
    TmSeed seed;
    gboolean casts_shadows; /* Props only add their shadows to the path */
    GArray *props;          /* Of TmProp */
    GArray *taken;          /* Of TmDisc: what new props keep clear of */
} TmCanvas;

typedef struct TmProp TmProp;
typedef void TmPropPainter(const TmCanvas *canvas, const TmProp *prop);

struct TmProp {
    TmPropPainter *paint;
    TmPoint foot;
    double scale;
    double angle;
    TmRgb tint;
    TmSeed seed;
    const TmStroke *sprite; /* For tm_paint_sprite() */
    double radius;          /* It gives way to a symbol that is this near. 0 for a fixture, which stays */
    gboolean is_flat;       /* It belongs to the land */
};

TmPropPainter tm_paint_sprite;
/* buildings.c */
TmPropPainter tm_paint_house, tm_paint_church, tm_paint_cottage, tm_paint_lodge, tm_paint_monastery,
    tm_paint_wall_tower, tm_paint_turret, tm_paint_gatehouse, tm_paint_side_gate, tm_paint_stall;
/* nature.c */
TmPropPainter tm_paint_tree, tm_paint_fir, tm_paint_poplar, tm_paint_bush, tm_paint_peak, tm_paint_rock,
    tm_paint_plot;

void tm_canvas_add(TmCanvas *canvas, TmProp prop);
void tm_canvas_take(TmCanvas *canvas, TmPoint center, double radius);
gboolean tm_canvas_is_free(const TmCanvas *canvas, TmPoint center, double radius);

/* A point within `margin` of the rim, or beyond it if that is negative. It turns with the tile. */
TmPoint tm_canvas_scatter(const TmCanvas *canvas, TmSeed seed, double margin);
/* Whether a point is one of these segments', and at least `margin` from any other. */
gboolean tm_canvas_is_on(const TmCanvas *canvas, TmSegmentSet segments, TmPoint point, double margin);

/* These fill in the props, in this order. */
void tm_canvas_add_fixtures(TmCanvas *canvas);
void tm_canvas_add_country(TmCanvas *canvas);
void tm_canvas_add_houses(TmCanvas *canvas);
void tm_canvas_add_cover(TmCanvas *canvas);

/* These paint the ground, in this order. */
void tm_canvas_paint_land(const TmCanvas *canvas);
void tm_canvas_paint_paths(const TmCanvas *canvas);
void tm_canvas_paint_areas(const TmCanvas *canvas);
void tm_canvas_paint_nodes(const TmCanvas *canvas);

/* The parts of those. Each line is the edge of an area, which lies on its right hand. */
void tm_canvas_paint_wall(const TmCanvas *canvas, const TmCurve *line);
void tm_canvas_paint_shore(const TmCanvas *canvas, guint area, const TmCurve *line);
void tm_canvas_paint_waterfront(const TmCanvas *canvas, guint area);

/* Fills the path with a segment's colour and the designer's texture for it, and clears it. */
void tm_canvas_fill(const TmCanvas *canvas, guint segment);
/* Faint patches of a colour, within the rim. */
void tm_canvas_mottle(const TmCanvas *canvas, TmSeed seed, guint count, TmRgb color, double alpha);
/* Paving stones all over a box, in tones of the colour. The caller clips. */
void tm_canvas_cobble(const TmCanvas *canvas, TmRgb color);

/* A direction or a curve of the plan, as the tile lies. */
TmPoint tm_canvas_turn_direction(const TmCanvas *canvas, TmPoint direction);
TmCurve tm_canvas_turn_curve(const TmCanvas *canvas, const TmCurve *curve);

/* The curve moved to its right, and by up to `roughness` more or less, except at its ends. */
TmCurve tm_curve_beside(const TmCurve *curve, double offset, double roughness, TmSeed seed);
/* Adds a line to the path, running on beyond the rim where it ends there. */
void tm_path_overrun(cairo_t *cr, const TmCurve *curve);
/* Adds an uneven ellipse to the path. With `bulge`, each of its lobes swells like a cloud's. */
void tm_path_blob(cairo_t *cr, TmPoint center, TmPoint radii, guint n_lobes, double bulge, TmSeed seed);
