/* Finished pictures of a scene or a tile set: on any cairo surface, or as the bytes of a file. */
#pragma once

#include "art/board/box.h"
#include "art/board/colors.h"
#include "art/export/encode.h"
#include "art/export/tile-images.h"
#include "engine/game.h"
#include "words/names.h"
#include "words/scene.h"

/* No picture is wider or taller than this, nor a PNG larger; the tiles shrink to fit. */
#define TM_PICTURE_MAX_SIDE 8192
#define TM_PICTURE_MAX_PIXELS 24000000
#define TM_MAX_COMING 40

typedef enum {
    TM_PICTURE_PNG,
    TM_PICTURE_SVG,
    TM_PICTURE_PDF,
} TmPictureFormat;

/* What lies beside the board. The names and the tile are borrowed. */
typedef struct {
    TmCast cast;
    guint n_players;
    int scores[TM_MAX_PLAYERS];
    TmPlayer to_move;      /* Or TM_NO_PLAYER */
    const TmTile *in_hand; /* Or NULL */
    gboolean is_undrawn;   /* That tile is still on the pile */
} TmStanding;

typedef struct {
    const TmTile *tile;
    char label[80]; /* "2", "2 · Ana" or "× 3" */
} TmComingTile;

/* What is known of the pile. */
typedef struct {
    const char *title; /* NULL if it is empty */
    guint count;
    TmComingTile tiles[TM_MAX_COMING];
} TmComing;

TmStanding tm_standing_of(const TmGame *game, const TmCast *cast, guint n_players);

/* All zero gives a light picture with highlights and coordinates. */
typedef struct {
    double tile_size; /* In pixels or points; 0 chooses */
    TmTable table;
    gboolean hide_marks;
    gboolean hide_coordinates;
    const char *title; /* Plain text beneath the board, or NULL */
    const char *caption;
    /* The rest are for a scene, and may be NULL. */
    const TmBox *frame;         /* The cells to show, in place of all that it has */
    const TmStanding *standing; /* Shown beneath the board */
    TmTileImages *images;       /* To paint the tiles with. They must outlive the picture */
    gboolean grid;              /* Whether to outline the empty cells */
    const TmComing *coming;     /* Shown beneath the standing */
    gboolean for_print;         /* An opaque PNG is enlarged to 17 cm or more at 300 dpi */
} TmPictureOptions;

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

/* The contents of a file. SVG and PDF hold vectors, and a scene's SVG has named layers. */
GBytes *tm_picture_export(const TmPicture *picture, TmPictureFormat format, GError **error);
/* An SVG that shows each picture for so many seconds, over and over. They are of scenes, in one frame and at
 * one size. A viewer that cannot animate shows the last. */
GBytes *tm_pictures_animate(const TmPicture *const *pictures, guint count, double seconds);

/* The cells that a scene's tiles, pieces and marks take up. */
TmBox tm_scene_get_bounds(const TmScene *scene);

/* Fits the scene into the rectangle from 0,0, with its highlights but no words or coordinates. */
void tm_thumbnail_paint(cairo_t *cr, const TmScene *scene, TmTable table, double width, double height);
