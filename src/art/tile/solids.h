/* Halls and towers, seen from above and in front, under one light from the upper left. Heights rise straight
 * up the picture. */
#pragma once

#include "art/tile/canvas.h"

/* The ground under a building is seen this much shorter from front to back. */
#define TM_FORESHORTENING .68

typedef enum {
    TM_FACADE_BLANK,
    TM_FACADE_PLASTER,
    TM_FACADE_TIMBER,
    TM_FACADE_STONE,  /* With small windows */
    TM_FACADE_ARCHED, /* With tall ones */
    TM_FACADE_BELFRY,
    TM_FACADE_GATE, /* An arch through its long sides */
} TmFacade;

typedef struct {
    TmPoint foot; /* The middle of its floor */
    double angle; /* Of its ridge */
    double length, width, height;
    double pitch; /* How far the roof rises; 0 for battlements */
    double hip;   /* How far the ends of the ridge are drawn in: 0 for gables, and 1 for a point */
    TmRgb wall, roof;
    TmFacade facade;
    gboolean has_door, has_chimney;
    double scale; /* Of all its measures */
} TmHall;

typedef struct {
    TmPoint foot;
    double radius, height;
    double pitch; /* Of a pointed roof; 0 for battlements */
    TmRgb wall, roof;
} TmTower;

/* The point of the ground that lies so far along a hall's ridge, and so far to the right of that. */
TmPoint tm_hall_point(const TmHall *hall, double along, double across);

/* While the canvas casts shadows, these add theirs to its path. */
void tm_hall_paint(const TmCanvas *canvas, const TmHall *hall);
void tm_tower_paint(const TmCanvas *canvas, const TmTower *tower);

/* Where the shadow falls of what is this high over a point. */
static inline TmPoint tm_shadow_of(TmPoint ground, double height)
{
    return tm_point_move(ground, (TmPoint){.52, .2}, height);
}

/* A colour on a face that looks this far to the right, from -1 to 1. */
TmRgb tm_rgb_lit(TmRgb color, double facing);
/* The pen for a face: filled, and outlined as the detail allows. */
TmPen tm_canvas_face_pen(const TmCanvas *canvas, TmRgb fill);
/* The teeth of battlements, which stand on these points. */
void tm_canvas_paint_merlons(const TmCanvas *canvas, const TmPoint *feet, guint count, double size,
                             TmRgb stone);
