/* The painter's figures, tokens and tiles, in ordinary images. */
#pragma once

#include <gtk/gtk.h>

#include "art/board/icon.h"
#include "words/explanation.h"

/* Each paints at the image's pixel size. */
void tm_image_set_icon(GtkImage *image, const TmIcon *icon);
void tm_image_set_figure(GtkImage *image, const char *type, TmColor color, TmFigureLook look);
void tm_image_set_counter(GtkImage *image, const TmRuleset *rules, const TmCounter *counter);
void tm_image_set_tile(GtkImage *image, const TmTile *tile, TmRotation rotation);

/* An empty image that screen readers pass over. */
GtkImage *tm_image_new(int size);

/* Takes over an ARGB image surface. Any thread may call it. */
GdkTexture *tm_texture_new_take_surface(cairo_surface_t *surface);
