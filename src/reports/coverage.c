#include "reports/coverage.h"

#include "formats/tileset/edit.h"
#include "formats/tileset/read.h"
#include "tiles/derive.h"
#include "tiles/draft.h"

#include <glib/gi18n-lib.h>

static gboolean is_counted(const TmTile *tile)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++)
        if (tile->edges[side]->shape == TM_SHAPE_WALL)
            return FALSE;
    return tile->count > 0;
}

static GPtrArray *list_tiles(const GPtrArray *sets)
{
    GPtrArray *tiles = g_ptr_array_new();
    for (guint i = 0; i < sets->len; i++) {
        const TmTileSet *set = sets->pdata[i];
        for (guint k = 0; k < set->tiles->len; k++)
            if (is_counted(set->tiles->pdata[k]))
                g_ptr_array_add(tiles, set->tiles->pdata[k]);
    }
    return tiles;
}

static gboolean same_terrain(gconstpointer a, gconstpointer b)
{
    const TmTerrain *first = a;
    const TmTerrain *second = b;
    return first->shape == second->shape && g_str_equal(first->name, second->name);
}

static int compare_letters(gconstpointer a, gconstpointer b)
{
    return (*(const TmTerrain *const *)a)->letter - (*(const TmTerrain *const *)b)->letter;
}

static void add_terrain(GPtrArray *terrains, const TmTerrain *terrain)
{
    if (terrains->len <= TM_MAX_COVERED_TERRAINS &&
        !g_ptr_array_find_with_equal_func(terrains, terrain, same_terrain, NULL))
        g_ptr_array_add(terrains, (gpointer)terrain);
}

static GPtrArray *list_terrains(const GPtrArray *tiles)
{
    GPtrArray *terrains = g_ptr_array_new();
    add_terrain(terrains, &tm_terrain_city);
    add_terrain(terrains, &tm_terrain_field);
    add_terrain(terrains, &tm_terrain_road);
    for (guint i = 0; i < tiles->len; i++)
        for (TmSide side = 0; side < TM_N_SIDES; side++)
            add_terrain(terrains, ((const TmTile *)tiles->pdata[i])->edges[side]);
    g_ptr_array_sort(terrains, compare_letters);
    return terrains;
}

/* A pattern's code has a digit for each side, north first: the index of its terrain. */
static guint least_rotation(guint code, guint base)
{
    guint least = code;
    for (guint turn = 1; turn < TM_N_SIDES; turn++) {
        code = code / base + code % base * base * base * base;
        least = MIN(least, code);
    }
    return least;
}

static guint code_of(const TmTile *tile, GPtrArray *terrains)
{
    guint code = 0;
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        guint digit = 0;
        g_ptr_array_find_with_equal_func(terrains, tile->edges[side], same_terrain, &digit);
        code = code * terrains->len + digit;
    }
    return least_rotation(code, terrains->len);
}

static TmEdgePattern pattern_of(guint code, const GPtrArray *terrains)
{
    TmEdgePattern pattern = {0};
    for (guint side = TM_N_SIDES; side-- > 0; code /= terrains->len) {
        pattern.edges[side] = terrains->pdata[code % terrains->len];
        pattern.letters[side] = pattern.edges[side]->letter;
    }
    return pattern;
}

static void count_tile(TmCoverage *coverage, TmEdgePattern *pattern, TmTile *tile)
{
    if (!pattern->tiles) {
        pattern->tiles = g_ptr_array_new();
        coverage->n_filled++;
    }
    g_ptr_array_add(pattern->tiles, tile);
    pattern->copies += tile->count;
}

static void clear_pattern(gpointer pattern)
{
    g_clear_pointer(&((TmEdgePattern *)pattern)->tiles, g_ptr_array_unref);
}

