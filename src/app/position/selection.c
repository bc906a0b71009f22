#include "app/position/selection.h"

#include "app/position/hand.h"
#include "formats/scenario/line.h"
#include "formats/scenario/write.h"

static gboolean has_tile(TmWorkbench *bench, TmCell cell)
{
    return tm_game_tile_at(bench->game, cell).tile != NULL;
}

static void clear(TmWorkbench *bench)
{
    g_array_set_size(bench->selection, 0);
    bench->piece.kind = TM_ITEM_NONE;
}

TmRegion tm_selection_region(TmWorkbench *bench)
{
    return (TmRegion){(const TmCell *)(gpointer)bench->selection->data, bench->selection->len};
}

static guint find(TmWorkbench *bench, TmCell cell)
{
    TmRegion region = tm_selection_region(bench);
    guint index = 0;
    while (index < region.count && !tm_cell_equal(region.cells[index], cell))
        index++;
    return index;
}

gboolean tm_selection_has(TmWorkbench *bench, TmCell cell)
{
    return find(bench, cell) < bench->selection->len;
}

gboolean tm_selection_has_tiles(TmWorkbench *bench)
{
    return bench->selection->len > 0 && has_tile(bench, g_array_index(bench->selection, TmCell, 0));
}

gboolean tm_selection_is_empty_cell(TmWorkbench *bench)
{
    return bench->selection->len > 0 && !tm_selection_has_tiles(bench);
}

/* Adds the other cells of the tiles that have several. */
static void complete_tiles(TmWorkbench *bench)
{
    for (guint i = bench->selection->len; i-- > 0;) {
        TmLaidTile laid = tm_game_tile_at(bench->game, g_array_index(bench->selection, TmCell, i));
        if (!laid.tile || tm_tile_count_parts(laid.tile) == 1)
            continue;
        for (const TmTile *part = tm_tile_first_part(laid.tile); part; part = part->next_part) {
            TmCell cell = tm_laid_tile_part(tm_laid_tile_first(laid), part).cell;
            if (tm_game_tile_at(bench->game, cell).tile == part && !tm_selection_has(bench, cell))
                g_array_append_val(bench->selection, cell);
        }
    }
    tm_workbench_touch(bench);
}

void tm_select_none(TmWorkbench *bench)
{
    clear(bench);
    tm_workbench_touch(bench);
}

void tm_select_cell(TmWorkbench *bench, TmCell cell)
{
    clear(bench);
    bench->cursor = bench->anchor = cell;
    g_array_append_val(bench->selection, cell);
    complete_tiles(bench);
}

void tm_select_toggle(TmWorkbench *bench, TmCell cell)
{
    if (!tm_selection_has_tiles(bench))
        clear(bench);
    bench->cursor = bench->anchor = cell;
    TmLaidTile laid = tm_game_tile_at(bench->game, cell);
    gboolean was_selected = tm_selection_has(bench, cell);
    for (const TmTile *part = was_selected ? tm_tile_first_part(laid.tile) : NULL; part;
         part = part->next_part) {
        guint index = find(bench, tm_laid_tile_part(tm_laid_tile_first(laid), part).cell);
        if (index < bench->selection->len)
            g_array_remove_index(bench->selection, index);
    }
    if (laid.tile && !was_selected)
        g_array_append_val(bench->selection, cell);
    complete_tiles(bench);
}

static gboolean is_between(int value, int a, int b)
{
    return value >= MIN(a, b) && value <= MAX(a, b);
}

static void select_between(TmWorkbench *bench, TmCell a, TmCell b)
{
    g_autoptr(TmPosition) position = tm_game_position(bench->game);
    clear(bench);
    for (guint i = 0; i < position->tiles->len; i++) {
        TmCell cell = g_array_index(position->tiles, TmLaidTile, i).cell;
        if (is_between(cell.x, a.x, b.x) && is_between(cell.y, a.y, b.y))
            g_array_append_val(bench->selection, cell);
    }
    complete_tiles(bench);
}

void tm_select_to(TmWorkbench *bench, TmCell cell)
{
    bench->cursor = cell;
    select_between(bench, bench->anchor, cell);
}

void tm_select_all(TmWorkbench *bench)
{
    select_between(bench, (TmCell){G_MININT16, G_MININT16}, (TmCell){G_MAXINT16, G_MAXINT16});
}

/* Pieces */

static TmItem figure_item(TmWorkbench *bench, TmFigure figure)
{
    TmLaidTile laid = tm_game_tile_at(bench->game, figure.spot.cell);
    if (figure.spot.corner != TM_NO_PART)
        figure.spot.segment = (guint8)tm_tile_field_at_corner(laid.tile, laid.rotation, figure.spot.corner);
    return (TmItem){.kind = TM_ITEM_FIGURE,
                    .type = g_intern_string(tm_ruleset_figure_name(bench->rules, figure.kind)),
                    .color = tm_scenario_color(bench->scenario, figure.player),
                    .on_board = TRUE,
                    .spot = figure.spot};
}

