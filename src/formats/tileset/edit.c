/* The part of edit.h that changes the set, and its list of tiles. */
#include "formats/tileset/edit.h"

#include "base/spelling.h"
#include "formats/file.h"
#include "formats/picture/find.h"
#include "formats/tileset/builtin.h"
#include "formats/tileset/edit-parts.h"
#include "formats/tileset/read.h"
#include "formats/tileset/write.h"
#include "formats/xml/edit.h"
#include "tiles/notation.h"

static const TmXmlElement *tile_element(const TmXmlDocument *document, guint tile)
{
    return tm_xml_child(document->root, "tile", tile);
}

static TmTile *add_blank_tile(TmTileSet *set, const char *like)
{
    TmTile *tile = tm_tile_new();
    tile->id = tm_tile_set_unused_id(set, like);
    tm_tile_set_add(set, tile);
    return tile;
}

/* A set of blank tiles with the document's ids, which is enough to look ids up in and quick to make. */
static TmTileSet *read_ids(const TmXmlDocument *document)
{
    TmTileSet *set = tm_tile_set_new("", "");
    TM_XML_FOREACH_CHILD (child, document->root) {
        if (!tm_xml_is(child, "tile"))
            continue;
        TmTile *tile = tm_tile_new();
        const char *id = tm_xml_get(child, "id");
        tile->id = g_strdup(id ? id : "");
        tm_tile_set_add(set, tile);
    }
    return set;
}

static const TmXmlElement *find_tile(const TmXmlDocument *document, const char *id)
{
    g_autoptr(TmTileSet) set = read_ids(document);
    guint index = 0;
    gboolean found = id && *id && g_ptr_array_find(set->tiles, tm_tile_set_find(set, id), &index);
    return found ? tile_element(document, index) : NULL;
}

static gboolean is_start(const TmXmlElement *tile)
{
    return find_tile(tile->document, tm_xml_get(tile->parent, "start")) == tile;
}

char *tm_edit_new_set(const char *id, const char *name)
{
    g_autoptr(TmTileSet) set = tm_tile_set_new(id, name);
    add_blank_tile(set, "");
    return tm_tile_set_write(set);
}

static gboolean can_start(const TmXmlElement *tile)
{
    const char *text = tile ? tm_xml_get(tile, "count") : NULL;
    int zero = 0;
    return tile && !tm_xml_get(tile, "part-of") && !(text && tm_int_parse(text, 0, 0, &zero));
}

char *tm_edit_set_attribute(const TmXmlDocument *document, const char *name, const char *value)
{
    g_autofree char *trimmed = tm_span_copy(tm_span_trim(tm_span_of(value ? value : "")));
    if ((g_str_equal(name, "id") && !tm_is_name(trimmed)) ||
        (g_str_equal(name, "start") && *trimmed && !can_start(find_tile(document, trimmed))))
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_set(edit, document->root, name, *trimmed ? trimmed : NULL);
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_set_id_for_name(const char *name)
{
    g_autofree char *id = tm_id_from_name(name ? name : "");
    id[MIN(strlen(id), TM_MAX_NAME_LENGTH - strlen("my-"))] = '\0';
    if (*id && !tm_builtin_tile_set_text(id))
        return g_steal_pointer(&id);
    return g_strconcat("my-", *id ? id : "tiles", NULL);
}

char *tm_edit_rename_set(const TmXmlDocument *document, const char *name)
{
    g_autofree char *id = tm_set_id_for_name(name);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_set(edit, document->root, "id", id);
    tm_xml_edit_set(edit, document->root, "name", *name ? name : NULL);
    return tm_xml_edit_apply_if_changed(edit);
}

static gboolean is_full(const TmTileSet *set)
{
    return set->tiles->len > TM_MAX_TILE_TYPES;
}

char *tm_edit_add_tile(const TmXmlDocument *document, guint place)
{
    g_autoptr(TmTileSet) set = read_ids(document);
    g_autofree char *xml = tm_tile_write(add_blank_tile(set, ""));
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_insert(edit, document->root, tile_element(document, place), xml);
    return is_full(set) ? NULL : tm_xml_edit_apply(edit);
}

static void add_whole(GHashTable *elements, const TmXmlElement *tile)
{
    TmPartElement parts[TM_MAX_PARTS];
    for (guint i = tm_edit_list_parts(tile, parts); i-- > 0;)
        g_hash_table_add(elements, (gpointer)parts[i].element);
}

/* Of TmXmlElement, with all their parts. Those past the end are left out. */
static GPtrArray *chosen_elements(const TmXmlDocument *document, TmTileChoice tiles)
{
    GPtrArray *elements = g_ptr_array_new();
    g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) wholes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    guint index = 0, next = 0;
    TM_XML_FOREACH_CHILD (child, document->root)
        if (tm_xml_get(child, "part-of"))
            g_hash_table_add(wholes, g_ascii_strdown(tm_xml_get(child, "part-of"), -1));
    TM_XML_FOREACH_CHILD (child, document->root) {
        if (!tm_xml_is(child, "tile") || next == tiles.count || tiles.indexes[next] != index++)
            continue;
        g_autofree char *id = g_ascii_strdown(tm_xml_get(child, "id") ? tm_xml_get(child, "id") : "", -1);
        next++;
        g_hash_table_add(chosen, (gpointer)child);
        if (tm_xml_get(child, "part-of") || g_hash_table_contains(wholes, id))
            add_whole(chosen, child);
    }
    TM_XML_FOREACH_CHILD (child, document->root)
        if (g_hash_table_contains(chosen, child))
            g_ptr_array_add(elements, (gpointer)child);
    return elements;
}

