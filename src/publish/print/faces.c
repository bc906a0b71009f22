#include "publish/print/faces.h"

#include "art/board/token.h"
#include "art/tile/draw.h"
#include "art/tile/symbols.h"
#include "art/tile/tile-art.h"

#define PARCHMENT 0xEFE6CF
#define BACK_INK 0xA8946A
#define START_GROUND 0x5B4E36
#define ABBEY_GROUND 0xE2B5A6
#define TOKEN_WIDTH 0.8
#define SIGN_WIDTH 0.58

static const TmPoint middle = {0.5, 0.5};

static void fill_ground(cairo_t *cr, TmRgb color, double bleed)
{
    cairo_rectangle(cr, -bleed, -bleed, 1 + 2 * bleed, 1 + 2 * bleed);
    tm_draw_path(cr, tm_pen_fill(color));
}

static void paint_tile(cairo_t *cr, const TmTile *tile, double bleed)
{
    g_autoptr(TmTileArt) art = tm_tile_art_get(tile, 0);
    tm_tile_art_print(art, cr, bleed);
}

/* A compass rose. It is the same for every set and every way up, and has no frame to show a slipped cut. */
static void paint_back(cairo_t *cr, TmRgb ground, double bleed)
{
    fill_ground(cr, ground, bleed);
    tm_draw_begin(cr, middle, 0.01);
    tm_draw_data(cr, "O0 0 24 24O0 0 21 21", tm_pen_line(BACK_INK, 0.7));
    tm_draw_data(cr, "M14 14L0 6L-14 14L-6 0L-14 -14L0 -6L14 -14L6 0Z", tm_pen_fill(BACK_INK));
    for (guint i = 0; i < TM_N_SIDES; i++) {
        tm_draw_data(cr, "M0 0L-5 -5L0 -33Z", tm_pen(ground, BACK_INK, 0.7));
        tm_draw_data(cr, "M0 0L5 -5L0 -33Z", tm_pen(BACK_INK, BACK_INK, 0.7));
        cairo_rotate(cr, G_PI_2);
    }
    cairo_restore(cr);
}

static void paint_token(cairo_t *cr, const TmTileSet *set, const TmPrintPiece *piece, TmFace face)
{
    if (piece->sign) {
        tm_draw_disc(cr, middle, TOKEN_WIDTH / 2, tm_pen(TM_RGB_WHITE, BACK_INK, 0.025));
        tm_sign_paint(cr, set, piece->sign, middle, SIGN_WIDTH);
        return;
    }
    const char *kind = face == TM_FACE_FRONT ? piece->front : piece->back;
    tm_draw_begin(cr, middle, TOKEN_WIDTH / tm_token_width(kind));
    tm_token_paint(cr, kind, piece->number);
    cairo_restore(cr);
}

void tm_face_paint(cairo_t *cr, const TmTileSet *set, const TmPrintPiece *piece, TmFace face, double bleed)
{
    if (!piece->tile) {
        fill_ground(cr, PARCHMENT, bleed);
        paint_token(cr, set, piece, face);
    } else if (face == TM_FACE_FRONT) {
        paint_tile(cr, piece->tile, bleed);
    } else if (face == TM_FACE_START_BACK) {
        paint_back(cr, START_GROUND, bleed);
    } else {
        paint_back(cr, piece->tile->count > 0 ? PARCHMENT : ABBEY_GROUND, bleed);
    }
}