GArray *tm_pieces_in(TmWorkbench *bench, TmCell cell)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(TmItem));
    g_autoptr(GArray) figures = tm_game_figures(bench->game);
    for (guint i = 0; i < figures->len; i++) {
        if (tm_cell_equal(g_array_index(figures, TmFigure, i).spot.cell, cell)) {
            TmItem item = figure_item(bench, g_array_index(figures, TmFigure, i));
            g_array_append_val(pieces, item);
        }
    }
    /* As written, for the game leaves out those that it has no room for. */
    g_autoptr(TmScenario) opening =
        bench->scenario->position.given ? NULL : tm_build_copy(bench->scenario, (TmRegion){&cell, 1});
    const GArray *tokens = (opening ? opening : bench->scenario)->position.tokens;
    for (guint i = 0; i < tokens->len; i++) {
        const TmWrittenToken *written = &g_array_index(tokens, TmWrittenToken, i);
        if (!tm_cell_equal(written->token.cell, cell))
            continue;
        TmItem item = {
            .kind = TM_ITEM_TOKEN, .token = written->token, .on_board = TRUE, .spot = tm_spot_of_cell(cell)};
        TmLaidTile laid = tm_game_tile_at(bench->game, cell);
        if (tm_component_is_on_spot(item.token.type) && laid.tile)
            item.spot.segment = item.token.segment =
                (guint8)tm_tile_find_part(laid.tile, laid.rotation, &written->part);
        int color = written->color ? tm_keyword_index(written->color, tm_color_names) : -1;
        if (item.token.type->owned && color >= 0) {
            item.color = (TmColor)color;
            item.token.player = tm_scenario_player(bench->scenario, item.color);
        }
        g_array_append_val(pieces, item);
    }
    return pieces;
}

static gboolean is_same_piece(const TmItem *a, const TmItem *b)
{
    return a->kind == b->kind && a->type == b->type && a->color == b->color &&
           a->token.type == b->token.type && tm_spot_equal(a->spot, b->spot);
}

/* The index after the last of the pieces that is like the selected one; 0 if none is. */
static guint rank_of_selected(TmWorkbench *bench, const GArray *pieces)
{
    guint rank = pieces->len;
    while (rank > 0 && !is_same_piece(&bench->piece, &g_array_index(pieces, TmItem, rank - 1)))
        rank--;
    return rank;
}

void tm_select_piece(TmWorkbench *bench, TmItem piece)
{
    clear(bench);
    bench->cursor = bench->anchor = piece.spot.cell;
    bench->piece = piece;
    tm_workbench_touch(bench);
}

void tm_select_next_piece(TmWorkbench *bench)
{
    g_autoptr(GArray) pieces = tm_pieces_in(bench, bench->cursor);
    guint next = rank_of_selected(bench, pieces);
    if (next < pieces->len)
        tm_select_piece(bench, g_array_index(pieces, TmItem, next));
    else
        tm_select_cell(bench, bench->cursor);
}

void tm_piece_remove(TmScenario *draft, const TmItem *piece)
{
    if (piece->kind == TM_ITEM_FIGURE)
        tm_build_remove_figure(draft, piece->spot, piece->type, piece->color);
    else
        tm_build_remove_token(draft, piece->token);
}

/* Commands */

void tm_selection_delete(TmWorkbench *bench)
{
    g_autoptr(TmScenarioEdit) edit = tm_workbench_begin(bench);
    if (!edit)
        return;
    if (bench->piece.kind != TM_ITEM_NONE)
        tm_piece_remove(tm_scenario_edit_draft(edit), &bench->piece);
    else
        tm_build_delete(tm_scenario_edit_draft(edit), tm_selection_region(bench));
    clear(bench);
    tm_workbench_commit(bench, edit);
}

void tm_selection_turn(TmWorkbench *bench, TmRotation by)
{
    TmRegion region = tm_selection_region(bench);
    if (region.count > 1) {
        tm_hand_pick_up(bench);
        tm_hand_turn(bench, by);
        return;
    }
    g_autoptr(TmScenarioEdit) edit = tm_selection_has_tiles(bench) ? tm_workbench_begin(bench) : NULL;
    if (!edit)
        return;
    tm_build_move(tm_scenario_edit_draft(edit), region, (TmTransform){region.cells[0], region.cells[0], by});
    tm_workbench_commit(bench, edit);
}

char *tm_selection_to_text(TmWorkbench *bench)
{
    g_autoptr(TmScenario) copy = tm_build_copy(bench->scenario, tm_selection_region(bench));
    g_autofree char *text = tm_scenario_write(copy);
    return g_strconcat(text, TM_COPIED_TILES, NULL);
}

void tm_selection_revise(TmWorkbench *bench, gboolean same_document)
{
    if (!same_document || !bench->game) {
        clear(bench);
        bench->cursor = bench->anchor = (TmCell){0, 0};
        return;
    }
    g_autoptr(GArray) pieces = tm_pieces_in(bench, bench->cursor);
    if (rank_of_selected(bench, pieces) == 0)
        bench->piece.kind = TM_ITEM_NONE;
    for (guint i = bench->selection->len; bench->selection->len > 1 && i-- > 0;)
        if (!has_tile(bench, g_array_index(bench->selection, TmCell, i)))
            g_array_remove_index_fast(bench->selection, i);
}
