#include "app/position/hand.h"

#include <glib/gi18n-lib.h>

#include "app/position/selection.h"
#include "expansions/kit.h"

#define MOST_TOKEN_NUMBER 99

static void clear(TmHand *hand)
{
    g_clear_pointer(&hand->clip, tm_scenario_unref);
    g_array_set_size(hand->tiles, 0);
    *hand = (TmHand){.tiles = hand->tiles};
}

void tm_hand_empty(TmWorkbench *bench)
{
    clear(&bench->hand);
    tm_workbench_touch(bench);
}

void tm_hand_revise(TmWorkbench *bench, gboolean same_document)
{
    const TmItem *item = &bench->hand.item;
    if (!same_document || !bench->game || item->on_board ||
        (item->kind == TM_ITEM_TILE && !tm_scenario_find_tile(bench->scenario, item->type)))
        clear(&bench->hand);
}

/* Taking */

void tm_hand_take(TmWorkbench *bench, TmItem item)
{
    clear(&bench->hand);
    bench->hand.item = item;
    const TmTile *tile = item.kind == TM_ITEM_TILE ? tm_scenario_find_tile(bench->scenario, item.type) : NULL;
    for (const TmTile *part = tile; part; part = part->next_part) {
        TmWrittenTile written = {part->offset, .type = g_intern_string(part->name)};
        g_array_append_val(bench->hand.tiles, written);
    }
    tm_workbench_touch(bench);
}

static void take_region(TmWorkbench *bench, const TmScenario *region, TmCell handle, gboolean on_board)
{
    clear(&bench->hand);
    bench->hand.item =
        (TmItem){.kind = TM_ITEM_REGION, .on_board = on_board, .spot = tm_spot_of_cell(handle)};
    g_array_append_vals(bench->hand.tiles, region->position.tiles->data, region->position.tiles->len);
}

void tm_hand_pick_up(TmWorkbench *bench)
{
    if (bench->piece.kind != TM_ITEM_NONE) {
        tm_hand_take(bench, bench->piece);
    } else if (tm_selection_has_tiles(bench)) {
        g_autoptr(TmScenario) region = tm_build_copy(bench->scenario, tm_selection_region(bench));
        take_region(bench, region, bench->cursor, TRUE);
    }
    tm_hand_aim_at_cell(bench, bench->cursor);
}

static TmCell middle_of(const GArray *tiles)
{
    gint64 east = 0;
    gint64 south = 0;
    for (guint i = 0; i < tiles->len; i++) {
        east += g_array_index(tiles, TmWrittenTile, i).cell.x;
        south += g_array_index(tiles, TmWrittenTile, i).cell.y;
    }
    return (TmCell){(gint16)(east / MAX(tiles->len, 1)), (gint16)(south / MAX(tiles->len, 1))};
}

gboolean tm_hand_take_text(TmWorkbench *bench, const char *text)
{
    g_autoptr(TmScenario) clip = tm_scenario_read_text(
        text, tm_document_get_path(tm_workbench_document(bench)), &tm_open_set_loader, NULL);
    if (!clip || clip->position.tiles->len == 0)
        return FALSE;
    take_region(bench, clip, middle_of(clip->position.tiles), FALSE);
    bench->hand.clip = g_steal_pointer(&clip);
    tm_hand_aim_at_cell(bench, bench->cursor);
    return TRUE;
}

/* Aiming */

static gboolean goes_on_segment(const TmItem *item)
{
    return item->kind == TM_ITEM_FIGURE ||
           (item->kind == TM_ITEM_TOKEN && tm_component_is_on_spot(item->token.type));
}

static TmTransform transform_of(const TmHand *hand)
{
    return (TmTransform){hand->item.spot.cell, hand->aim.cell, hand->rotation};
}

GArray *tm_hand_tiles(TmWorkbench *bench)
{
    const TmHand *hand = &bench->hand;
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(TmLaidTile));
    for (guint i = 0; hand->aiming && i < hand->tiles->len; i++) {
        const TmWrittenTile *written = &g_array_index(hand->tiles, TmWrittenTile, i);
        TmLaidTile laid = {tm_scenario_find_tile(hand->clip ? hand->clip : bench->scenario, written->type),
                           written->cell, (written->rotation + hand->rotation) % TM_N_ROTATIONS};
        if (laid.tile && tm_transform_cell(transform_of(hand), &laid.cell))
            g_array_append_val(tiles, laid);
    }
    return tiles;
}

