/* One painting of a tile as it lies: a variant, at a level of detail. */
#pragma once

#include "art/tile/plan.h"
#include "art/tile/sprite.h"

/* A gate that faces up or down the tile less than this is drawn as two turrets: its door would not show. */
#define TM_MIN_GATE_FACING .6

typedef struct {
    const TmTileArt *art;
    const TmTilePlan *plan;
    cairo_t *cr;
    TmDetail detail;
    guint64 random; /* The state of tm_canvas_random() */
    GArray *props;  /* Of TmProp */
    GArray *taken;  /* Of TmDisc: what new props keep clear of */
} TmCanvas;

typedef struct {
    const TmStroke *sprite;
    TmPoint foot;
    double scale;
    TmRgb tint;
    gboolean is_mirrored;
    gboolean is_flat; /* It belongs to the ground layer */
    double angle;     /* Of a flat one */
    double slope;     /* Of the ground line of an upright one */
} TmProp;

/* The same numbers on every machine. */
double tm_canvas_random(TmCanvas *canvas, double min, double max);
void tm_canvas_add(TmCanvas *canvas, TmProp prop);
void tm_canvas_take(TmCanvas *canvas, TmPoint center, double radius);
gboolean tm_canvas_is_free(const TmCanvas *canvas, TmPoint center, double radius);

/* These fill in the props, in this order. */
void tm_canvas_add_fixtures(TmCanvas *canvas);
void tm_canvas_add_country(TmCanvas *canvas);
void tm_canvas_add_towers(TmCanvas *canvas);
void tm_canvas_add_houses(TmCanvas *canvas);
void tm_canvas_add_cover(TmCanvas *canvas);

/* These paint the ground layer, in this order. */
void tm_canvas_paint_grass(TmCanvas *canvas);
void tm_canvas_paint_paths(TmCanvas *canvas);
void tm_canvas_paint_areas(TmCanvas *canvas);
void tm_canvas_paint_nodes(TmCanvas *canvas);

/* A direction or a curve of the plan, as the tile lies. */
TmPoint tm_canvas_turn_direction(const TmCanvas *canvas, TmPoint direction);
TmCurve tm_canvas_turn_curve(const TmCanvas *canvas, const TmCurve *curve);
