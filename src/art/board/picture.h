/* Finished pictures of a scene or a tile set: on any cairo surface, or as the bytes of a file. */
#pragma once

#include <cairo.h>

#include "art/board/colors.h"
#include "tiles/tileset.h"
#include "words/scene.h"

/* No picture is wider or taller than this, nor a PNG larger; the tiles shrink to fit. */
#define TM_PICTURE_MAX_SIDE 8192
#define TM_PICTURE_MAX_PIXELS 24000000

typedef enum {
    TM_PICTURE_PNG,
    TM_PICTURE_SVG,
    TM_PICTURE_PDF,
} TmPictureFormat;

/* All zero gives a light picture with highlights and coordinates. */
typedef struct {
    double tile_size; /* In pixels or points; 0 chooses */
    TmTable table;
    gboolean hide_marks;
    gboolean hide_coordinates;
    const char *title; /* Plain text beneath the board, or NULL */
    const char *caption;
} TmPictureOptions;

#define TM_PICTURE_ERROR tm_picture_error_quark()
GQuark tm_picture_error_quark(void);

typedef enum {
    TM_PICTURE_ERROR_FORMAT,
    TM_PICTURE_ERROR_FAILED,
} TmPictureError;

/* By the extension, in any case. */
gboolean tm_picture_format_from_path(const char *path, TmPictureFormat *format, GError **error);

/* A laid-out picture. What it shows must outlive it. */
typedef struct TmPicture TmPicture;

/* `options` may be NULL. */
TmPicture *tm_picture_new_for_scene(const TmScene *scene, const TmPictureOptions *options);
/* A sheet of the set's tiles, each with its id and count. */
TmPicture *tm_picture_new_for_tile_set(const TmTileSet *set, const TmPictureOptions *options);
void tm_picture_free(TmPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TmPicture, tm_picture_free)

int tm_picture_get_width(const TmPicture *picture);
int tm_picture_get_height(const TmPicture *picture);

/* Paints with the top left corner at 0,0. */
void tm_picture_paint(const TmPicture *picture, cairo_t *cr);

/* The contents of a file. SVG and PDF hold vectors. */
GBytes *tm_picture_export(const TmPicture *picture, TmPictureFormat format, GError **error);

/* Fits the scene into the rectangle from 0,0, with its highlights but no words or coordinates. */
void tm_thumbnail_paint(cairo_t *cr, const TmScene *scene, TmTable table, double width, double height);
