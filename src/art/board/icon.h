/* Figures and tokens by themselves, for lists and legends. Each fills the square from 0,0 to
 * size,size. */
#pragma once

#include <cairo.h>

#include "words/scene.h"

typedef enum {
    TM_FIGURE_SOLID,
    TM_FIGURE_GHOST,  /* Dashed and pale: where it stood, or would stand */
    TM_FIGURE_ABSENT, /* A grey outline: its empty place in a supply */
} TmFigureLook;

/* `type` is as in TmSceneFigure, or "farmer" for a follower lying down. An unknown type is a lettered pawn.
 */
void tm_icon_paint_figure(cairo_t *cr, const char *type, TmColor color, TmFigureLook look, double size);

/* `kind` is as in TmSceneToken, or the name of a counter. An unknown kind is a lettered disc.
 */
void tm_icon_paint_token(cairo_t *cr, const char *kind, int number, TmTokenFace face, double size);
