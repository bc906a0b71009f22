/* Which part of the board a widget shows, and how large. */
#pragma once

#include "art/board/box.h"

#define TM_CAMERA_MIN_TILE_SIZE 2.0
#define TM_CAMERA_MAX_TILE_SIZE 400.0

typedef struct {
    TmPoint center; /* The point of the board in the middle of the widget */
    double tile_size;
} TmCamera;

/* The widget, in its own pixels. */
typedef struct {
    int width, height;
    int scale;  /* Device pixels to one of its own */
    TmBox open; /* What rulers and other widgets leave uncovered */
} TmViewport;

/* A camera as it is drawn: with every tile on whole device pixels. */
typedef struct {
    TmPoint origin; /* Of cell 0,0 in the widget */
    double tile_size;
} TmProjection;

TmProjection tm_camera_project(TmCamera camera, const TmViewport *viewport);

TmPoint tm_projection_to_widget(TmProjection projection, TmPoint point);
TmPoint tm_projection_to_board(TmProjection projection, TmPoint point);
TmBox tm_projection_box_to_widget(TmProjection projection, TmBox box);
TmBox tm_projection_box_to_board(TmProjection projection, TmBox box);

/* Shows a box in the middle of the open part, as large as fits up to `max_tile_size`. */
TmCamera tm_camera_fit(const TmViewport *viewport, TmBox box, double max_tile_size);

/* Whether all of a box is in the open part. */
gboolean tm_camera_shows(TmCamera camera, const TmViewport *viewport, TmBox box);

/* The least change that shows a box: a pan, and a zoom out if that is not enough. */
TmCamera tm_camera_reveal(TmCamera camera, const TmViewport *viewport, TmBox box);

/* Zooms, keeping what is under a point of the widget there. */
TmCamera tm_camera_zoom(TmCamera camera, const TmViewport *viewport, double tile_size, TmPoint about);

/* Moves the board by widget pixels, but never so far that `bounds` is lost from sight. */
TmCamera tm_camera_pan(TmCamera camera, const TmViewport *viewport, TmPoint by, TmBox bounds);

TmCamera tm_camera_mix(TmCamera from, TmCamera to, double share);
gboolean tm_camera_equal(TmCamera a, TmCamera b);