TmSideSet tm_hand_lasting_sides(TmWorkbench *bench, TmCell cell)
{
    TmSideSet sides = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (!bench->hand.item.on_board || !tm_selection_has(bench, tm_cell_neighbor(cell, side)))
            sides |= TM_BIT(side);
    return sides;
}

static void turn_to_fit(TmWorkbench *bench)
{
    TmHand *hand = &bench->hand;
    hand->rotation = hand->preferred;
    if ((hand->tiles->len != 1 && hand->item.kind != TM_ITEM_TILE) ||
        (hand->item.on_board && tm_cell_equal(hand->aim.cell, hand->item.spot.cell)))
        return;
    g_autoptr(GArray) tiles = tm_hand_tiles(bench);
    if (tiles->len == 0)
        return;
    TmLaidTile laid = g_array_index(tiles, TmLaidTile, 0);
    TmRotation undo = tm_rotation_inverse(laid.rotation);
    tm_kit_turn_to_fit(bench->game, &laid, tm_hand_lasting_sides(bench, laid.cell));
    hand->rotation = (hand->rotation + laid.rotation + undo) % TM_N_ROTATIONS;
}

void tm_hand_aim(TmWorkbench *bench, const TmSpot *spot)
{
    TmHand *hand = &bench->hand;
    if (!tm_hand_is_full(bench) || (!spot && !hand->aiming))
        return;
    gboolean same_cell = spot && hand->aiming && tm_cell_equal(spot->cell, hand->aim.cell);
    if (same_cell && (!goes_on_segment(&hand->item) || tm_spot_equal(*spot, hand->aim)))
        return;
    hand->aiming = spot != NULL;
    if (spot) {
        hand->aim = *spot;
        turn_to_fit(bench);
    }
    tm_workbench_touch(bench);
}

gboolean tm_hand_figure(TmWorkbench *bench, TmFigure *figure)
{
    const TmHand *hand = &bench->hand;
    if (hand->item.kind != TM_ITEM_FIGURE || !hand->aiming)
        return FALSE;
    TmLaidTile laid = tm_game_tile_at(bench->game, hand->aim.cell);
    *figure = (TmFigure){hand->aim, tm_scenario_player(bench->scenario, hand->item.color),
                         tm_ruleset_find_figure(bench->rules, hand->item.type)};
    if (!laid.tile || laid.tile->n_segments == 0 || figure->player == TM_NO_PLAYER ||
        figure->kind == TM_NO_FIGURE)
        return FALSE;
    if (tm_kit_needs_corner(bench->game, *figure)) {
        figure->spot.segment = (guint8)tm_tile_field_at_corner(laid.tile, laid.rotation, hand->aim.corner);
        return TRUE;
    }
    figure->spot.corner = TM_NO_PART;
    return figure->spot.segment < laid.tile->n_segments;
}

static void step_place(TmWorkbench *bench, TmRotation by)
{
    TmSpot *aim = &bench->hand.aim;
    const TmTile *tile = tm_game_tile_at(bench->game, aim->cell).tile;
    if (!tile || tile->n_segments == 0)
        return;
    aim->segment = (guint8)((aim->segment + (by == 1 ? 1 : tile->n_segments - 1)) % tile->n_segments);
    aim->corner = (aim->corner + by) % TM_N_CORNERS;
}

void tm_hand_aim_at_cell(TmWorkbench *bench, TmCell cell)
{
    bench->cursor = cell;
    tm_hand_aim(bench, &(TmSpot){cell, 0, TM_CORNER_NW});
    TmFigure figure;
    for (guint i = 0; i < TM_MAX_SEGMENTS && tm_hand_figure(bench, &figure) &&
                      !tm_kit_check_figure(bench->game, figure, NULL);
         i++)
        step_place(bench, 1);
    tm_workbench_touch(bench);
}

void tm_hand_turn(TmWorkbench *bench, TmRotation by)
{
    TmHand *hand = &bench->hand;
    TmToken *token = &hand->item.token;
    if (goes_on_segment(&hand->item))
        step_place(bench, by);
    else if (hand->item.kind != TM_ITEM_TOKEN)
        hand->preferred = hand->rotation = (hand->rotation + by) % TM_N_ROTATIONS;
    else if (token->type->turned)
        token->type = token->type->turned;
    else if (token->type->numbered)
        token->number = CLAMP(token->number + (by == 1 ? 1 : -1), 1, MOST_TOKEN_NUMBER);
    tm_workbench_touch(bench);
}

/* Putting down */

static gboolean uses_set(const TmScenario *scenario, const TmTileSet *set)
{
    for (guint i = 0; i < scenario->uses->len; i++) {
        const TmTileSet *used = g_array_index(scenario->uses, TmUse, i).set;
        if (used && g_str_equal(used->id, set->id))
            return TRUE;
    }
    return FALSE;
}