static void drop_start_among(TmXmlEdit *edit, const TmXmlDocument *document, GPtrArray *elements)
{
    if (g_ptr_array_find(elements, find_tile(document, tm_xml_get(document->root, "start")), NULL))
        tm_xml_edit_set(edit, document->root, "start", NULL);
}

char *tm_edit_copy_tiles(const TmXmlDocument *document, TmTileChoice tiles)
{
    g_autoptr(GPtrArray) elements = chosen_elements(document, tiles);
    GString *xml = g_string_new(NULL);
    for (guint i = 0; i < elements->len; i++) {
        g_autofree char *source = tm_xml_element_source(elements->pdata[i]);
        g_string_append_printf(xml, "%s%s", i > 0 ? "\n" : "", source);
    }
    return g_string_free(xml, elements->len == 0);
}

static TmXmlDocument *parse_tiles(const char *xml)
{
    if (tm_file_kind(xml) == TM_FILE_TILE_SET)
        return tm_tile_set_parse(xml, NULL, NULL);
    g_autofree char *wrapped = g_strconcat("<tileset>\n", xml, "\n</tileset>", NULL);
    return tm_tile_set_parse(wrapped, NULL, NULL);
}

/* The same tiles, with ids that are new to the set, and that are added to it. One whose id was taken is
 * likely to become another tile, so it loses its `aka`. */
static TmXmlDocument *make_ids_unique(const TmXmlDocument *tiles, TmTileSet *set)
{
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(tiles);
    g_autoptr(GHashTable) renamed = g_hash_table_new(g_str_hash, g_str_equal);
    TM_XML_FOREACH_CHILD (child, tiles->root) {
        if (!tm_xml_is(child, "tile"))
            continue;
        const char *wanted = tm_xml_get(child, "id");
        const char *id = add_blank_tile(set, wanted && tm_is_name(wanted) ? wanted : "")->id;
        tm_xml_edit_set(edit, child, "id", id);
        if (g_strcmp0(id, wanted) != 0)
            tm_xml_edit_set(edit, child, "aka", NULL);
        const char *whole = tm_xml_get(child, "part-of");
        if (whole && g_hash_table_contains(renamed, whole))
            tm_xml_edit_set(edit, child, "part-of", g_hash_table_lookup(renamed, whole));
        else if (wanted)
            g_hash_table_insert(renamed, (gpointer)wanted, (gpointer)id);
    }
    g_autofree char *text = tm_xml_edit_apply(edit);
    return tm_tile_set_parse(text, NULL, NULL);
}

