#include "app/position/source-map.h"

#include "app/position/hand.h"
#include "app/position/selection.h"

static gboolean is_figure(TmWorkbench *bench, const TmWrittenFigure *written, const TmItem *piece)
{
    TmSpot spot;
    return piece->kind == TM_ITEM_FIGURE && written->type == piece->type && written->color == piece->color &&
           tm_cell_equal(written->spot.cell, piece->spot.cell) &&
           tm_game_find_spot(bench->game, &written->spot, &spot) && tm_spot_equal(spot, piece->spot);
}

static int line_of_piece(TmWorkbench *bench, const TmItem *piece)
{
    const TmWrittenPosition *position = &bench->scenario->position;
    for (guint i = 0; i < position->figures->len; i++)
        if (is_figure(bench, &g_array_index(position->figures, TmWrittenFigure, i), piece))
            return g_array_index(position->figures, TmWrittenFigure, i).line;
    for (guint i = 0; i < position->tokens->len; i++) {
        const TmWrittenToken *written = &g_array_index(position->tokens, TmWrittenToken, i);
        if (written->token.type == piece->token.type && tm_cell_equal(written->token.cell, piece->spot.cell))
            return written->line;
    }
    return 0;
}

int tm_source_line_of_selection(TmWorkbench *bench)
{
    if (bench->piece.kind != TM_ITEM_NONE)
        return line_of_piece(bench, &bench->piece);
    for (guint i = 0; bench->selection->len == 1 && i < bench->scenario->position.tiles->len; i++) {
        const TmWrittenTile *tile = &g_array_index(bench->scenario->position.tiles, TmWrittenTile, i);
        if (tm_selection_has(bench, tile->cell))
            return tile->line;
    }
    return 0;
}

static gboolean select_piece(TmWorkbench *bench, TmCell cell, int line)
{
    g_autoptr(GArray) pieces = tm_pieces_in(bench, cell);
    for (guint i = 0; i < pieces->len; i++) {
        if (line_of_piece(bench, &g_array_index(pieces, TmItem, i)) == line) {
            tm_select_piece(bench, g_array_index(pieces, TmItem, i));
            return TRUE;
        }
    }
    return FALSE;
}

gboolean tm_source_select_line(TmWorkbench *bench, int line)
{
    if (!bench->game)
        return FALSE;
    tm_hand_empty(bench);
    const TmWrittenPosition *position = &bench->scenario->position;
    for (guint i = 0; i < position->figures->len; i++)
        if (g_array_index(position->figures, TmWrittenFigure, i).line == line)
            return select_piece(bench, g_array_index(position->figures, TmWrittenFigure, i).spot.cell, line);
    for (guint i = 0; i < position->tokens->len; i++)
        if (g_array_index(position->tokens, TmWrittenToken, i).line == line)
            return select_piece(bench, g_array_index(position->tokens, TmWrittenToken, i).token.cell, line);
    for (guint i = 0; i < position->tiles->len; i++) {
        if (g_array_index(position->tiles, TmWrittenTile, i).line == line) {
            tm_select_cell(bench, g_array_index(position->tiles, TmWrittenTile, i).cell);
            return TRUE;
        }
    }
    return FALSE;
}