TmCoverage *tm_coverage_new(const GPtrArray *sets)
{
    g_autoptr(GPtrArray) tiles = list_tiles(sets);
    g_autoptr(GPtrArray) terrains = list_terrains(tiles);
    guint base = terrains->len;
    if (base > TM_MAX_COVERED_TERRAINS)
        return NULL;
    TmCoverage *coverage = g_new(TmCoverage, 1);
    *coverage = (TmCoverage){g_ptr_array_ref(terrains), g_array_new(FALSE, FALSE, sizeof(TmEdgePattern)), 0};
    g_array_set_clear_func(coverage->patterns, clear_pattern);

    guint n_codes = base * base * base * base;
    g_autofree guint *places = g_new0(guint, n_codes);
    for (guint code = 0; code < n_codes; code++) {
        if (least_rotation(code, base) != code)
            continue;
        TmEdgePattern pattern = pattern_of(code, terrains);
        places[code] = coverage->patterns->len;
        g_array_append_val(coverage->patterns, pattern);
    }
    for (guint i = 0; i < tiles->len; i++) {
        guint place = places[code_of(tiles->pdata[i], terrains)];
        count_tile(coverage, &g_array_index(coverage->patterns, TmEdgePattern, place), tiles->pdata[i]);
    }
    return coverage;
}

void tm_coverage_free(TmCoverage *coverage)
{
    g_ptr_array_unref(coverage->terrains);
    g_array_unref(coverage->patterns);
    g_free(coverage);
}

char *tm_coverage_summary(const TmCoverage *coverage)
{
    if (!coverage)
        return g_strdup_printf(
            _("Patterns can be counted for at most %d kinds of edge, and these sets have more."),
            TM_MAX_COVERED_TERRAINS);
    if (coverage->n_filled == coverage->patterns->len)
        return g_strdup_printf(_("These tiles have all %u edge patterns."), coverage->n_filled);
    return g_strdup_printf(_("These tiles have %1$u of the %2$u edge patterns."), coverage->n_filled,
                           coverage->patterns->len);
}

/* A tile for a pattern */

/* The earlier side that this one is joined to, or itself. A path with two sides runs through, and an area
 * goes round a corner. */
static TmSide partner_of(const TmEdgePattern *pattern, TmSide side)
{
    const TmTerrain *terrain = pattern->edges[side];
    guint alike = 0;
    TmSide partner = side;
    for (TmSide other = 0; other < TM_N_SIDES; other++) {
        if (pattern->edges[other] != terrain)
            continue;
        alike++;
        if (other < side && (terrain->shape == TM_SHAPE_PATH || side - other != 2))
            partner = other;
    }
    return terrain->shape == TM_SHAPE_AREA || (terrain->shape == TM_SHAPE_PATH && alike == 2) ? partner
                                                                                              : side;
}

TmTile tm_edge_pattern_sketch(const TmEdgePattern *pattern)
{
    g_autoptr(TmTile) blank = tm_tile_new();
    TmDraft draft;
    tm_tile_derive(blank);
    tm_draft_init(&draft, blank, 0);
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        tm_draft_set_edge(&draft, side, pattern->edges[side]);
        if (partner_of(pattern, side) != side)
            tm_draft_join(&draft, partner_of(pattern, side), side);
    }
    draft.tile.aka = NULL;
    return draft.tile;
}

/* Takes over the result of an edit, which is NULL if nothing changed. */
static void advance(TmXmlDocument **document, char **text, char *edited)
{
    if (!edited)
        return;
    tm_xml_document_free(*document);
    g_free(*text);
    *text = edited;
    *document = tm_tile_set_parse(edited, NULL, NULL);
}

char *tm_edge_pattern_add_tile(const TmEdgePattern *pattern, const char *text)
{
    g_autofree char *result = NULL;
    g_autoptr(TmXmlDocument) document = tm_tile_set_parse(text, NULL, NULL);
    if (!document)
        return NULL;
    g_autoptr(TmTileSet) set = tm_tile_set_read_document(document);
    guint tile = set->tiles->len;
    advance(&document, &result, tm_edit_add_tile(document, tile));
    for (TmSide side = 0; result && side < TM_N_SIDES; side++) {
        const TmTerrain *terrain = tm_declarations_find_terrain(set->declared, pattern->edges[side]->name);
        if (!terrain)
            return NULL;
        advance(&document, &result, TM_RESHAPE(document, tile, tm_draft_set_edge, side, terrain));
        if (partner_of(pattern, side) != side)
            advance(&document, &result,
                    TM_RESHAPE(document, tile, tm_draft_join, partner_of(pattern, side), side));
    }
    return g_steal_pointer(&result);
}
