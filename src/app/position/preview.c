#include "app/position/preview.h"

#include <glib/gi18n-lib.h>

#include "app/position/hand.h"
#include "app/position/selection.h"
#include "app/position/words.h"
#include "expansions/kit.h"
#include "explain/move.h"
#include "explain/step.h"

/* A larger region is shown by its outline. */
#define MAX_GHOST_TILES 100

static TmMark *add_mark(TmPreview *preview, TmMarkKind kind, TmSpot spot)
{
    TmMark *mark = tm_scene_add_mark(preview->marks, kind);
    g_array_append_val(mark->spots, spot);
    return mark;
}

static void say(TmPreview *preview, const char *hint, gboolean warns)
{
    g_free(preview->hint);
    preview->hint = g_strdup(hint);
    preview->warns = warns;
}

/* Adds a place to the title. */
static void locate(TmPreview *preview, TmWorkbench *bench, TmSpot spot)
{
    g_autofree char *what = preview->title;
    g_autofree char *place = tm_explain_spot(bench->game, spot);
    g_autofree char *cell = tm_cell_format(spot.cell);
    /* Translators: a tile or a figure, and its place on the board. */
    preview->title = g_str_equal(place, cell) ? g_strdup_printf(_("%s at %s"), what, place)
                                              : g_strjoin(" · ", what, place, NULL);
}

/* The hand */

static gboolean lands_on(const GArray *tiles, TmCell cell)
{
    for (guint i = 0; i < tiles->len; i++)
        if (tm_cell_equal(g_array_index(tiles, TmLaidTile, i).cell, cell))
            return TRUE;
    return FALSE;
}

static void mark_clashes(TmPreview *preview, TmWorkbench *bench, const GArray *tiles, TmLaidTile laid)
{
    TM_FOREACH_BIT (side, tm_kit_clashes(bench->game, laid) & tm_hand_lasting_sides(bench, laid.cell)) {
        if (lands_on(tiles, tm_cell_neighbor(laid.cell, side)))
            continue;
        add_mark(preview, TM_MARK_CLASHING_EDGE, tm_spot_of_cell(laid.cell))->side = side;
        TmLaidTile turned = laid;
        say(preview,
            tiles->len > 1 ||
                    tm_kit_turn_to_fit(bench->game, &turned, tm_hand_lasting_sides(bench, laid.cell))
                ? _("An edge would clash. R, the wheel or a right click turns it.")
                : _("It fits here in no rotation. You can still put it down, and mend it later."),
            TRUE);
    }
}

static void show_held_tiles(TmPreview *preview, TmWorkbench *bench)
{
    g_autoptr(GArray) tiles = tm_hand_tiles(bench);
    say(preview, _("Click or press Enter to put it down. R, the wheel or a right click turns it."), FALSE);
    GArray *outline =
        tiles->len > MAX_GHOST_TILES ? tm_scene_add_mark(preview->marks, TM_MARK_FOCUS)->spots : NULL;
    for (guint i = 0; i < tiles->len; i++) {
        TmLaidTile laid = g_array_index(tiles, TmLaidTile, i);
        TmSpot spot = tm_spot_of_cell(laid.cell);
        if (outline)
            g_array_append_val(outline, spot);
        else
            add_mark(preview, TM_MARK_GHOST_TILE, spot)->tile = laid;
    }
    for (guint i = 0; !outline && i < tiles->len; i++)
        mark_clashes(preview, bench, tiles, g_array_index(tiles, TmLaidTile, i));
    if (bench->hand.aiming)
        locate(preview, bench, tm_spot_of_cell(bench->hand.aim.cell));
}

static void show_held_figure(TmPreview *preview, TmWorkbench *bench)
{
    TmFigure figure;
    say(preview, _("Click a place on a tile. By keyboard, R picks the place and Enter takes it."), FALSE);
    if (!tm_hand_figure(bench, &figure))
        return;
    g_auto(TmVerdict) verdict = {0};
    if (!tm_kit_check_figure(bench->game, figure, &verdict)) {
        TmCast cast = tm_cast_of_scenario(bench->scenario);
        g_autoptr(TmExplanation) why = tm_explain_breach(bench->game, &cast, tm_verdict_find(&verdict, NULL));
        say(preview, tm_text_plain(why->text), TRUE);
    }
    add_mark(preview, verdict.refused ? TM_MARK_REFUSED : TM_MARK_OUTLINE, figure.spot);
    add_mark(preview, TM_MARK_GHOST_FIGURE, figure.spot)->figure =
        (TmSceneFigure){figure.spot, bench->hand.item.type, bench->hand.item.color};
    locate(preview, bench, figure.spot);
}

