#include "art/board/icon.h"

#include "art/board/figure.h"
#include "art/board/token.h"

/* Halo and shadow reach this far beyond a piece. */
#define ROOM 1.18

void tm_icon_paint_figure(cairo_t *cr, const char *type, TmColor color, TmFigureLook look, double size)
{
    gboolean lying = g_strcmp0(type, "farmer") == 0;
    const char *shape = lying ? "follower" : type;
    TmPoint extent = tm_figure_extent(shape, lying);
    tm_draw_begin(cr, (TmPoint){size * 0.485, size * 0.485}, size / (ROOM * MAX(extent.x, extent.y)));
    tm_figure_paint(cr, shape, color, look, lying);
    cairo_restore(cr);
}

void tm_icon_paint_token(cairo_t *cr, const char *kind, int number, TmTokenFace face, double size)
{
    tm_draw_begin(cr, (TmPoint){size * 0.485, size * 0.48}, size / (ROOM * tm_token_width(kind)));
    tm_token_paint(cr, kind, number, face);
    cairo_restore(cr);
}
