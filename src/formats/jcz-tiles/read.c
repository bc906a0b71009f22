#include "formats/jcz-tiles/read.h"

#include "formats/jcz-tiles/read-tile.h"
#include "formats/tileset/read.h"
#include "formats/tileset/rule-names.h"
#include "formats/xml/read.h"

#include <glib/gi18n-lib.h>

#define ID_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-_.!"
#define MAX_ID_LENGTH 48

static const TmXmlLimit limits[] = {
    {"tile", TM_MAX_TILE_TYPES, N_("A file can define at most {max} tiles.")},
    {NULL, 0, NULL},
};

typedef struct {
    TmTileSet *set;
    GHashTable *definitions; /* From an id to its <tile> */
    GHashTable *tiles;       /* From a <tile> to what was made of it, which may be NULL */
    GHashTable *told;
    guint total;
} Importer;

/* The elements called `name` in the root, or in its children called `group`. */
static GPtrArray *collect(const TmXmlDocument *document, const char *group, const char *name)
{
    GPtrArray *found = g_ptr_array_new();
    TM_XML_FOREACH_CHILD (parent, document->root) {
        if (tm_xml_is(parent, name) && tm_xml_get(parent, "id"))
            g_ptr_array_add(found, (gpointer)parent);
        TM_XML_FOREACH_CHILD (child, parent)
            if (tm_xml_is(parent, group) && tm_xml_is(child, name) && tm_xml_get(child, "id"))
                g_ptr_array_add(found, (gpointer)child);
    }
    return found;
}

static GStrv list_ids(const GPtrArray *elements)
{
    GStrv ids = g_new0(char *, elements->len + 1);
    for (guint i = 0; i < elements->len; i++)
        ids[i] = g_strdup(tm_xml_get(elements->pdata[i], "id"));
    return ids;
}

static char *make_id(const char *text)
{
    if (!*text)
        return g_strdup("unnamed");
    return tm_is_name(text) ? g_strdup(text) : g_strcanon(g_strndup(text, MAX_ID_LENGTH), ID_CHARACTERS, '-');
}

static void declare_symbols(TmDeclarations *declared, const TmXmlElement *element, const TmSymbols *symbols)
{
    for (guint i = 0; i < symbols->count && declared->symbols->len < TM_MAX_DECLARED_RULES; i++) {
        const char *name = symbols->names[i];
        if (tm_rule_name_is_known(declared, TM_NAME_SYMBOL, name))
            continue;
        TmClause *symbol = tm_clause_new(TM_CLAUSE_SYMBOL);
        symbol->written[0] = symbol->id = symbol->title = name;
        tm_declarations_add(declared, NULL, symbol);
        tm_xml_warning(element, NULL,
                       _("The symbol “%s” is drawn, but has no effect until you give it a rule."), name);
    }
}

/* Our id is what follows the slash in theirs. */
static void name_tile(TmTile *tile, const TmTileSet *set, const char *their_id)
{
    const char *slash = strrchr(their_id, '/');
    g_autofree char *id = make_id(slash ? slash + 1 : their_id);
    const TmTile *namesake = tm_tile_set_find(set, id);
    g_free(tile->id);
    tile->id = namesake && g_str_equal(namesake->id, id) ? tm_tile_set_unused_id(set, id) : g_strdup(id);
    g_strfreev(tile->aka);
    tile->aka = tm_split_words(their_id);
}

/* The tile in the set, with no copies when it is new; or NULL. */
static TmTile *import_tile(Importer *importer, const TmXmlElement *element)
{
    if (g_hash_table_contains(importer->tiles, element))
        return g_hash_table_lookup(importer->tiles, element);
    TmTile *tile = tm_jcz_read_tile(element, importer->told);
    g_hash_table_insert(importer->tiles, (gpointer)element, tile);
    if (!tile)
        return NULL;
    tile->count = 0;
    name_tile(tile, importer->set, tm_xml_get(element, "id"));
    tm_tile_set_add(importer->set, tile);
    declare_symbols(importer->set->declared, element, &tile->symbols);
    for (guint i = 0; i < tile->n_segments; i++)
        declare_symbols(importer->set->declared, element, &tile->segments[i].symbols);
    return tile;
}

/* `counter` has the count. */
static void add_copies(Importer *importer, const TmXmlElement *definition, const TmXmlElement *counter)
{
    TmTile *tile = import_tile(importer, definition);
    if (!tile)
        return;
    const char *text = tm_xml_get(counter, "count");
    int room = (int)MIN(TM_MAX_TILE_COUNT - tile->count, TM_MAX_SET_TILES - importer->total);
    int count = MIN(1, room);
    if (text && !tm_int_parse(text, 0, room, &count))
        tm_xml_warning(counter, "count", _("“%1$s” is not a count from 0 to %2$d, so it is taken as %3$d."),
                       text, room, count);
    tile->count += (guint)count;
    importer->total += (guint)count;
}