static const char *token_hint(const TmComponent *type)
{
    if (tm_component_is_on_spot(type))
        return _("Click a place on a tile. By keyboard, R picks the place and Enter takes it.");
    if (type->turned)
        return _("Click a tile, or press Enter. R, the wheel or a right click turns it.");
    return type->numbered ? _("Click a tile, or press Enter. R, Shift+R or the wheel changes the number.")
                          : _("Click a tile, or press Enter.");
}

static void show_held_token(TmPreview *preview, TmWorkbench *bench)
{
    const TmToken *token = &bench->hand.item.token;
    TmSpot spot = tm_spot_of_cell(bench->hand.aim.cell);
    say(preview, token_hint(token->type), FALSE);
    if (!bench->hand.aiming)
        return;
    TmSceneToken ghost = tm_item_scene_token(bench, &bench->hand.item);
    ghost.cell = spot.cell;
    ghost.part = 0;
    ghost.corner = token->type->on == TM_ON_CORNER ? bench->hand.aim.corner + 1U : 0;
    const TmTile *tile = tm_game_tile_at(bench->game, spot.cell).tile;
    if (tm_component_is_on_spot(token->type) && tile && bench->hand.aim.segment < tile->n_segments) {
        spot.segment = bench->hand.aim.segment;
        ghost.part = spot.segment + 1U;
        add_mark(preview, TM_MARK_OUTLINE, spot);
    }
    add_mark(preview, TM_MARK_GHOST_TOKEN, spot)->token = ghost;
    locate(preview, bench, spot);
}

static void show_hand(TmPreview *preview, TmWorkbench *bench)
{
    preview->title = tm_item_title(bench, &bench->hand.item);
    if (bench->hand.item.kind == TM_ITEM_FIGURE)
        show_held_figure(preview, bench);
    else if (bench->hand.item.kind == TM_ITEM_TOKEN)
        show_held_token(preview, bench);
    else
        show_held_tiles(preview, bench);
}

/* The selection */

static void show_piece(TmPreview *preview, TmWorkbench *bench)
{
    preview->title = tm_item_title(bench, &bench->piece);
    locate(preview, bench, bench->piece.spot);
    say(preview, _("Drag it or press Enter to move it. Delete or a right click takes it off."), FALSE);
    add_mark(preview, TM_MARK_RING, bench->piece.spot);
}

static void show_region(TmPreview *preview, TmRegion region)
{
    preview->title = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u tile selected", "%u tiles selected", region.count), region.count);
    say(preview, _("Drag them or press Enter to move them. R turns them."), FALSE);
    GArray *spots = tm_scene_add_mark(preview->marks, TM_MARK_LEGAL)->spots;
    for (guint i = 0; i < region.count; i++) {
        TmSpot spot = tm_spot_of_cell(region.cells[i]);
        g_array_append_val(spots, spot);
    }
}

static void show_cell(TmPreview *preview, TmWorkbench *bench, TmCell cell)
{
    const TmTile *tile = tm_game_tile_at(bench->game, cell).tile;
    preview->title = tile ? tm_item_title(bench, &(TmItem){.kind = TM_ITEM_TILE, .type = tile->name})
                          : g_strdup(_("Empty cell"));
    locate(preview, bench, tm_spot_of_cell(cell));
    say(preview,
        tile ? _("Drag it to move it; R turns it. Drag with Shift to select several tiles.")
             : _("The palette shows the tiles that fit here. Choose one to put it down."),
        FALSE);
}

TmPreview tm_preview_make(TmWorkbench *bench)
{
    TmPreview preview = {.marks = tm_scene_new()};
    TmRegion region = tm_selection_region(bench);
    if (tm_hand_is_full(bench)) {
        show_hand(&preview, bench);
    } else if (bench->piece.kind != TM_ITEM_NONE) {
        show_piece(&preview, bench);
    } else if (region.count > 1) {
        const TmTile *tile = tm_game_tile_at(bench->game, region.cells[0]).tile;
        show_region(&preview, region);
        if (tile && tm_tile_count_parts(tile) == region.count) {
            g_free(preview.title);
            show_cell(&preview, bench,
                      tm_laid_tile_first(tm_game_tile_at(bench->game, region.cells[0])).cell);
        }
    } else if (region.count == 1) {
        show_cell(&preview, bench, region.cells[0]);
    } else {
        preview.title = g_strdup(_("Build the position"));
        say(&preview, _("Drag a tile onto the board, or click an empty cell to see what fits there."), FALSE);
    }
    return preview;
}

void tm_preview_clear(TmPreview *preview)
{
    g_clear_pointer(&preview->marks, tm_scene_free);
    g_free(preview->title);
    g_free(preview->hint);
}
