#include "formats/jcz-tiles/write.h"

#include "formats/jcz-tiles/vocabulary.h"
#include "formats/tileset/write.h"
#include "tiles/derive.h"
#include "tiles/notation.h"

#include <glib/gi18n-lib.h>

#define OUR_PREFIX "tilemoot-"

typedef struct {
    const char *file;
    TmProblems *problems;
    GHashTable *lost_symbols; /* Those that have had their warning */
    gboolean for_addon;
    const char *set_id;
} Exporter;

static void lose_symbols(const Exporter *exporter, const TmTile *tile, const TmSymbols *symbols)
{
    for (guint i = 0; i < symbols->count; i++)
        if (g_hash_table_add(exporter->lost_symbols, (gpointer)symbols->names[i]))
            tm_problems_add(
                exporter->problems, TM_SEVERITY_WARNING, exporter->file, tile->line,
                _("JCloisterZone has no place for the symbol “%1$s” as it is on “%2$s”. It is left "
                  "out wherever that is so."),
                symbols->names[i], tile->id);
}

static void write_tile_symbols(const Exporter *exporter, TmTag *parent, const TmTile *tile)
{
    TmSymbols left = tile->symbols;
    for (const TmJczTileSymbol *row = tm_jcz_tile_symbols; row->element; row++) {
        if (!tm_symbols_remove(&left, row->symbol))
            continue;
        tm_tag_set(tm_tag_new(parent, row->element, 0), "bonus", row->bonus);
    }
    lose_symbols(exporter, tile, &left);
}

static void write_marks(const Exporter *exporter, TmTag *tag, const TmTile *tile, const TmSegment *segment)
{
    TmSymbols left = segment->symbols;
    const char *written = "";
    for (const TmJczMark *mark = tm_jcz_marks; mark->terrain; mark++) {
        guint count = mark->terrain == segment->terrain ? tm_symbols_count(&left, mark->symbol) : 0;
        if (count == 0 || g_str_equal(written, mark->attribute))
            continue;
        written = mark->attribute;
        if (mark->kind == TM_JCZ_MARK_COUNT)
            tm_tag_take(tag, written, g_strdup_printf("%u", count));
        else if (mark->kind == TM_JCZ_MARK_DENIAL)
            tm_tag_set(tag, written, "false");
        else
            tm_tag_set(tag, written, mark->kind == TM_JCZ_MARK_FLAG ? "true" : mark->symbol);
        for (guint i = 0; i < (mark->kind == TM_JCZ_MARK_COUNT ? count : 1); i++)
            tm_symbols_remove(&left, mark->symbol);
    }
    lose_symbols(exporter, tile, &left);
}

static void add_word(GString *words, const char *word)
{
    g_string_append_printf(words, words->len > 0 ? " %s" : "%s", word);
}

/* Takes the next letter for a group of segments, and adds it if `segment` is among them. */
static void add_group(GString *letters, char *next, guint group, guint segment)
{
    if (group & TM_BIT(segment))
        add_word(letters, (char[]){*next, '\0'});
    if (group)
        ++*next;
}

/* A letter for the junction, and one for each place that a road ends at. A road that ends in the field has
 * one to itself, which says that it meets nothing. */
static char *format_wagon_moves(const TmTile *tile, guint segment)
{
    GString *letters = g_string_new(NULL);
    guint roads = tm_tile_segments_of(tile, &tm_terrain_road);
    char next = 'a';
    add_group(letters, &next, tm_tile_paths_at_junction(tile) & roads, segment);
    TM_FOREACH_BIT (road, roads) {
        TM_FOREACH_BIT (end, tile->segments[road].to)
            add_group(letters, &next, TM_BIT(road) | TM_BIT(end), segment);
        if (tile->segments[road].ends == TM_END_FIELD && !tile->segments[road].to)
            add_group(letters, &next, TM_BIT(road), segment);
    }
    guint city = tm_tile_area_around_building(tile);
    if (city != TM_NO_PART)
        add_group(letters, &next, TM_BIT(city) | tm_tile_segments_shaped(tile, TM_SHAPE_BUILDING), segment);
    return g_string_free(letters, letters->len == 0);
}

static guint count_inner_fields(const TmTile *tile, guint before)
{
    guint count = 0;
    for (guint i = 0; i < before; i++)
        count += tile->segments[i].terrain == &tm_terrain_field && !tile->segments[i].half_edges;
    return count;
}

