#include "publish/print/faces.h"

#include "art/board/icon.h"
#include "art/tile/draw.h"
#include "art/tile/symbols.h"
#include "art/tile/tile-art.h"

#define PARCHMENT 0xEFE6CF
#define BACK_INK 0xA8946A
#define START_GROUND 0x5B4E36
#define HELD_GROUND 0xE2B5A6
#define PIECE_WIDTH 0.94
#define NUMERAL_SIZE 0.45
#define CARD_TEXT_WIDTH 0.76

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

static void paint_card(cairo_t *cr, const char *words, TmRgb ground)
{
    TmTextStyle style = {
        .size = 0.17, .color = TM_RGB_INK, .bold = TRUE, .align = 0.5, .max_width = CARD_TEXT_WIDTH};
    style.size = g_utf8_strlen(words, -1) <= 2 ? NUMERAL_SIZE : style.size;
    g_auto(GStrv) parts = g_strsplit(words, " ", -1);
    for (GStrv word = parts; *word; word++) {
        double width = tm_text_measure(*word, &(TmTextStyle){.size = style.size, .bold = TRUE}).x;
        style.size *= width > CARD_TEXT_WIDTH ? MAX(.6, .97 * CARD_TEXT_WIDTH / width) : 1;
    }
    style.size *= MIN(1, sqrt(CARD_TEXT_WIDTH / tm_text_measure(words, &style).y));
    tm_path_rounded_rectangle(cr, 0.07, 0.07, 0.86, 0.86, 0.08);
    tm_draw_path(cr, tm_pen(ground, BACK_INK, 0.02));
    tm_draw_text(cr, middle, words, &style);
}

static void paint_token(cairo_t *cr, const TmTileSet *set, const TmPrintPiece *piece, TmFace face)
{
    if (piece->symbol) {
        g_auto(TmSymbolLook) look = tm_symbol_look(set, piece->symbol);
        tm_symbol_look_paint(&look, cr, middle, CARD_TEXT_WIDTH);
        return;
    }
    if (piece->deck) {
        paint_card(cr, face == TM_FACE_FRONT ? piece->title : piece->deck,
                   face == TM_FACE_FRONT ? TM_RGB_WHITE : PARCHMENT);
        return;
    }
    tm_draw_begin(cr, (TmPoint){(1 - PIECE_WIDTH) / 2, (1 - PIECE_WIDTH) / 2}, 1);
    if (piece->figure)
        tm_icon_paint_figure(cr, piece->figure, piece->face.color, TM_FIGURE_SOLID, PIECE_WIDTH);
    else
        tm_icon_paint_token(cr, face == TM_FACE_FRONT ? piece->front : piece->back, piece->number,
                            piece->face, PIECE_WIDTH);
    cairo_restore(cr);
}

void tm_face_paint(cairo_t *cr, const TmTileSet *set, const TmPrintPiece *piece, TmFace face, double bleed)
{
    if (!piece->tile) {
        fill_ground(cr, PARCHMENT, bleed);
        paint_token(cr, set, piece, face);
    } else if (piece->is_whole) {
        tm_whole_tile_paint(piece->tile, 0, cr, TM_TILE_PRINT_PIXELS);
    } else if (face == TM_FACE_FRONT) {
        paint_tile(cr, piece->tile, bleed);
    } else if (face == TM_FACE_START_BACK) {
        paint_back(cr, START_GROUND, bleed);
    } else {
        paint_back(cr, piece->tile->count > 0 || tm_tile_is_later_part(piece->tile) ? PARCHMENT : HELD_GROUND,
                   bleed);
    }
}
