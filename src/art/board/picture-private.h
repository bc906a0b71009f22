/* What the kinds of picture share. */
#pragma once

#include "art/board/lettering.h"
#include "art/board/picture.h"
#include "art/board/stage.h"

#define TM_PICTURE_MARGIN 20

struct TmPicture {
    /* A picture is of one of these. */
    TmStage *stage;
    const TmTileSet *set;
    /* Paints all but the table and the words beneath. */
    void (*paint)(const TmPicture *picture, cairo_t *cr, TmTileCache *cache);

    TmTable table;
    double tile_size;
    TmPoint origin;  /* Of the first tile of a sheet, or of cell 0,0 */
    guint n_columns; /* Of a sheet */
    gboolean has_rulers, has_grid, is_cropped, for_print;
    TmBox frame;   /* The cells that are numbered */
    TmBox visible; /* And all that may be painted on */
    TmTileImages *images;
    TmStanding standing; /* With no players if it is not shown */
    TmComing coming;
    TmPoint body; /* The size without the words beneath */
    char *title;
    char *caption;
    int width, height;
};

/* Sets the picture's body, and what else depends on its tile size. */
typedef void (*TmPictureLayOut)(TmPicture *picture);

/* A picture with these options, for the caller to fill in and then fit. */
TmPicture *tm_picture_new(const TmPictureOptions *options, double default_tile_size);

/* Lays it out with the largest tiles that keep it within bounds. */
void tm_picture_fit(TmPicture *picture, TmPictureLayOut lay_out);

/* How far the body stands from the left, in a picture that its words have widened. */
double tm_picture_get_inset(const TmPicture *picture);
/* Parts of a picture: what lies under a scene, the words beneath the body, and the tile beside those. */
void tm_picture_paint_rulers(const TmPicture *picture, cairo_t *cr);
void tm_picture_paint_footer(const TmPicture *picture, cairo_t *cr);
void tm_picture_paint_hand(const TmPicture *picture, cairo_t *cr);
double tm_picture_get_font_size(const TmPicture *picture);
/* Sets the standing from `top` down, and gives its height. With no `cr` it only measures. */
double tm_picture_set_standing(const TmPicture *picture, cairo_t *cr, double top);
/* Likewise the tiles to come. */
double tm_picture_set_coming(const TmPicture *picture, cairo_t *cr, double top);