static char *format_place(const TmTile *tile, guint index)
{
    const TmSegment *segment = &tile->segments[index];
    GString *words = g_string_new(NULL);
    TM_FOREACH_BIT (side, segment->sides)
        add_word(words, tm_side_names[side]);
    TM_FOREACH_BIT (half_edge, segment->half_edges)
        add_word(words, tm_jcz_tile_half_edges[half_edge]);
    if (segment->terrain == &tm_terrain_field && !segment->half_edges)
        add_word(words, tm_jcz_tile_inner_fields[count_inner_fields(tile, index)]);
    return g_string_free(words, words->len == 0);
}

char *tm_jcz_feature_name(const TmTile *tile, guint segment)
{
    /* By the set of sides. */
    static const char *const sides[] = {"I", "N",  "E",  "NE", "S",  "NS", "SE", "_W",
                                        "W", "NW", "WE", "_S", "SW", "_E", "_N", "NWSE"};
    const TmSegment *own = &tile->segments[segment];
    g_autofree char *place =
        own->terrain == &tm_terrain_field ? format_place(tile, segment) : g_strdup(sides[own->sides]);
    return g_strdup_printf("%c%s/%s", g_ascii_toupper(own->terrain->name[0]), own->terrain->name + 1,
                           g_strdelimit(place, " ", '.'));
}

const char *tm_jcz_symbol_feature_name(const char *symbol)
{
    return g_str_equal(symbol, "garden")           ? "Garden/I"
           : g_str_equal(symbol, "flying-machine") ? "FlyingMachine/I"
                                                   : NULL;
}

static void write_segment(const Exporter *exporter, TmTag *parent, const TmTile *tile, guint index)
{
    const TmSegment *segment = &tile->segments[index];
    TmTag *tag = tm_tag_new(parent, segment->terrain->name, 0);
    write_marks(exporter, tag, tile, segment);
    tm_tag_take(tag, "wagon-move", format_wagon_moves(tile, index));
    tm_tag_take(tag, "city", tm_tile_format_borders(tile, segment->borders));
    tag->text = format_place(tile, index);
}

static void write_tile(const Exporter *exporter, TmTag *parent, const TmTile *tile, const char *id)
{
    TmTag *tag = tm_tag_new(parent, "tile", 0);
    tm_tag_set(tag, "id", id);
    write_tile_symbols(exporter, tag, tile);
    /* A field names its cities, so they come first. */
    guint fields = tm_tile_segments_shaped(tile, TM_SHAPE_FIELD);
    TM_FOREACH_BIT (i, (TM_BIT(tile->n_segments) - 1) & ~fields)
        write_segment(exporter, tag, tile, i);
    TM_FOREACH_BIT (i, fields)
        write_segment(exporter, tag, tile, i);
}

/* Why JCloisterZone cannot have the tile, or NULL. */
static char *find_obstacle(const TmTile *tile)
{
    for (TmSide side = 0; side < TM_N_SIDES; side++) {
        if (tile->edges[side] == &tm_terrain_wall)
            return g_strdup(_("JCloisterZone’s tile files have no abbey walls."));
    }
    for (guint i = 0; i < tile->n_segments; i++)
        if (tm_terrain_is_declared(tile->segments[i].terrain))
            return g_strdup_printf(_("JCloisterZone has no terrain “%s”."), tile->segments[i].terrain->name);
    if (count_inner_fields(tile, tile->n_segments) > g_strv_length((GStrv)tm_jcz_tile_inner_fields))
        return g_strdup(_("It has too many fields that reach no edge."));
    return NULL;
}

char *tm_jcz_addon_id(const TmTileSet *set)
{
    return g_strconcat(g_str_has_prefix(set->id, OUR_PREFIX) ? "" : OUR_PREFIX, set->id, NULL);
}

char *tm_jcz_addon_tile_id(const TmTileSet *set, const TmTile *tile)
{
    g_autofree char *obstacle = find_obstacle(tile);
    g_autofree char *prefix = tm_jcz_addon_id(set);
    return obstacle ? NULL : g_strconcat(prefix, "/", tile->id, NULL);
}

/* Gives the id that each tile was written with, or NULL for one that was left out. */
static GPtrArray *write_tiles(const Exporter *exporter, TmTag *parent, const TmTileSet *set)
{
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < set->tiles->len; i++)
        g_hash_table_add(taken, ((TmTile *)set->tiles->pdata[i])->name);
    TmTag *tag = tm_tag_new(parent, "tiles", 0);
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        g_autofree char *obstacle = find_obstacle(tile);
        gboolean keeps_aka = !exporter->for_addon && *tile->aka && !tm_jcz_id_is_taken(*tile->aka) &&
                             g_hash_table_add(taken, *tile->aka);
        g_autofree char *id =
            keeps_aka ? g_strdup(*tile->aka) : g_strconcat(exporter->set_id, "/", tile->id, NULL);
        g_ptr_array_add(ids, obstacle ? NULL : g_strdup(id));
        if (obstacle)
            tm_problems_add(exporter->problems, TM_SEVERITY_WARNING, exporter->file, tile->line,
                            _("The tile “%1$s” is left out. %2$s"), tile->id, obstacle);
        else
            write_tile(exporter, tag, tile, id);
    }
    return ids;
}