/* Brings along the sets and the players that pasted tiles and figures need. */
static void adopt_needs(TmScenario *draft, const TmScenario *clip)
{
    for (guint i = 0; i < clip->uses->len; i++) {
        const TmUse *use = &g_array_index(clip->uses, TmUse, i);
        if (use->set && !uses_set(draft, use->set))
            tm_scenario_add_use(draft, use->set, use->file);
    }
    for (guint i = 0; i < clip->position.figures->len; i++) {
        TmColor color = g_array_index(clip->position.figures, TmWrittenFigure, i).color;
        if (color != TM_NO_COLOR && tm_scenario_player(draft, color) == TM_NO_PLAYER)
            tm_scenario_add_seat(draft, color, NULL);
    }
}

/* Each of these returns why it could not, or NULL. */
static const char *put_tiles(TmWorkbench *bench, TmScenario *draft)
{
    const TmHand *hand = &bench->hand;
    if (hand->item.kind == TM_ITEM_TILE)
        tm_build_put_tile(draft, hand->aim.cell, hand->item.type, hand->rotation);
    else if (hand->clip ? !tm_build_paste(draft, hand->clip, transform_of(hand))
                        : !tm_build_move(draft, tm_selection_region(bench), transform_of(hand)))
        return _("The board cannot grow so large.");
    if (hand->clip)
        adopt_needs(draft, hand->clip);

    g_autoptr(GArray) tiles = tm_hand_tiles(bench);
    g_array_set_size(bench->selection, 0);
    for (guint i = 0; i < tiles->len; i++)
        g_array_append_val(bench->selection, g_array_index(tiles, TmLaidTile, i).cell);
    bench->piece.kind = TM_ITEM_NONE;
    return NULL;
}

static gboolean has_figure(const TmGame *game, TmSpot spot)
{
    g_autoptr(GArray) figures = tm_game_figures(game);
    for (guint i = 0; i < figures->len; i++)
        if (tm_spot_equal(g_array_index(figures, TmFigure, i).spot, spot))
            return TRUE;
    return FALSE;
}

static const char *put_piece(TmWorkbench *bench, TmScenario *draft)
{
    TmItem item = bench->hand.item;
    gboolean on_segment = item.kind == TM_ITEM_TOKEN && tm_component_is_on_spot(item.token.type);
    TmFigure figure = tm_figure_at(
        tm_spot_of_segment(bench->hand.aim.cell, on_segment ? bench->hand.aim.segment : TM_NO_PART));
    if (!tm_game_tile_at(bench->game, figure.spot.cell).tile)
        return _("Figures and tokens go on tiles.");
    gboolean lacks_part = item.kind == TM_ITEM_FIGURE ? !tm_hand_figure(bench, &figure)
                                                      : on_segment && figure.spot.segment == TM_NO_PART;
    if (lacks_part)
        return _("Point at a road, a city, a field or another part of the tile.");
    if (item.on_board)
        tm_piece_remove(draft, &item);
    item.on_board = TRUE;
    item.spot = figure.spot;
    item.token.cell = figure.spot.cell;
    item.token.segment = figure.spot.segment;
    if (item.kind == TM_ITEM_TOKEN && item.token.type->on == TM_ON_CORNER)
        item.token.corner = bench->hand.aim.corner;
    /* One that goes with a figure stands alone where there is none. */
    if (item.kind == TM_ITEM_TOKEN && item.token.type->on == TM_ON_FIGURE && item.token.type->spent)
        item.token.spent = !has_figure(bench->game, figure.spot);
    if (item.kind == TM_ITEM_FIGURE)
        tm_build_add_figure(draft, item.spot, item.type, item.color);
    else
        tm_build_put_token(draft, item.token);
    g_array_set_size(bench->selection, 0);
    bench->piece = item;
    return NULL;
}

void tm_hand_put(TmWorkbench *bench, gboolean keep)
{
    TmHand *hand = &bench->hand;
    g_autoptr(TmScenarioEdit) edit = hand->aiming ? tm_workbench_begin(bench) : NULL;
    if (!edit)
        return;
    const char *refusal = (hand->tiles->len > 0 ? put_tiles : put_piece)(bench, tm_scenario_edit_draft(edit));
    if (refusal) {
        tm_workbench_refuse(bench, refusal);
        return;
    }
    bench->cursor = bench->anchor = hand->aim.cell;
    if (!keep || hand->item.on_board)
        clear(hand);
    tm_workbench_commit(bench, edit);
}
