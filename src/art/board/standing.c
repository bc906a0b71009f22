/* The scores, the player to move, the tile in hand and those to come, as strips beneath the board. */
#include "art/board/icon.h"
#include "art/board/picture-private.h"

#include <glib/gi18n-lib.h>

#define MAX_NAME_LENGTH 24
/* In font sizes. */
#define CHIP_HEIGHT 2.2
#define ICON_SIZE 1.6
#define PADDING 0.5
#define TILE_SIZE 4.9
#define LABEL_HEIGHT 1.4

TmStanding tm_standing_of(const TmGame *game, const TmCast *cast, guint n_players)
{
    TmStanding standing = {*cast, n_players,
                           .to_move = tm_game_is_over(game) ? TM_NO_PLAYER : tm_game_active_player(game),
                           .in_hand = tm_game_tile_in_hand(game)};
    for (guint player = 0; player < n_players; player++)
        standing.scores[player] = tm_game_score(game, (TmPlayer)player);
    return standing;
}

static char *describe(const TmStanding *standing, TmPlayer player)
{
    g_autofree char *name = tm_letter_shorten(tm_cast_name(&standing->cast, player), MAX_NAME_LENGTH);
    /* Translators: a player's name and score. */
    return g_strdup_printf(player == standing->to_move ? _("%1$s %2$d · to move") : "%1$s %2$d",
                           name ? g_strdelimit(name, "\r\n", ' ') : "", standing->scores[player]);
}

static void paint_chip(const TmPicture *picture, cairo_t *cr, TmBox box, TmPlayer player, double size)
{
    gboolean moves = player == picture->standing.to_move;
    TmRgb ink = tm_table_ink(picture->table);
    tm_path_rounded_rectangle(cr, box.left, box.top, tm_box_width(box), tm_box_height(box), PADDING * size);
    tm_draw_path_alpha(cr, moves ? tm_pen_line(ink, 0.1 * size) : tm_pen_fill(ink), moves ? 1 : 0.08);
    tm_draw_begin(cr, (TmPoint){box.left + PADDING * size, tm_box_center(box).y - ICON_SIZE * size / 2}, 1);
    tm_icon_paint_figure(cr, "follower", picture->standing.cast.colors[player], TM_FIGURE_SOLID,
                         ICON_SIZE * size);
    cairo_restore(cr);
}

static void paint_tile(const TmPicture *picture, cairo_t *cr, TmPoint at, const TmTile *tile,
                       const char *label)
{
    double size = tm_picture_get_font_size(picture);
    TmBrush brush = {.cr = cr, .tile_size = TILE_SIZE * size};
    tm_draw_begin(cr, at, TILE_SIZE * size);
    tm_tile_cache_paint(NULL, &brush, &(TmLaidTile){.tile = tile}, TM_TILE_LAYER_ALL);
    cairo_restore(cr);
    tm_draw_text(cr, (TmPoint){at.x + TILE_SIZE * size / 2, at.y + (TILE_SIZE + LABEL_HEIGHT / 2) * size},
                 label,
                 &(TmTextStyle){.size = 0.9 * size, .color = tm_table_ink(picture->table), .align = 0.5});
}

void tm_picture_paint_hand(const TmPicture *picture, cairo_t *cr)
{
    TmPoint at = {picture->width - TM_PICTURE_MARGIN - TILE_SIZE * tm_picture_get_font_size(picture),
                  picture->body.y};
    if (picture->standing.in_hand)
        paint_tile(picture, cr, at, picture->standing.in_hand,
                   picture->standing.is_undrawn ? _("Next tile") : _("In hand"));
}

double tm_picture_set_coming(const TmPicture *picture, cairo_t *cr, double top)
{
    const TmComing *coming = &picture->coming;
    if (coming->count == 0)
        return 0;
    double size = tm_picture_get_font_size(picture);
    TmPoint pitch = {(TILE_SIZE + PADDING) * size, (TILE_SIZE + LABEL_HEIGHT + PADDING) * size};
    guint columns = (guint)fmax(1, (picture->width - 2 * TM_PICTURE_MARGIN + PADDING * size) / pitch.x);
    guint rows = (coming->count + columns - 1) / columns;
    double heading = (LABEL_HEIGHT + PADDING) * size;
    if (cr)
        tm_draw_text(cr, (TmPoint){TM_PICTURE_MARGIN, top + LABEL_HEIGHT * size / 2}, coming->title,
                     &(TmTextStyle){.size = size, .color = tm_table_ink(picture->table), .bold = TRUE});
    for (guint i = 0; cr && i < coming->count; i++) {
        guint row = i / columns;
        paint_tile(picture, cr,
                   (TmPoint){TM_PICTURE_MARGIN + i % columns * pitch.x, top + heading + row * pitch.y},
                   coming->tiles[i].tile, coming->tiles[i].label);
    }
    return heading + rows * pitch.y;
}

double tm_picture_set_standing(const TmPicture *picture, cairo_t *cr, double top)
{
    double size = tm_picture_get_font_size(picture);
    const TmStanding *standing = &picture->standing;
    double right = picture->width - TM_PICTURE_MARGIN;
    double least = standing->in_hand ? TILE_SIZE * size : 0;
    TmPoint at = {TM_PICTURE_MARGIN, top};
    if (standing->n_players == 0)
        return 0;
    for (TmPlayer player = 0; player < standing->n_players; player++) {
        g_autofree char *text = describe(standing, player);
        TmTextStyle style = {
            .size = size, .color = tm_table_ink(picture->table), .bold = player == standing->to_move};
        double width = tm_text_measure(text, &style).x + (ICON_SIZE + 3 * PADDING) * size;
        if (player > 0 && at.x + width > right - least - PADDING * size)
            at = (TmPoint){TM_PICTURE_MARGIN, at.y + (CHIP_HEIGHT + PADDING) * size};
        TmBox box = {at.x, at.y, at.x + width, at.y + CHIP_HEIGHT * size};
        if (cr) {
            paint_chip(picture, cr, box, player, size);
            tm_draw_text(cr, (TmPoint){at.x + (ICON_SIZE + 1.7 * PADDING) * size, tm_box_center(box).y}, text,
                         &style);
        }
        at.x += width + PADDING * size;
    }
    return fmax(least > 0 ? least + LABEL_HEIGHT * size : 0, at.y - top + CHIP_HEIGHT * size) + size;
}
