#include "publish/print/pieces.h"

#include "tiles/notation.h"

#define FLEAS 18
#define MOST_OUTBREAKS 99
/* Of a token that no symbol on the tiles is named after. */
#define USUAL_TOKENS 12

guint tm_print_tile_copies(const TmTile *tile)
{
    gboolean is_abbey = tile->count == 0 && tile->edges[TM_SIDE_N] == &tm_terrain_wall;
    return is_abbey ? g_strv_length((GStrv)tm_color_names) : tile->count;
}

static void add(GArray *pieces, TmPrintPiece piece)
{
    if (piece.count > 0)
        g_array_append_val(pieces, piece);
}

GArray *tm_print_list_tiles(const TmTileSet *set)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(TmPrintPiece));
    for (guint i = 0; i < set->tiles->len; i++)
        add(pieces, (TmPrintPiece){tm_print_tile_copies(set->tiles->pdata[i]), .tile = set->tiles->pdata[i]});
    return pieces;
}

static guint count_symbol(const TmTileSet *set, const char *name)
{
    guint total = 0;
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        total += tile->count * tm_symbols_count(&tile->symbols, name);
        for (guint k = 0; k < tile->n_segments; k++)
            total += tile->count * tm_symbols_count(&tile->segments[k].symbols, name);
    }
    return total;
}

static void add_plague(GArray *pieces, const TmTileSet *set)
{
    guint sources = MIN(count_symbol(set, "plague-source"), MOST_OUTBREAKS);
    for (guint i = 1; i <= sources; i++)
        add(pieces, (TmPrintPiece){1, .front = "outbreak", .back = "outbreak-eradicated", .number = (int)i});
    add(pieces, (TmPrintPiece){FLEAS, .front = "flea", .back = "flea-latent"});
}

GArray *tm_print_list_tokens(const TmTileSet *set)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(TmPrintPiece));
    if (g_strv_contains((const char *const *)set->rules, "plague"))
        add_plague(pieces, set);
    if (g_strv_contains((const char *const *)set->rules, "porxada"))
        add(pieces, (TmPrintPiece){count_symbol(set, "porxada"), .front = "porxada", .back = "porxada"});
    for (guint i = 0; i < set->declared->tokens->len; i++) {
        const TmDeclaredSign *sign = set->declared->tokens->pdata[i];
        guint symbols = count_symbol(set, sign->id);
        add(pieces, (TmPrintPiece){symbols > 0 ? symbols : USUAL_TOKENS, .sign = sign});
    }
    return pieces;
}