static void import_set(Importer *importer, const TmXmlElement *set)
{
    TM_XML_FOREACH_CHILD (child, set) {
        const char *id = tm_xml_get(child, "tile");
        const TmXmlElement *definition = id ? g_hash_table_lookup(importer->definitions, id) : NULL;
        if (!id || !tm_xml_is(child, "ref"))
            tm_xml_warning(child, NULL,
                           _("This <%s> is left out: only a <ref> to a tile can be carried over."),
                           child->name);
        else if (!definition)
            tm_xml_warning(child, "tile", _("The tile “%s” is left out. This file does not define it."), id);
        else
            add_copies(importer, definition, child);
    }
}

static void index_definitions(Importer *importer, const GPtrArray *tiles)
{
    for (guint i = 0; i < tiles->len; i++) {
        const char *id = tm_xml_get(tiles->pdata[i], "id");
        if (g_hash_table_contains(importer->definitions, id))
            tm_xml_warning(tiles->pdata[i], "id", _("The tile “%s” is defined twice. The first is used."),
                           id);
        else
            g_hash_table_insert(importer->definitions, (gpointer)id, tiles->pdata[i]);
    }
}

/* Names the tiles that the chosen set does not use, each with a set that does. */
static void report_unused(const Importer *importer, const GPtrArray *tiles, const GPtrArray *sets)
{
    g_autoptr(GHashTable) homes = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = sets->len; i-- > 0;)
        TM_XML_FOREACH_CHILD (child, (const TmXmlElement *)sets->pdata[i])
            if (tm_xml_is(child, "ref") && tm_xml_get(child, "tile"))
                g_hash_table_insert(homes, (gpointer)tm_xml_get(child, "tile"), sets->pdata[i]);
    for (guint i = 0; i < tiles->len; i++) {
        const char *id = tm_xml_get(tiles->pdata[i], "id");
        const TmXmlElement *home = g_hash_table_lookup(homes, id);
        if (g_hash_table_contains(importer->tiles, g_hash_table_lookup(importer->definitions, id)))
            continue;
        if (home)
            tm_xml_warning(tiles->pdata[i], NULL,
                           _("The tile “%1$s” is left out. It belongs to the set “%2$s”."), id,
                           tm_xml_get(home, "id"));
        else
            tm_xml_warning(tiles->pdata[i], NULL, _("The tile “%s” is left out. No set in this file has it."),
                           id);
    }
}

/* `chosen` is one of `sets`, or NULL if there are none. */
static TmTileSet *import(const TmXmlDocument *document, const GPtrArray *sets, const TmXmlElement *chosen)
{
    const char *name = chosen ? tm_xml_get(chosen, "id") : "imported";
    g_autofree char *id = make_id(name);
    g_autoptr(GPtrArray) tiles = collect(document, "tiles", "tile");
    g_autoptr(GHashTable) definitions = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) made = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Importer importer = {tm_tile_set_new(id, name), definitions, made, told, 0};
    index_definitions(&importer, tiles);
    if (chosen)
        import_set(&importer, chosen);
    for (guint i = 0; !chosen && i < tiles->len; i++)
        if (g_hash_table_lookup(definitions, tm_xml_get(tiles->pdata[i], "id")) == tiles->pdata[i])
            add_copies(&importer, tiles->pdata[i], tiles->pdata[i]);
    report_unused(&importer, tiles, sets);
    if (importer.set->tiles->len > 0)
        return importer.set;
    tm_xml_error(chosen ? chosen : document->root, NULL, "%s",
                 _("There is no tile here that can be carried over."));
    tm_tile_set_unref(importer.set);
    return NULL;
}

static void refuse_set(const TmXmlDocument *document, GStrv ids, const char *wanted)
{
    g_autofree char *list = g_strjoinv(", ", ids);
    if (*ids)
        tm_xml_error(document->root, NULL, _("There is no tile set “%1$s” in this file. It has: %2$s."),
                     wanted, list);
    else
        tm_xml_error(document->root, NULL, _("There is no tile set “%s” in this file, only tiles."), wanted);
}

TmTileSet *tm_jcz_tiles_read(const char *text, const char *file, const char *set_id, TmProblems *problems)
{
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, file, limits, problems);
    if (!document)
        return NULL;
    if (!tm_xml_is(document->root, "defs")) {
        tm_xml_error(document->root, NULL,
                     _("These are not JCloisterZone’s tile definitions, which start with <defs>."));
        return NULL;
    }
    g_autoptr(GPtrArray) sets = collect(document, "sets", "tile-set");
    g_auto(GStrv) ids = list_ids(sets);
    int index = set_id ? tm_keyword_index(set_id, (const char *const *)ids) : 0;
    if (index < 0) {
        refuse_set(document, ids, set_id);
        return NULL;
    }
    return import(document, sets, sets->len > 0 ? sets->pdata[index] : NULL);
}

GStrv tm_jcz_tiles_list_sets(const char *text)
{
    g_autoptr(TmXmlDocument) document = tm_xml_parse(text, NULL, limits, NULL);
    g_autoptr(GPtrArray) sets = document ? collect(document, "sets", "tile-set") : g_ptr_array_new();
    return list_ids(sets);
}
