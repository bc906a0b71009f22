/* A tile of several cells as one picture. */
#include "art/tile/tile-art.h"

void tm_whole_tile_paint(const TmTile *tile, TmRotation rotation, cairo_t *cr, double pixels)
{
    TmCell low = {0, 0}, high = {0, 0};
    for (const TmTile *part = tm_tile_first_part(tile); part; part = part->next_part) {
        TmCell at = tm_cell_rotate(part->offset, rotation);
        low = (TmCell){MIN(low.x, at.x), MIN(low.y, at.y)};
        high = (TmCell){MAX(high.x, at.x), MAX(high.y, at.y)};
    }
    int side = MAX(high.x - low.x, high.y - low.y) + 1;
    for (const TmTile *part = tm_tile_first_part(tile); part; part = part->next_part) {
        g_autoptr(TmTileArt) art = tm_tile_art_get(part, rotation);
        TmCell at = tm_cell_rotate(part->offset, rotation);
        cairo_save(cr);
        cairo_scale(cr, 1. / side, 1. / side);
        cairo_translate(cr, at.x + (side - 1 - low.x - high.x) / 2., at.y + (side - 1 - low.y - high.y) / 2.);
        tm_tile_art_paint(art, cr, TM_TILE_LAYER_ALL, pixels / side, 0);
        cairo_restore(cr);
    }
}

guint64 tm_whole_tile_key(const TmTile *tile)
{
    guint64 key = 0;
    for (const TmTile *part = tm_tile_first_part(tile); part; part = part->next_part)
        key = key * 1000003 + tm_tile_art_key(part) + tm_cell_key(part->offset);
    return key;
}