char *tm_edit_paste_tiles(const TmXmlDocument *document, guint place, const char *xml)
{
    g_autoptr(TmTileSet) set = read_ids(document);
    g_autoptr(TmXmlDocument) pasted = parse_tiles(xml);
    g_autoptr(TmXmlDocument) tiles = pasted ? make_ids_unique(pasted, set) : NULL;
    if (!tiles || is_full(set))
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    const TmXmlElement *before = tile_element(document, place);
    TM_XML_FOREACH_CHILD (child, tiles->root) {
        g_autofree char *source = tm_xml_element_source(child);
        if (tm_xml_is(child, "tile"))
            tm_xml_edit_insert(edit, document->root, before, source);
    }
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_duplicate_tiles(const TmXmlDocument *document, TmTileChoice tiles)
{
    g_autofree char *xml = tm_edit_copy_tiles(document, tiles);
    return xml ? tm_edit_paste_tiles(document, tm_edit_place_after(document, tiles.indexes[tiles.count - 1]),
                                     xml)
               : NULL;
}

char *tm_edit_delete_tiles(const TmXmlDocument *document, TmTileChoice tiles)
{
    g_autoptr(GPtrArray) elements = chosen_elements(document, tiles);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    for (guint i = 0; i < elements->len; i++)
        tm_xml_edit_remove(edit, elements->pdata[i]);
    drop_start_among(edit, document, elements);
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_move_tile(const TmXmlDocument *document, guint tile, guint place)
{
    g_autoptr(GPtrArray) elements = chosen_elements(document, TM_ONE_TILE(tile));
    const TmXmlElement *before =
        tile_element(document, place > tile ? MIN(place, TM_MAX_TILE_TYPES) + 1 : place);
    while (before && (!tm_xml_is(before, "tile") || tm_xml_get(before, "part-of")))
        before = before->next;
    if (g_ptr_array_find(elements, before, NULL))
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    for (guint i = 0; i < elements->len; i++)
        tm_xml_edit_move(edit, elements->pdata[i], before);
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_set_tile_id(const TmXmlDocument *document, guint tile, const char *id)
{
    const TmXmlElement *element = tile_element(document, tile);
    const TmXmlElement *owner = find_tile(document, id);
    if (!element || !tm_is_name(id) || (owner && owner != element))
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_set(edit, element, "id", id);
    if (is_start(element))
        tm_xml_edit_set(edit, document->root, "start", id);
    const char *old = tm_xml_get(element, "id");
    TM_XML_FOREACH_CHILD (child, document->root)
        if (old && g_strcmp0(tm_xml_get(child, "part-of"), old) == 0)
            tm_xml_edit_set(edit, child, "part-of", id);
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_count_tiles(const TmXmlDocument *document, TmTileChoice tiles, guint count)
{
    g_autoptr(GPtrArray) elements = chosen_elements(document, tiles);
    g_autofree char *number = g_strdup_printf("%u", count);
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    for (guint i = 0; count <= TM_MAX_TILE_COUNT && i < elements->len; i++)
        if (!tm_xml_get(elements->pdata[i], "part-of") &&
            (count != 1 || tm_xml_get(elements->pdata[i], "count")))
            tm_xml_edit_set(edit, elements->pdata[i], "count", number);
    if (count == 0)
        drop_start_among(edit, document, elements);
    return tm_xml_edit_apply_if_changed(edit);
}

char *tm_edit_set_tile_picture(const TmXmlDocument *document, guint tile, const char *path)
{
    const TmXmlElement *element = tile_element(document, tile);
    gboolean removes = !path || !*path;
    if (!element || !(removes || tm_picture_path_is_local(path)))
        return NULL;
    g_autoptr(TmXmlEdit) edit = tm_xml_edit_new(document);
    tm_xml_edit_set(edit, element, "picture", removes ? NULL : path);
    /* These belong to the picture that goes. */
    static const char *const framing[] = {"crop", "turn", "mirror"};
    for (guint i = 0; i < G_N_ELEMENTS(framing) && g_strcmp0(path, tm_xml_get(element, "picture")) != 0; i++)
        tm_xml_edit_set(edit, element, framing[i], NULL);
    return tm_xml_edit_apply_if_changed(edit);
}