static void write_counts(TmTag *parent, const TmTileSet *set, const char *id, const GPtrArray *ids)
{
    TmTag *tag = tm_tag_new(tm_tag_new(parent, "sets", 0), "tile-set", 0);
    tm_tag_set(tag, "id", id);
    for (guint i = 0; i < ids->len; i++) {
        if (!ids->pdata[i])
            continue;
        TmTag *ref = tm_tag_new(tag, "ref", 0);
        tm_tag_take(ref, "count", g_strdup_printf("%u", ((const TmTile *)set->tiles->pdata[i])->count));
        tm_tag_set(ref, "tile", ids->pdata[i]);
    }
}

static gboolean has_symbol(const TmTileSet *set, const char *symbol)
{
    for (guint i = 0; i < set->tiles->len; i++) {
        const TmTile *tile = set->tiles->pdata[i];
        guint count = tm_symbols_count(&tile->symbols, symbol);
        for (guint k = 0; k < tile->n_segments; k++)
            count += tm_symbols_count(&tile->segments[k].symbols, symbol);
        if (count > 0)
            return TRUE;
    }
    return FALSE;
}

/* What makes the set appear among the fan expansions, with the rules of its symbols switched on. */
static void write_expansion(TmTag *parent, const TmTileSet *set, const char *id)
{
    g_autofree char *name = g_strdelimit(g_utf8_strup(id, -1), "-", '_');
    const char *implied = "";
    TmTag *tag = tm_tag_new(parent, "expansion", 0);
    tm_tag_set(tag, "id", name);
    tm_tag_new(tag, "title", 0)->text = g_strdup(set->name);
    tm_tag_set(tm_tag_new(tag, "ref", 0), "tile-set", id);
    for (guint i = 0; tm_jcz_symbol_elements[i][0]; i++) {
        if (g_str_equal(implied, tm_jcz_symbol_elements[i][1]) ||
            !has_symbol(set, tm_jcz_symbol_elements[i][0]))
            continue;
        implied = tm_jcz_symbol_elements[i][1];
        tm_tag_set(tm_tag_new(tag, "implies", 0), "element", implied);
    }
}

static void warn_if(const Exporter *exporter, gboolean lost, const char *message)
{
    if (lost)
        tm_problems_add(exporter->problems, TM_SEVERITY_WARNING, exporter->file, 0, "%s", message);
}

static void report_the_rest(const Exporter *exporter, const TmTileSet *set)
{
    const TmDeclarations *declared = set->declared;
    gboolean has_pictures = FALSE;
    for (guint i = 0; i < set->tiles->len; i++)
        has_pictures |= ((const TmTile *)set->tiles->pdata[i])->picture != NULL;
    warn_if(exporter,
            *set->rules || declared->terrains->len || declared->figures->len || declared->values->len ||
                declared->triggers->len,
            _("The set’s rules are left out: JCloisterZone’s tile files hold only tiles."));
    warn_if(exporter, has_pictures && !exporter->for_addon, _("The tiles’ own pictures are left out."));
    warn_if(exporter, set->start != NULL, _("The start tile is written as an ordinary tile."));
}

char *tm_jcz_tiles_write(const TmTileSet *set, const char *file, gboolean for_addon, TmProblems *problems)
{
    g_autofree char *id = for_addon || tm_jcz_id_is_taken(set->id) ? tm_jcz_addon_id(set) : g_strdup(set->id);
    g_autoptr(GHashTable) lost_symbols = g_hash_table_new(NULL, NULL);
    Exporter exporter = {file, problems, lost_symbols, for_addon, id};
    report_the_rest(&exporter, set);
    g_autoptr(TmTag) root = tm_tag_new(NULL, "defs", 0);
    g_autoptr(GPtrArray) ids = write_tiles(&exporter, root, set);
    write_counts(root, set, id, ids);
    if (for_addon)
        write_expansion(root, set, id);
    if (tm_tag_n_children(root->children->pdata[0]) > 0)
        return tm_tag_write_document(root);
    tm_problems_add(problems, TM_SEVERITY_ERROR, file, 0, "%s",
                    _("There is no tile here that can be carried over."));
    return NULL;
}
